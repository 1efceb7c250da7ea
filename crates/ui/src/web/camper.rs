//! The client of the worker in which campers think.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Function;
use serde::Serialize;
use tamarack_play::json::{DEEPEST, Json};
use tamarack_play::session::{Answer, Intent, Question, Task};
use tamarack_play::text::notices::{CAMPER_FAILED, CAMPER_SILENT};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};

use super::browser::json_of;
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
    level: Option<String>,
    /// The move to appraise.
    played: Option<String>,
    seed: String,
}

struct Thread {
    worker: Worker,
    /// A message posted before the worker is ready would be lost.
    is_ready: bool,
    _listener: EventListener,
}

impl Thread {
    fn start(starter: &Function) -> Option<Self> {
        let worker: Worker = starter.call0(&JsValue::NULL).ok()?.unchecked_into();
        Some(Self { _listener: on(&worker, "message", Page::hear_camper), worker, is_ready: false })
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
    /// Returns a new worker, or a stand-in for one.
    starter: Function,
    thread: Option<Thread>,
    waiting: Option<Waiting>,
    /// Only the answer to the newest request is heard.
    newest_id: u32,
}

impl Camper {
    /// Starts the worker at once, so that the first answer need not wait for a download.
    pub fn new(starter: Function) -> Self {
        Self { thread: Thread::start(&starter), starter, waiting: None, newest_id: 0 }
    }

    /// Makes the next question go to a new worker.
    pub fn dismiss(&mut self) {
        self.thread = None;
    }

    /// Has the worker think about `question`, unless it already is, and forgets any other.
    pub fn follow(&mut self, question: Option<Question>) {
        if self.waiting.as_ref().map(|waiting| &waiting.question) != question.as_ref() {
            self.waiting = question.map(|question| self.ask(question, false));
        }
    }

    fn ask(&mut self, question: Question, has_failed_once: bool) -> Waiting {
        self.thread = self.thread.take().or_else(|| Thread::start(&self.starter));
        self.newest_id += 1;
        let (patience, cause) = match &self.thread {
            Some(thread) if thread.is_ready => {
                let Question { record, task, seed } = &question;
                let (level, played) = match task {
                    Task::Move(level) => (Some(level.to_string()), None),
                    Task::Appraise(played) => (None, Some(played.to_string())),
                };
                let request =
                    Request { id: self.newest_id, game: record.to_string(), level, played, seed: seed.to_string() };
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
        let (camper, reply) = (&mut self.camper, json_of(&event.data(), DEEPEST));
        match reply.field("id").whole() {
            _ if *reply.field("ready") == Json::Bool(true) => {
                camper.thread.iter_mut().for_each(|thread| thread.is_ready = true);
                camper.waiting =
                    camper.waiting.take().map(|waiting| camper.ask(waiting.question, waiting.has_failed_once));
            }
            Some(id) if id != camper.newest_id.into() => {}
            _ => match camper.waiting.as_ref().map(|waiting| Answer::read(&reply, waiting.question.task)) {
                Some(Some(answer)) => self.answer(Ok(answer)),
                // Nobody waits for this answer any more.
                None if *reply.field("error") == Json::Null => {}
                _ => self.camper_failed(CAMPER_FAILED),
            },
        }
    }

    fn camper_failed(&mut self, cause: &str) {
        self.camper.dismiss();
        match self.camper.waiting.take_if(|waiting| !waiting.has_failed_once) {
            Some(waiting) => self.camper.waiting = Some(self.camper.ask(waiting.question, true)),
            None => self.answer(Err(cause.to_owned())),
        }
    }

    fn answer(&mut self, answer: Result<Answer, String>) {
        if let Some(waiting) = self.camper.waiting.take() {
            self.follow(Intent::Answer(Box::new(waiting.question), answer));
        }
    }
}
