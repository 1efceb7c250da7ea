//! The client of the worker in which campers think.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use serde::{Deserialize, Serialize};
use tamarack_engine::Move;
use tamarack_play::session::{Intent, Question};
use tamarack_play::text::notices::{CAMPER_FAILED, CAMPER_SILENT};
use web_sys::{Event, MessageEvent, Worker};

use super::dom::on;
use super::{Page, with_page};

/// An answer takes a fifth of a second.
const ANSWER_PATIENCE_MS: u32 = 4_000;
/// A download can take far longer.
const LOAD_PATIENCE_MS: u32 = 12_000;

#[derive(Serialize)]
struct Request {
    id: u32,
    game: String,
    level: String,
    seed: String,
}

#[derive(Deserialize)]
struct Reply {
    ready: Option<bool>,
    id: Option<u32>,
    #[serde(rename = "move")]
    chosen: Option<String>,
}

struct Thread {
    worker: Worker,
    /// A message posted before the worker is ready would be lost.
    is_ready: bool,
    _listeners: [EventListener; 2],
}

impl Thread {
    fn start(url: &str) -> Option<Self> {
        let worker = Worker::new(url).ok()?;
        let failed = |page: &mut Page, event: &Event| {
            event.prevent_default();
            page.camper_failed(CAMPER_FAILED);
        };
        Some(Self {
            _listeners: [on(&worker, "message", Page::hear_camper), on(&worker, "error", failed)],
            worker,
            is_ready: false,
        })
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

struct Waiting {
    question: Question,
    /// One failure is put down to bad luck, such as a device that slept, and a new worker gets the question.
    has_failed_once: bool,
    _deadline: Timeout,
}

pub struct Camper {
    url: String,
    thread: Option<Thread>,
    waiting: Option<Waiting>,
    /// Only the answer to the newest request is heard.
    newest_id: u32,
}

impl Camper {
    /// Starts the worker at once, so that the first answer need not wait for a download.
    pub fn new(url: String) -> Self {
        Self { thread: Thread::start(&url), url, waiting: None, newest_id: 0 }
    }

    /// Has the worker think about `question`, unless it already is, and forgets any other.
    pub fn follow(&mut self, question: Option<Question>) {
        if self.waiting.as_ref().map(|waiting| &waiting.question) != question.as_ref() {
            self.waiting = question.map(|question| self.ask(question, false));
        }
    }

    fn ask(&mut self, question: Question, has_failed_once: bool) -> Waiting {
        self.thread = self.thread.take().or_else(|| Thread::start(&self.url));
        self.newest_id += 1;
        let (patience, cause) = match &self.thread {
            Some(thread) if thread.is_ready => {
                let Question { record, level, seed } = &question;
                let request = Request {
                    id: self.newest_id,
                    game: record.to_string(),
                    level: level.to_string(),
                    seed: seed.to_string(),
                };
                // If this fails, the deadline says so.
                let _ = serde_wasm_bindgen::to_value(&request).map(|message| thread.worker.post_message(&message));
                (ANSWER_PATIENCE_MS, CAMPER_SILENT)
            }
            Some(_) => (LOAD_PATIENCE_MS, CAMPER_SILENT),
            None => (0, CAMPER_FAILED),
        };
        let deadline = Timeout::new(patience, move || with_page(|page| page.camper_failed(cause)));
        Waiting { question, has_failed_once, _deadline: deadline }
    }
}

impl Page {
    fn hear_camper(&mut self, event: &MessageEvent) {
        let camper = &mut self.camper;
        match serde_wasm_bindgen::from_value(event.data()) {
            Ok(Reply { ready: Some(true), .. }) => {
                camper.thread.iter_mut().for_each(|thread| thread.is_ready = true);
                camper.waiting =
                    camper.waiting.take().map(|waiting| camper.ask(waiting.question, waiting.has_failed_once));
            }
            Ok(Reply { id: Some(id), chosen: Some(_), .. }) if id != camper.newest_id => {}
            Ok(Reply { chosen: Some(chosen), .. }) => self.answer(chosen.parse().map_err(|_| CAMPER_FAILED.to_owned())),
            _ => self.camper_failed(CAMPER_FAILED),
        }
    }

    fn camper_failed(&mut self, cause: &str) {
        self.camper.thread = None;
        match self.camper.waiting.take_if(|waiting| !waiting.has_failed_once) {
            Some(waiting) => self.camper.waiting = Some(self.camper.ask(waiting.question, true)),
            None => self.answer(Err(cause.to_owned())),
        }
    }

    fn answer(&mut self, answer: Result<Move, String>) {
        if let Some(waiting) = self.camper.waiting.take() {
            self.intend(Intent::Answer(Box::new(waiting.question), answer));
        }
    }
}
