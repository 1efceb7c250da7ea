//! The nets in `weights/`, and which game each is for. Keep-out, places and teams need none of their own.

use super::net::Net;
use super::weights::Weights;
use crate::game::Game;
use crate::marbles::Marbles::{Fifteen, Six, Ten};
use crate::rules::Hops::{Classic, Long};
use crate::seat::Players::{self, Solo, Two};

/// Gives the name of the net for a game to the macro `with`.
macro_rules! net_for {
    ($game:ident, $with:ident) => {
        match ($game.position().players(), $game.rules().hops, $game.position().marbles_each()) {
            (Solo, Classic, Six) => $with!("solo-classic-six"),
            (Solo, Classic, Ten) => $with!("solo-classic"),
            (Solo, Classic, Fifteen) => $with!("solo-classic-fifteen"),
            (Solo, Long, Six) => $with!("solo-long-six"),
            (Solo, Long, Ten) => $with!("solo-long"),
            (Solo, Long, Fifteen) => $with!("solo-long-fifteen"),
            (Two, Classic, Six) => $with!("duel-classic-six"),
            (Two, Classic, Ten) => $with!("duel-classic"),
            (Two, Classic, Fifteen) => $with!("duel-classic-fifteen"),
            (Two, Long, Six) => $with!("duel-long-six"),
            (Two, Long, Ten) => $with!("duel-long"),
            (Two, Long, Fifteen) => $with!("duel-long-fifteen"),
            (_, Classic, Six) => $with!("crowd-classic-six"),
            (Players::Three, Classic, Ten | Fifteen) => $with!("three-classic"),
            (Players::Four, Classic, Ten | Fifteen) => $with!("four-classic"),
            (Players::Six, Classic, Ten | Fifteen) => $with!("six-classic"),
            (_, Long, Six) => $with!("crowd-long-six"),
            (_, Long, Ten | Fifteen) => $with!("crowd-long"),
        }
    };
}

macro_rules! embedded {
    ($name:literal) => {
        include_bytes!(concat!("../../weights/", $name, ".net"))
    };
}

impl Net {
    /// The name of the net for `game`, such as `duel-classic`. Its file is that name with `.net`, in the crate's
    /// `weights` folder. It depends on the players, the hops and the number of marbles only.
    pub fn name_for(game: &Game) -> &'static str {
        net_for!(game, concat)
    }

    /// The net for `game`, from the files that are compiled into the crate. A program that calls neither this nor
    /// [`Camper::choose_move`](crate::Camper::choose_move) is built without them.
    pub fn built_in(game: &Game) -> Self {
        Self::new(&Weights::shipped(game))
    }
}

impl Weights {
    /// The net for `game`. Only this mentions the embedded files, so a program that never calls it is built
    /// without them.
    pub fn shipped(game: &Game) -> Self {
        let file: &[u8] = net_for!(game, embedded);
        Self::from_bytes(file).expect("the shipped weights are well formed")
    }
}
