//! A parker among campers, under rules that are drawn at random. It should never win or draw.

use std::io::{self, Write};

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use rayon::prelude::*;
use tamarack_engine::lab::Dice;
use tamarack_engine::{Camper, Game, HomeRule, Hops, Marbles, Net, Players, Position, Record, Rules, Seat};

use super::player::{Allowance, Player};
use super::scripted::Script;
use crate::Failure;

#[derive(Args)]
pub struct Spoiler {
    /// How many games to play
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u64).range(1..=10_000_000))]
    games: u64,
    /// Decides the rules, the campers and their moves
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The limit of the top three campers, like 50ms or 20000nodes
    #[arg(long, default_value = "3000nodes")]
    limit: Allowance,
    /// The strongest camper that plays
    #[arg(long, default_value = "12")]
    up_to: Camper,
}

/// A game that the parker won or drew.
struct Upset {
    parker: Seat,
    camper: Camper,
    record: Record,
}

impl Spoiler {
    pub fn run(&self) -> Result<(), Failure> {
        let progress = ProgressBar::new(self.games);
        let games = (0..self.games).into_par_iter().inspect(|_| progress.inc(1));
        let upsets: Vec<Upset> = games.filter_map(|number| self.game(&mut Dice::new(self.seed, number))).collect();
        progress.finish_and_clear();
        for Upset { parker, camper, record } in &upsets {
            writeln!(io::stdout(), "seat {} against camper {camper}: {record}", parker.index())?;
        }
        Ok(writeln!(io::stdout(), "the parker won or drew {} of {}", upsets.len(), self.games)?)
    }

    /// One kind of camper has all the seats that are not the parker's or its partner's.
    fn game(&self, dice: &mut Dice) -> Option<Upset> {
        let mut game = any_start(dice);
        let parker = dice.pick(game.position().players().seats())?;
        let camper = Camper::all().nth(dice.below(self.up_to.number().into()))?;
        let (net, seed) = (Net::built_in(&game), dice.roll());
        let mut record = Record { start: *game.position(), rules: game.rules(), moves: Vec::new() };
        while game.outcome().is_none() {
            let is_parkers_turn = game.rules().are_allies(game.position().turn(), parker);
            let player =
                if is_parkers_turn { Player::Scripted(Script::Parker) } else { Player::Camper(camper, self.limit) };
            let chosen = player.choose(&game, seed, &net)?;
            game.play(chosen).expect("a player's move is legal");
            record.moves.push(chosen);
        }
        let outcome = game.outcome()?;
        (outcome.is_winner(parker) || outcome.is_draw()).then_some(Upset { parker, camper, record })
    }
}

/// Any game for two or more.
fn any_start(dice: &mut Dice) -> Game {
    loop {
        let players = Players::ALL[1 + dice.below(Players::ALL.len() - 1)];
        let marbles = Marbles::ALL[dice.below(Marbles::ALL.len())];
        let rules = Rules {
            home: [HomeRule::Thirty, HomeRule::AllTen][dice.below(2)],
            hops: [Hops::Classic, Hops::Long][dice.below(2)],
            places: dice.below(2) == 0,
            keep_out: dice.below(2) == 0,
            teams: dice.below(4) == 0,
        };
        if let Ok(position) = Position::start_with(players, marbles) {
            return Game::new(position, rules);
        }
    }
}
