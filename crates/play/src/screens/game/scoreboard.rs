//! The players and the race, while the game goes on.

use tamarack_table::standings;

use super::state::Game;
use crate::context::{Context, LinkTarget};
use crate::say;
use crate::views::players::Face;
use crate::views::standing::{self, Standing};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Scoreboard {
    pub face: Face,
    pub move_number: Message,
    /// Whether the game looks like one that counts, but does not.
    pub is_practice: bool,
    /// The name that the game's links give the player, which they must be able to see.
    pub sent_name: Option<Message>,
    pub players: Vec<Standing>,
    /// In the solo crossing, the moves to beat.
    pub targets: Option<Message>,
}

impl Scoreboard {
    pub(super) fn of(game: &Game, context: &Context) -> Self {
        let session = &game.playing.session;
        let kind = &game.playing.kind;
        let shown = session.timeline.shown();
        let is_replay = game.keeper.has_ended_before() && !shown.rules().places;
        let counts = kind.counts_in_statistics(session.company()) || kind.counts_for_table();
        let own_name = session.table().seating().player(session.viewer.side).name.as_ref();
        Self {
            face: standing::face_in_focus(session),
            move_number: say!("move-number", number = standings::move_number(shown)),
            is_practice: kind.is_practice() || (counts && is_replay),
            sent_name: game
                .due()
                .and(own_name)
                .filter(|_| context.link_target != LinkTarget::Nowhere)
                .map(|name| say!("sent-as", name = name.as_str())),
            players: standing::racers(session),
            targets: kind.targets(&context.profile),
        }
    }
}
