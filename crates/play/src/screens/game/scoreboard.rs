//! The players and the race, while the game goes on.

use tamarack_engine::Seat;
use tamarack_table::standings;

use super::state::Game;
use crate::context::{Context, LinkTarget};
use crate::say;
use crate::session::{Company, Session};
use crate::views::players::Face;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Scoreboard {
    /// Of whoever the status is about: the player on turn or, on your own turn, the rival before you.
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
        let seats = session.table().players().seats();
        let on_turn = shown.position().turn();
        let previous = session.table().players().round_from(on_turn).last().unwrap_or(on_turn);
        Self {
            face: Face::of(
                session.table().seating(),
                if session.company().is_you(on_turn) { previous } else { on_turn },
            ),
            move_number: say!("move-number", number = standings::move_number(shown)),
            is_practice: kind.is_practice() || (counts && is_replay),
            sent_name: game
                .due()
                .and(own_name)
                .filter(|_| context.link_target != LinkTarget::Nowhere)
                .map(|name| say!("sent-as", name = name.as_str())),
            players: seats.iter().map(|&seat| Standing::of(session, seat, home_figure(shown, seat))).collect(),
            targets: kind.targets(&context.profile),
        }
    }
}

fn home_figure(game: &tamarack_engine::Game, seat: Seat) -> Message {
    match game.finished().position(|finished| finished == seat) {
        Some(_) if game.rules().teams => say!("rank-home"),
        Some(earlier) => say!("place", place = earlier + 1),
        None => {
            let count = standings::home_count(game, seat);
            say!("home-count", own = count.own, counted = count.counted, all = game.position().marbles_each().count())
        }
    }
}

/// A player, with a figure that says how they stand.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub face: Face,
    pub name: Message,
    pub figure: Message,
    /// How much of the way home they have come, in percent.
    pub progress: u32,
    /// Whether nobody else has come as far.
    pub leads: bool,
    pub is_on_turn: bool,
    /// A letter that partners share.
    pub team: Option<char>,
}

impl Standing {
    /// For the person who gave up in this seat, whoever has it now.
    pub(super) fn of_resigned(session: &Session, seat: Seat) -> Self {
        let company = Company { seating: &session.table().first_seating(), viewer: &session.viewer };
        let face = Face::of(company.seating, seat);
        Self { face, name: company.name_of(seat), ..Self::of(session, seat, say!("rank-gave-up")) }
    }

    pub(super) fn of(session: &Session, seat: Seat, figure: Message) -> Self {
        let game = session.timeline.shown();
        let position = game.position();
        let seats = position.players().seats();
        let mut others = seats.iter().filter(|&&other| other != seat);
        let team = seats.iter().zip('A'..).find(|&(&first, _)| game.rules().are_allies(first, seat));
        Self {
            face: Face::of(session.table().seating(), seat),
            name: session.company().name_of(seat),
            figure,
            progress: standings::progress(game, seat),
            leads: others.all(|&other| position.distance(other) > position.distance(seat)),
            is_on_turn: seat == position.turn() && session.ending().is_none(),
            team: team.filter(|_| game.rules().teams).map(|(_, letter)| letter),
        }
    }
}
