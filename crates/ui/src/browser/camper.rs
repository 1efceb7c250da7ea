//! The client of the worker in which campers think.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Function;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{Serializer, from_value};
use tamarack_play::advice::question::{Answer, CamperFault, Question};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{MessageEvent, Worker};

use super::report::{Report, Sender};

/// An answer takes a fifth of a second.
const ANSWER_PATIENCE_MS: u32 = 4_000;
/// A download can take far longer.
const LOAD_PATIENCE_MS: u32 = 15_000;

#[derive(Serialize)]
struct Request<'a> {
    id: u32,
    #[serde(flatten)]
    question: &'a Question,
}

/// What `www/thinking.js` posts. With an id, it has the fields of an answer too. With nothing, it is an error.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Reply {
    ready: bool,
    is_loading: bool,
    id: Option<u32>,
}

struct Thread {
    worker: Worker,
    is_ready: bool,
    _listener: EventListener,
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

pub struct Camper {
    client: Rc<RefCell<Client>>,
}

impl Camper {
    /// `start_worker` returns a new worker, or a stand-in for one.
    pub fn new(sender: Sender, start_worker: Function) -> Self {
        let client = Rc::new_cyclic(|this| {
            RefCell::new(Client {
                this: this.clone(),
                sender,
                start_worker,
                thread: None,
                question: None,
                newest_id: 0,
                has_failed_once: false,
                deadline: None,
            })
        });
        Self { client }
    }

    /// Has the worker think about `question`, and forgets any other.
    pub fn follow(&self, question: Option<&Question>) {
        let mut client = self.client.borrow_mut();
        if client.question.as_ref() != question {
            client.question = question.cloned();
            client.has_failed_once = false;
            client.ask();
        }
    }

    /// Loads the worker ahead of the first question.
    pub fn preload(&self) {
        let mut client = self.client.borrow_mut();
        if client.newest_id == 0 {
            client.ask();
        }
    }

    pub fn replace_worker(&self) {
        let mut client = self.client.borrow_mut();
        client.thread = None;
        client.ask();
    }
}

struct Client {
    /// For the callbacks of the worker and the deadline.
    this: Weak<RefCell<Self>>,
    sender: Sender,
    start_worker: Function,
    thread: Option<Thread>,
    question: Option<Question>,
    /// Only the answer to the newest request counts.
    newest_id: u32,
    /// A first failure may be bad luck, such as a device that slept, so a new worker gets the question.
    has_failed_once: bool,
    deadline: Option<Timeout>,
}

/// Runs a callback on the client, and sends its report once the client is free to be asked again.
fn call_back(client: &Weak<RefCell<Client>>, callback: impl FnOnce(&mut Client) -> Option<Report>) {
    let Some(client) = client.upgrade() else { return };
    let sender = client.borrow().sender;
    let report = callback(&mut client.borrow_mut());
    if let Some(report) = report {
        sender.send(report);
    }
}

impl Client {
    fn start_thread(&self) -> Thread {
        let worker: Worker = self.start_worker.call0(&JsValue::NULL).unwrap_throw().unchecked_into();
        let this = self.this.clone();
        let listener = EventListener::new(&worker, "message", move |event| {
            call_back(&this, |client| client.receive(event.unchecked_ref()));
        });
        Thread { worker, is_ready: false, _listener: listener }
    }

    /// Posts the question, or waits for the worker to be ready for it.
    fn ask(&mut self) {
        if self.thread.is_none() {
            self.thread = Some(self.start_thread());
        }
        self.newest_id += 1;
        let Some(thread) = self.thread.as_ref().filter(|thread| thread.is_ready) else {
            self.set_deadline(LOAD_PATIENCE_MS);
            return;
        };
        if let Some(question) = &self.question {
            let request = Request { id: self.newest_id, question }.serialize(&Serializer::json_compatible());
            thread.worker.post_message(&request.unwrap_throw()).unwrap_throw();
        }
        self.set_deadline(ANSWER_PATIENCE_MS);
    }

    fn set_deadline(&mut self, ms: u32) {
        self.deadline = None;
        if self.question.is_some() {
            let this = self.this.clone();
            let give_up = move || call_back(&this, |client| client.fail(CamperFault::Silent));
            self.deadline = Some(Timeout::new(ms, give_up));
        }
    }

    fn receive(&mut self, event: &MessageEvent) -> Option<Report> {
        let reply: Reply = from_value(event.data()).unwrap_or_default();
        if reply.ready {
            self.thread.as_mut()?.is_ready = true;
            self.ask();
            return None;
        }
        if reply.is_loading {
            self.set_deadline(LOAD_PATIENCE_MS);
            return None;
        }
        if reply.id.is_some_and(|id| id != self.newest_id) {
            return None;
        }
        match from_value(event.data()) {
            Ok(answer) => self.finish(Ok(answer)),
            Err(_) => self.fail(CamperFault::Failed),
        }
    }

    fn fail(&mut self, fault: CamperFault) -> Option<Report> {
        self.thread = None;
        if self.question.is_some() && !self.has_failed_once {
            self.has_failed_once = true;
            self.ask();
            return None;
        }
        self.finish(Err(fault))
    }

    fn finish(&mut self, answer: Result<Answer, CamperFault>) -> Option<Report> {
        self.deadline = None;
        let question = self.question.take()?;
        Some(Report::Answered(Box::new(question), answer))
    }
}
