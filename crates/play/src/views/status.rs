//! The status line.

use tamarack_table::Ending;

use super::answers::answer;
pub use super::answers::{before_that, last_turn_of_each};
use super::ending;
use crate::board::hand::Hand;
use crate::say;
use crate::session::Session;
use crate::words::Message;

/// The messages that name holes, which is for the ear, each with the one that is shown in its place.
const FOR_THE_EYE: &[(&str, &str)] = &[
    ("moved", "moved-seen"),
    ("preview", "preview-seen"),
    ("hint-shown", "hint-shown-seen"),
    ("hint-marble", "hint-marble-seen"),
    ("took-back", "took-back-seen"),
    ("played", "moved-seen"),
    ("quiz-task", "quiz-task-seen"),
];

/// What is shown in place of a message of the detail, if that names holes.
pub fn for_the_eye(message: &Message) -> Option<Message> {
    let &(_, id) = FOR_THE_EYE.iter().find(|(spoken, _)| *spoken == message.id)?;
    Some(Message { id, ..message.clone() })
}

/// What is going on, in three parts that read as one line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// Whose turn it is, or the result.
    pub headline: Option<Message>,
    /// The one thing most worth knowing.
    pub detail: Vec<Message>,
    /// What the detail has no room for. The board shows it, so it is only spoken.
    pub spoken: Vec<Message>,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Warning,
    /// It can be dismissed.
    Tip,
}

impl Status {
    pub fn new(headline: Message) -> Self {
        Self { headline: Some(headline), ..Self::default() }
    }

    #[must_use]
    pub fn detail(mut self, detail: impl IntoIterator<Item = Message>) -> Self {
        self.detail.extend(detail);
        self
    }

    #[must_use]
    pub fn spoken(mut self, spoken: impl IntoIterator<Item = Message>) -> Self {
        self.spoken.extend(spoken);
        self
    }

    #[must_use]
    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn of_ending(session: &Session, ending: Ending) -> Self {
        let (headline, detail) = ending::in_words(session, ending);
        Self::new(headline).detail(detail)
    }

    /// What comes before anything else that a task might say: a marble is on its way, or a chain is open.
    pub fn of_move_under_way(session: &Session, headline: &Message) -> Option<Self> {
        if session.open_position().is_none() {
            return Some(Self::new(say!("moving")));
        }
        session.board.has_open_chain().then(|| Self::new(headline.clone()).detail([open_chain(session)]))
    }

    /// A pause, or an answer to what the player last did, comes before what the screen would say.
    #[must_use]
    pub fn answering(self, session: &Session) -> Self {
        let status = if session.is_paused() { Self::new(say!("paused")) } else { self };
        let Some(note) = session.note else { return status };
        let answer = answer(session, note);
        let mut status = Self { detail: vec![answer.written], spoken: answer.spoken, tone: Tone::Plain, ..status };
        if session.can_end_turn() {
            status.detail.push(say!("open-chain"));
        }
        if session.is_repeating {
            status.spoken.push(say!("as-before"));
        }
        status
    }
}

/// How to go on with the marble that has hopped.
pub fn open_chain(session: &Session) -> Message {
    if session.board.hand().is_some_and(Hand::may_stay) { say!("open-chain") } else { say!("must-hop-on") }
}
