//! A series of games between a challenger and its rivals.

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use rayon::prelude::*;
use tamarack_engine::lab::Dice;
use tamarack_engine::{Game, Marbles, Move, Net, Players, Position, Rules};

use super::manner::Manner;
use super::player::Player;
use super::tally::Tally;
use crate::Failure;
use crate::questions::RuleFlags;

/// Only a solo game can go on for ever. This is where it is given up.
const MOST_ROUNDS: u32 = 1000;

#[derive(Args)]
pub struct Series {
    /// 1, 2, 3, 4 or 6
    #[arg(long, default_value = "2", value_parser = players)]
    pub players: Players,
    /// The challenger plays each opening from every seat in turn
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u64).range(1..=10_000_000))]
    pub games: u64,
    /// The rounds of random forward moves that begin each game
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u32).range(..=20))]
    opening: u32,
    /// Decides the openings and the players' own seeds
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    flags: RuleFlags,
    /// 6, 10 or 15 for each player
    #[arg(long, default_value = "10", value_parser = marbles)]
    marbles: Marbles,
    /// Plays on for places
    #[arg(long)]
    places: bool,
    /// No move ends in the point of another pair of seats
    #[arg(long)]
    keep_out: bool,
    /// Opposite seats are partners, and the challenger plays both
    #[arg(long)]
    teams: bool,
}

pub fn players(text: &str) -> Result<Players, &'static str> {
    text.parse().ok().and_then(Players::from_count).ok_or("use 1, 2, 3, 4 or 6")
}

fn marbles(text: &str) -> Result<Marbles, &'static str> {
    text.parse().ok().and_then(Marbles::from_count).ok_or("use 6, 10 or 15")
}

impl Series {
    /// Where every game starts.
    pub fn start(&self) -> Result<Game, Failure> {
        let rules = Rules { places: self.places, keep_out: self.keep_out, teams: self.teams, ..self.flags.rules() };
        Position::start_with(self.players, self.marbles)
            .and_then(|position| Game::try_new(position, rules))
            .map_err(|conflict| Failure::Input(conflict.to_string()))
    }

    /// The challenger's results and its manner of play. Each game moves `progress` on by one.
    pub fn play(
        &self,
        challenger: &Player,
        rivals: &Player,
        progress: &ProgressBar,
    ) -> Result<(Tally, Manner), Failure> {
        let start = self.start()?;
        let net = Net::built_in(&start);
        let games = (0..self.games).into_par_iter().map(|number| self.game(start, &net, number, challenger, rivals));
        Ok(games.inspect(|_| progress.inc(1)).reduce(Default::default, |sum, one| (sum.0 + one.0, sum.1 + one.1)))
    }

    fn game(&self, mut game: Game, net: &Net, number: u64, challenger: &Player, rivals: &Player) -> (Tally, Manner) {
        let seats = self.players.seats();
        let sides = seats.len() as u64 / if self.teams { 2 } else { 1 };
        let (pairing, place) = (number / sides, number % sides);
        let (seat, mut opening) = (seats[place as usize], Dice::new(self.seed, 2 * pairing));
        let seed = Dice::new(self.seed, 2 * number + 1).roll();
        let (mut manner, mut last) = (Manner::default(), Move::Pass);
        for played in 0..MOST_ROUNDS * seats.len() as u32 {
            let turn = game.position().turn();
            let chosen = if played < self.opening * seats.len() as u32 {
                random_advance(&game, &mut opening)
            } else if game.has_finished(turn) {
                game.moves().pop()
            } else if self.teams && turn == seat.opposite() {
                challenger.choose(&game, seed, net)
            } else if turn == seat {
                challenger
                    .choose(&game, seed, net)
                    .inspect(|&play| (manner, last) = (manner + Manner::of(&game, play, last), play))
            } else {
                rivals.choose(&game, seed, net)
            };
            let Some(chosen) = chosen else { break };
            game.play(chosen).unwrap_or_else(|cause| panic!("{chosen} in {}: {cause}", game.position()));
        }
        (Tally::of(&game, seat), manner)
    }
}

/// Any move that gains ground, or failing that any move. The back of the start stays put, so spoilers can still spoil.
fn random_advance(game: &Game, dice: &mut Dice) -> Option<Move> {
    let (seat, moves) = (game.position().turn(), game.moves());
    let back = if game.position().marbles_each() == Marbles::Six { 1 } else { 2 };
    let is_in_front = |play: Move| matches!(play, Move::Marble { from, .. } if from.steps_to(seat.tip()) > back);
    let forward: Vec<Move> =
        moves.iter().copied().filter(|&play| is_in_front(play) && play.advance(seat) > 0).collect();
    dice.pick(&forward).or_else(|| dice.pick(&moves))
}
