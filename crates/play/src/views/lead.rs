//! How far a seat is ahead, and that in words.

use tamarack_engine::{Game, Hops, Marbles, Seat, Standing};

use crate::advice::slip::{MOVE, whole_moves};
use crate::kinds::solo::FEWEST_MOVES;
use crate::say;
use crate::session::Company;
use crate::words::Message;

/// The hundredths of a move by which `seat` leads. A player who is alone is compared with the shortest crossing.
pub fn of(seat: Seat, game: &Game, standing: &Standing) -> i32 {
    standing.lead(seat).unwrap_or_else(|| FEWEST_MOVES as i32 * MOVE - whole_crossing(seat, game, standing))
}

fn whole_crossing(seat: Seat, game: &Game, standing: &Standing) -> i32 {
    (game.position().played().min(10_000) * MOVE as u32 + standing.needed(seat)) as i32
}

/// Who leads, as between `seat` and its best rival, to the nearest half move.
pub fn in_words(seat: Seat, game: &Game, standing: &Standing, company: Company) -> Message {
    let Some((rival, lead)) = standing.best_rival(seat).zip(standing.lead(seat)) else {
        let position = game.position();
        let is_minimum_proven = game.rules().hops == Hops::Classic && position.marbles_each() == Marbles::Ten;
        // A position that has been set up may be nearer home than its count of moves allows.
        let least = if is_minimum_proven && position.played() > 0 { FEWEST_MOVES as i32 } else { 0 };
        return say!("on-course", moves = whole_moves(whole_crossing(seat, game, standing)).max(least));
    };
    // Half a move, such as that of being on turn, is no lead to speak of at the start. Near the end it decides.
    let [own, theirs] = [seat, rival].map(|seat| standing.chance(seat));
    let is_open = own.max(theirs) <= 3 * own.min(theirs);
    if lead.abs() < if is_open { MOVE * 3 / 4 } else { MOVE / 4 } {
        return say!("about-level");
    }
    say!("leads", moves = f64::from(whole_moves(2 * lead)) / 2.0).about(company, if lead > 0 { seat } else { rival })
}
