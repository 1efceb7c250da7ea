//! Reviews whole duels between mixed campers, and checks the review against how they ended.

use std::io::{self, Write};

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use rayon::prelude::*;
use tamarack_engine::lab::Dice;
use tamarack_engine::{
    Camper, Game, Limit, MISTAKE, Net, Players, Position, REVIEW_NODES, Rules, Seat, Standing, appraise, reason,
};

use super::finish::moves_to_finish;
use crate::Failure;

/// For the top three campers.
const LIMIT: Limit = Limit::Nodes(30_000);
const CHANCES: [u32; 5] = [55, 60, 70, 80, 90];
/// A chance counts as one of those if it is this near.
const NEAR: u32 = 3;

#[derive(Args)]
pub struct Reviews {
    /// Duels between two campers that are drawn by lot
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u64).range(1..=100_000))]
    games: u64,
    /// The most rungs of the ladder between the two
    #[arg(long, default_value_t = 11, value_parser = value_parser!(u8).range(..=11))]
    apart: u8,
    /// How many positions the review searches for each move
    #[arg(long, default_value_t = REVIEW_NODES, value_parser = value_parser!(u64).range(1..))]
    review_nodes: u64,
    /// Decides the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// What the review said of one duel. All is from the first player's side.
#[derive(Default)]
struct Reviewed {
    /// The moves that the loser still needed. It is negative for a loss.
    margin: i32,
    /// The rival's summed costs less its own, in hundredths.
    predicted: i32,
    mistakes: usize,
    explained: usize,
    /// Before each move.
    chances: Vec<u32>,
}

impl Reviews {
    pub fn run(&self) -> Result<(), Failure> {
        let progress = ProgressBar::new(self.games);
        let duels = (0..self.games).into_par_iter().map(|number| self.review(Dice::new(self.seed, number)));
        let duels: Vec<Reviewed> = duels.inspect(|_| progress.inc(1)).collect();
        progress.finish_and_clear();

        let mut output = io::stdout();
        let near = duels.iter().filter(|duel| (duel.predicted - 100 * duel.margin).abs() <= 200).count();
        writeln!(output, "the summed costs give the final margin within two moves in {near} of {} games", self.games)?;
        let mistakes: usize = duels.iter().map(|duel| duel.mistakes).sum();
        let explained: usize = duels.iter().map(|duel| duel.explained).sum();
        writeln!(output, "{explained} of {mistakes} mistakes get a reason")?;
        for chance in CHANCES {
            let shares: Vec<f64> = duels.iter().filter_map(|duel| duel.share_borne_out(chance)).collect();
            let percent = 100.0 * shares.iter().sum::<f64>() / shares.len().max(1) as f64;
            writeln!(output, "a side that is given {chance}% wins {percent:.0}% of {} games", shares.len())?;
        }
        Ok(())
    }

    fn review(&self, mut dice: Dice) -> Reviewed {
        let roster: Vec<Camper> = Camper::all().collect();
        let one = roster[dice.below(roster.len())];
        let near: Vec<Camper> =
            Camper::all().filter(|other| other.number().abs_diff(one.number()) <= self.apart).collect();
        let campers = [one, near[dice.below(near.len())]];
        let (seed, mut game) = (dice.roll(), Game::new(Position::start(Players::Two), Rules::default()));
        let (net, first) = (Net::built_in(&game), Seat::default());
        let mut reviewed = Reviewed::default();
        while let Some(chosen) = campers[game.position().played() as usize % 2].choose_move(&game, seed, LIMIT) {
            let found = appraise(&game, chosen, self.review_nodes, &net).expect("a camper's move is legal");
            reviewed.predicted += if game.position().turn() == first { -1 } else { 1 } * found.cost as i32;
            reviewed.chances.push(Standing::new(&game, &found.needs).chance(first));
            if found.cost >= MISTAKE {
                reviewed.mistakes += 1;
                reviewed.explained += usize::from(reason(&game, found.best, Some(chosen)).is_some());
            }
            game.play(chosen).expect("a camper's move is legal");
        }
        let winner = game.outcome().and_then(|outcome| outcome.winners().first().copied());
        let behind = winner.map_or(0, |winner| moves_to_finish(&game, winner.opposite()).max(1)) as i32;
        reviewed.margin = if winner == Some(first) { behind } else { -behind };
        reviewed
    }
}

impl Reviewed {
    /// Of the times that a side was given this chance, the share in which it was the winner. So a game counts once.
    fn share_borne_out(&self, chance: u32) -> Option<f64> {
        let times = |wanted: u32| self.chances.iter().filter(|given| given.abs_diff(wanted) <= NEAR).count();
        let (first, second) = (times(chance), times(100 - chance));
        let right = if self.margin > 0 { first } else { second };
        (first + second > 0).then(|| right as f64 / (first + second) as f64)
    }
}
