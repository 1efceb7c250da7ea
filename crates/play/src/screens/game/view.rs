//! What stands beside the board in a game.

use super::result::ResultView;
use super::scoreboard::Scoreboard;
use super::state::Game;
use crate::context::Context;
use crate::say;
use crate::views::task::{Beads, TaskHeading};

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    HeadStart(TaskHeading),
    Play(Scoreboard),
    Result(ResultView),
}

impl Phase {
    pub(super) fn of(game: &Game, context: &Context) -> Self {
        if let Some(ending) = &game.ending {
            return Self::Result(ResultView::of(game, ending, context));
        }
        if !game.playing.session.shows_head_start() {
            return Self::Play(Scoreboard::of(game, context));
        }
        let done = game.playing.session.timeline.shown_turns().len();
        let all = game.playing.table().head_start_length();
        Self::HeadStart(TaskHeading {
            beads: Some(Beads { done, all, label: say!("moves-made", done = done, all = all) }),
            ..TaskHeading::new(say!("rule-head-start"), Some(say!("head-start-length", moves = all)))
        })
    }
}
