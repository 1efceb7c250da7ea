//! Measures the review: does it find a planted mistake, and leave Hard's own moves alone?

use std::io::{self, Write};
use std::ops::RangeInclusive;

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use rayon::prelude::*;
use tamarack_engine::lab::Dice;
use tamarack_engine::{
    Camper, Game, Level, Limit, MISTAKE, MOST_MISTAKES, Move, Net, Players, Position, REVIEW_NODES, Rules, appraise,
};

use crate::Failure;

/// What a planted mistake must cost by a search ten times the review's, in hundredths of a move.
const PLANTED_COST: RangeInclusive<u32> = 200..=300;
/// The player's turns among which the mistake is planted.
const PLANTING_TURNS: RangeInclusive<usize> = 5..=30;

#[derive(Args)]
pub struct Audit {
    /// Two-player games of Hard against itself, each with one mistake by seat 0
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u64).range(1..=100_000))]
    games: u64,
    /// How many positions Hard searches for each move of those games
    #[arg(long, default_value_t = 250_000, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Decides the games and the mistakes
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// What the review made of one game.
struct Finding {
    lists_mistake: bool,
    false_accusations: usize,
}

impl Audit {
    pub fn run(&self) -> Result<(), Failure> {
        let progress = ProgressBar::new(self.games);
        // A game in which no move is bad enough, but not too bad, is played again with other dice.
        let audit =
            |number: u64| (0_u64..).find_map(|attempt| self.audit(Dice::new(self.seed, number << 16 | attempt)));
        let findings: Vec<Finding> =
            (0..self.games).into_par_iter().filter_map(audit).inspect(|_| progress.inc(1)).collect();
        progress.finish_and_clear();
        let listed = findings.iter().filter(|finding| finding.lists_mistake).count();
        let accused = || findings.iter().map(|finding| finding.false_accusations);
        Ok(writeln!(
            io::stdout(),
            "the planted mistake was listed in {listed} of {} games; {} of Hard's own moves were listed, at most {} in a game",
            self.games,
            accused().sum::<usize>(),
            accused().max().unwrap_or(0),
        )?)
    }

    fn audit(&self, mut dice: Dice) -> Option<Finding> {
        let (seed, mut game) = (dice.roll(), Game::new(Position::start(Players::Two), Rules::default()));
        let net = Net::built_in(&game);
        let first_try = PLANTING_TURNS.start() + dice.below(PLANTING_TURNS.count());
        let (mut costs, mut planted) = (Vec::new(), None);
        while let Some(mut chosen) = Camper::from(Level::Hard).choose_move(&game, seed, Limit::Nodes(self.nodes)) {
            if game.position().turn().index() == 0 {
                if planted.is_none()
                    && costs.len() >= first_try
                    && let Some(mistake) = find_mistake(&game, &net, &mut dice)
                {
                    (chosen, planted) = (mistake, Some(costs.len()));
                }
                costs.push(appraise(&game, chosen, REVIEW_NODES, &net)?.cost);
            }
            game.play(chosen).ok()?;
        }
        let mut listed: Vec<usize> = (0..costs.len()).filter(|&turn| costs[turn] >= MISTAKE).collect();
        listed.sort_by_key(|&turn| std::cmp::Reverse(costs[turn]));
        listed.truncate(MOST_MISTAKES);
        let lists_mistake = listed.contains(&planted?);
        Some(Finding { lists_mistake, false_accusations: listed.len() - usize::from(lists_mistake) })
    }
}

/// A random forward or sideways move of the planted cost. Few moves are that bad, so a glance picks the suspects. Its
/// bar is below the planted cost, but it still favours mistakes that a short search can see.
fn find_mistake(game: &Game, net: &Net, dice: &mut Dice) -> Option<Move> {
    const GLANCE_NODES: u64 = 6_000;
    const SUSPECT_COST: u32 = 170;
    let cost = |play, nodes| appraise(game, play, nodes, net).map_or(0, |found| found.cost);
    let mut suspects = game.moves();
    suspects.retain(|&play| play.advance(game.position().turn()) >= 0 && cost(play, GLANCE_NODES) >= SUSPECT_COST);
    dice.pick(&suspects).filter(|&play| PLANTED_COST.contains(&cost(play, 10 * REVIEW_NODES)))
}
