//! A puzzle or a lesson in a list.

use crate::exercises::Subject;
use crate::profile::Profile;
use crate::say;
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum State {
    /// It is a day to come, or one before the first.
    Closed,
    Open,
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub subject: Subject,
    pub state: State,
}

impl Entry {
    pub fn of(subject: Subject, profile: &Profile) -> Self {
        Self { subject, state: if profile.has_solved(subject) { State::Solved } else { State::Open } }
    }
}

/// For the button that leads from the last lesson to a game.
pub fn play_label(profile: &Profile) -> Message {
    let games = profile.games();
    say!("play-after-lessons", first = games.finished().is_empty() && games.unfinished().is_empty())
}
