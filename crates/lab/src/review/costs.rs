//! Checks what the review says that poor moves cost against how games really go on from them.

use std::io::{self, Write};
use std::ops::Range;

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use rayon::prelude::*;
use tamarack_engine::lab::Dice;
use tamarack_engine::{Camper, Game, Level, Limit, Move, Net, Players, Position, REVIEW_NODES, Rules, Seat, appraise};

use super::finish::moves_to_finish;
use super::interval::interval;
use crate::Failure;
use crate::arena::player::Player;
use crate::arena::series;

/// Each with the rounds that its positions come from.
const STAGES: [(&str, Range<usize>); 3] = [("opening", 1..7), ("middle", 7..18), ("late", 18..26)];
/// Each with the steps that such a move gains.
const KINDS: [(&str, Range<i32>); 3] = [("retreat", -16..0), ("sideways", 0..1), ("step", 1..2)];

#[derive(Args)]
pub struct Costs {
    /// 2, 3, 4 or 6
    #[arg(long, default_value = "2", value_parser = series::players)]
    players: Players,
    /// Who plays the games out, as in the arena. Campers 1 to 4 and textbook have no net
    #[arg(long, default_value = "camper:4")]
    by: Player,
    /// The positions for each line of the report
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u64).range(2..=100_000))]
    positions: u64,
    /// How many games are played out from each of a position's two moves
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u64).range(1..=100_000))]
    games: u64,
    /// How many positions the review searches for each move
    #[arg(long, default_value_t = REVIEW_NODES, value_parser = value_parser!(u64).range(1..))]
    review_nodes: u64,
    /// Decides the positions and the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Costs {
    pub fn run(&self) -> Result<(), Failure> {
        let progress = ProgressBar::new((STAGES.len() * KINDS.len()) as u64 * self.positions);
        for (stage, rounds) in &STAGES {
            for (kind, gains) in &KINDS {
                let sample = |number: u64| {
                    let mut dice = Dice::new(self.seed, number);
                    std::iter::repeat_with(|| self.compare(rounds, gains, &mut dice)).flatten().next()
                };
                let samples = (0..self.positions).into_par_iter().filter_map(sample).inspect(|_| progress.inc(1));
                let (said, real): (Vec<f64>, Vec<f64>) = samples.unzip();
                let ((said, _), (real, margin)) = (interval(&said), interval(&real));
                let line = format!("{stage}\t{kind}\treview {said:.2}\tplayed out {real:.2} ± {margin:.2}");
                progress.suspend(|| writeln!(io::stdout(), "{line}"))?;
            }
        }
        progress.finish_and_clear();
        Ok(())
    }

    /// What a random move of this kind costs, by the review and when played out. `None` if the position has none.
    fn compare(&self, rounds: &Range<usize>, gains: &Range<i32>, dice: &mut Dice) -> Option<(f64, f64)> {
        // With places, everybody plays on until they are home.
        let mut game = Game::new(Position::start(self.players), Rules { places: true, ..Rules::default() });
        let (seed, count) = (dice.roll(), self.players.count());
        for _ in 0..rounds.start * count + dice.below(rounds.len() * count) {
            game.play(Camper::from(Level::Medium).choose_move(&game, seed, Limit::Nodes(0))?).ok()?;
        }
        let mut moves = game.moves();
        moves.retain(|&play| play != Move::Pass && gains.contains(&play.advance(game.position().turn())));
        let poor = dice.pick(&moves)?;
        let found = appraise(&game, poor, self.review_nodes, &Net::built_in(&game))?;
        let lost = |seed| self.lag_after(&game, poor, seed) - self.lag_after(&game, found.best, seed);
        let total: f64 = (0..self.games).map(|_| lost(dice.roll())).sum();
        Some((f64::from(found.cost) / 100.0, total / self.games as f64))
    }

    /// The moves that the mover takes to get home after `first`, less its average rival's.
    fn lag_after(&self, start: &Game, first: Move, seed: u64) -> f64 {
        let net = Net::built_in(start);
        let (mut game, mut next, mut taken) = (*start, Some(first), [0; 6]);
        let seat = start.position().turn();
        while let Some(chosen) = next {
            let mover = game.position().turn();
            taken[mover.index()] += u32::from(!game.has_finished(mover));
            game.play(chosen).expect("a player's move is legal");
            next = self.by.choose(&game, seed, &net);
        }
        let in_all = |seat: Seat| {
            let left = if game.has_finished(seat) { 0 } else { moves_to_finish(&game, seat) };
            f64::from(taken[seat.index()] + left)
        };
        let rivals: Vec<f64> =
            self.players.seats().iter().filter(|&&other| other != seat).map(|&rival| in_all(rival)).collect();
        in_all(seat) - rivals.iter().sum::<f64>() / rivals.len().max(1) as f64
    }
}
