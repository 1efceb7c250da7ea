//! The requests that wait for an answer. Each but a phrase is sent until it has one.

use tamarack_protocol::{Act, Command, Request};

/// One that has had no answer for this long is sent again.
const RESEND_MS: u64 = 2500;

struct Unanswered {
    id: u32,
    command: Command,
    sent_at: Option<u64>,
}

impl Unanswered {
    fn is_due(&self, now: u64) -> bool {
        self.sent_at.is_none_or(|sent_at| now.abs_diff(sent_at) >= RESEND_MS)
    }

    /// The server would take a second copy of a phrase for a new one.
    fn can_be_sent(&self) -> bool {
        self.sent_at.is_none() || !matches!(self.command, Command::Act { act: Act::Say { .. }, .. })
    }
}

#[derive(Default)]
pub struct Requests {
    unanswered: Vec<Unanswered>,
    last_id: u32,
}

pub fn text_of(id: Option<u32>, command: Command) -> String {
    serde_json::json!(Request { id, command }).to_string()
}

impl Requests {
    pub fn commands(&self) -> impl DoubleEndedIterator<Item = &Command> {
        self.unanswered.iter().map(|request| &request.command)
    }

    /// A command that is waiting already is not added again.
    pub fn add(&mut self, command: Command) {
        self.withdraw(|waiting| *waiting == command);
        self.last_id += 1;
        self.unanswered.push(Unanswered { id: self.last_id, command, sent_at: None });
    }

    pub fn withdraw(&mut self, is_unwanted: impl Fn(&Command) -> bool) {
        self.unanswered.retain(|request| !is_unwanted(&request.command));
    }

    pub fn command_with(&self, id: u32) -> Option<&Command> {
        self.unanswered.iter().find(|request| request.id == id).map(|request| &request.command)
    }

    pub fn answer(&mut self, id: u32) {
        self.unanswered.retain(|request| request.id != id);
    }

    /// For a new connection.
    pub fn send_all_again(&mut self) {
        self.unanswered.retain(Unanswered::can_be_sent);
        for request in &mut self.unanswered {
            request.sent_at = None;
        }
    }

    /// When the first of them is to be sent again.
    pub fn wake_at(&self) -> Option<u64> {
        self.unanswered.iter().filter_map(|request| request.sent_at).min().map(|sent_at| sent_at + RESEND_MS)
    }

    /// The messages to send now.
    pub fn take_due(&mut self, now: u64) -> Vec<String> {
        self.unanswered.retain(|request| request.can_be_sent() || !request.is_due(now));
        let mut messages = Vec::new();
        for request in &mut self.unanswered {
            if request.is_due(now) {
                request.sent_at = Some(now);
                messages.push(text_of(Some(request.id), request.command.clone()));
            }
        }
        messages
    }
}
