//! Whole games, worked out beforehand, so that choosing moves takes no time from the server.

use std::collections::HashMap;
use std::sync::LazyLock;

use tamarack_engine::{Camper, Level, Limit, Players, Seat};
use tamarack_protocol::Path;
use tamarack_table::{Holder, Match, Seating, Variant};

const GAMES: u64 = 20;

static BY_OPENER: LazyLock<HashMap<Seat, Vec<Vec<Path>>>> = LazyLock::new(|| {
    let games = |opener| (0..GAMES).map(|seed| play(opener, seed)).collect();
    Players::Two.seats().iter().map(|&opener| (opener, games(opener))).collect()
});

/// The same number always gets the same game.
pub fn game(opener: Seat, number: usize) -> &'static [Path] {
    &BY_OPENER[&opener][number % GAMES as usize]
}

/// Medium's games are about as long as people's.
fn play(opener: Seat, seed: u64) -> Vec<Path> {
    let mut game = Match::new(Variant::default(), opener, Seating::new(Players::Two, |_| Holder::Person));
    while game.ending().is_none() {
        let turn_seed = seed * 1000 + game.turns().len() as u64;
        let played = Camper::from(Level::Medium).choose_move(game.game(), turn_seed, Limit::Nodes(5000));
        game.apply(game.move_event(played.expect("the game goes on"))).expect("a camper's move is legal");
    }
    game.turns().iter().map(|turn| Path(turn.route.clone())).collect()
}
