//! Measures the review's accuracy figure: does it rise along the ladder of campers?

use std::io::{self, Write};

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use rayon::prelude::*;
use tamarack_engine::lab::Dice;
use tamarack_engine::{Camper, Game, Limit, Net, Players, Position, REVIEW_NODES, Rules, accuracy, appraise};

use super::interval::interval;
use crate::Failure;

#[derive(Args)]
pub struct Accuracy {
    /// The duels of each camper against itself. Both sides are reviewed
    #[arg(long, default_value_t = 7, value_parser = value_parser!(u64).range(2..=10_000))]
    games: u64,
    /// How many positions the review searches for each move
    #[arg(long, default_value_t = REVIEW_NODES, value_parser = value_parser!(u64).range(1..))]
    review_nodes: u64,
    /// How many positions the top three campers may search for each move
    #[arg(long, default_value_t = 200_000, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Decides the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Accuracy {
    pub fn run(&self) -> Result<(), Failure> {
        let progress = ProgressBar::new(Camper::all().len() as u64 * self.games);
        for camper in Camper::all() {
            let games = (0..self.games).into_par_iter().map(|number| self.game(camper, number));
            let figures: Vec<f64> = games.inspect(|_| progress.inc(1)).collect();
            let (mean, margin) = interval(&figures);
            progress.suspend(|| writeln!(io::stdout(), "{camper}\t{}\t{mean:.1} ± {margin:.1}", camper.name()))?;
        }
        progress.finish_and_clear();
        Ok(())
    }

    /// The mean accuracy of the two sides, which share a game and so count as one sample.
    fn game(&self, camper: Camper, number: u64) -> f64 {
        let seed = Dice::new(self.seed, number).roll();
        let mut game = Game::new(Position::start(Players::Two), Rules::default());
        let (net, mut costs) = (Net::built_in(&game), Vec::new());
        while let Some(chosen) = camper.choose_move(&game, seed, Limit::Nodes(self.nodes)) {
            costs.push(appraise(&game, chosen, self.review_nodes, &net).expect("a camper's move is legal").cost);
            game.play(chosen).expect("a camper's move is legal");
        }
        let sides = [0, 1].map(|side| accuracy(costs.iter().copied().skip(side).step_by(2)).expect("both sides moved"));
        f64::from(sides[0] + sides[1]) / 2.0
    }
}
