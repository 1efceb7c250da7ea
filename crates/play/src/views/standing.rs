//! How the players stand: in the race, and at its end.

use tamarack_engine::Seat;
use tamarack_table::standings::{self, Rank};

use super::players::Face;
use crate::say;
use crate::session::{Company, Session};
use crate::words::Message;

/// Everybody, in the order of the seats.
pub fn racers(session: &Session) -> Vec<Standing> {
    let racer = |&seat: &Seat| Standing::of(session, seat, home_figure(session.timeline.shown(), seat));
    session.table().players().seats().iter().map(racer).collect()
}

/// Everybody from first to last, each with their place.
pub fn ranking(session: &Session) -> Vec<(Message, Standing)> {
    let ranked = |Rank { place, seat, steps_left, has_resigned }| {
        let standing = if has_resigned {
            Standing::of_resigned(session, seat)
        } else if session.timeline.shown().has_finished(seat) {
            Standing::of(session, seat, say!("rank-home"))
        } else {
            Standing::of(session, seat, say!("rank-steps-left", steps = steps_left))
        };
        (say!("rank-place", place = place), standing)
    };
    standings::ranking(session.table()).into_iter().map(ranked).collect()
}

/// Of whoever the status is about: the player on turn or, on your own turn, the rival before you.
pub fn face_in_focus(session: &Session) -> Face {
    let on_turn = session.timeline.shown().position().turn();
    let previous = session.table().players().round_from(on_turn).last().unwrap_or(on_turn);
    Face::of(session.table().seating(), if session.company().is_you(on_turn) { previous } else { on_turn })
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
    fn of_resigned(session: &Session, seat: Seat) -> Self {
        let company = Company { seating: &session.table().first_seating(), viewer: &session.viewer };
        let face = Face::of(company.seating, seat);
        let is_out_of_time = session.table().resignations().out_of_time.contains(&seat);
        let figure = if is_out_of_time { say!("rank-out-of-time") } else { say!("rank-gave-up") };
        Self { face, name: company.name_of(seat), ..Self::of(session, seat, figure) }
    }

    fn of(session: &Session, seat: Seat, figure: Message) -> Self {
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
