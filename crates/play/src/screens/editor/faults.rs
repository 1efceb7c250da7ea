//! What keeps a position from being played, in words and as the marbles at fault.

use tamarack_engine::{Game, HoleSet};
use tamarack_table::standings;

use crate::say;
use crate::session::Company;
use crate::words::Message;

pub struct Fault {
    pub words: Message,
    pub marbles: HoleSet,
}

pub fn of(game: &Game, company: Company) -> Vec<Fault> {
    let position = game.position();
    let mut faults = Vec::new();
    for &seat in position.players().seats() {
        let (own, home) = (position.marbles(seat), position.home_of(seat));
        let is_full = (home - position.occupied()).is_empty() && !(own & home).is_empty();
        if own == home || (is_full && standings::home_rule_applies(game)) {
            faults.push(Fault { words: say!("fault-home-is-full").about(company, seat), marbles: home });
        }
        let trespassers = own & Game::new(position.with_turn(seat), game.rules()).forbidden();
        if !trespassers.is_empty() {
            let words = say!("fault-keep-out", marbles = trespassers.len()).about(company, seat);
            faults.push(Fault { words, marbles: trespassers });
        }
    }
    faults
}
