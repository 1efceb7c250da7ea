//! Mines the rated puzzles: the kinds take turns, and each goes from its easiest to its hardest.

use std::cmp::Reverse;
use std::fmt::Write as _;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use rayon::prelude::*;
use tamarack_engine::lab::Dice;

use super::grade::{GRADES, Graded, TRIES};
use super::puzzle::{Kind, Puzzle};
use super::repeats::Taken;
use super::{games, shipped};
use crate::Failure;

/// How many puzzles a file has. The page counts on it.
const PART: usize = 200;
/// Games are searched this many at a time, until the set is full.
const BATCH: u64 = 50;

#[derive(Args)]
pub struct MineRated {
    /// The folder for rated-1.tsv and the files that follow it
    #[arg(long, default_value = "puzzles")]
    out: PathBuf,
    /// The puzzles of each kind
    #[arg(long, default_value_t = 1250, value_parser = value_parser!(u16).range(1..=2500))]
    each: u16,
    /// Decides the games and the simulated tries
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl MineRated {
    pub fn run(&self) -> Result<(), Failure> {
        if !self.out.is_dir() {
            return Err(Failure::Input(format!("cannot write to {}: it is no folder", self.out.display())));
        }
        let (mut by_kind, games) = self.mine();
        for puzzles in &mut by_kind {
            puzzles.sort_by_key(|graded| (graded.grade, Reverse(graded.solved), graded.puzzle.solution.len()));
        }
        self.write(&by_kind)?;
        for (kind, puzzles) in Kind::ALL.iter().zip(&by_kind) {
            let counts: Vec<String> = (1..=GRADES).map(|grade| count_of(grade, puzzles).to_string()).collect();
            let percent = |place: usize| 100 * puzzles[place].solved / TRIES;
            let (first, middle, last) = (percent(0), percent(puzzles.len() / 2), percent(puzzles.len() - 1));
            writeln!(io::stdout(), "{kind}\tby grade {}\tsolved {first}%, {middle}%, {last}%", counts.join(" "))?;
        }
        Ok(writeln!(io::stdout(), "chosen from {games} games")?)
    }

    /// Takes at most one puzzle of each kind from a game. Returns them with the number of games.
    fn mine(&self) -> ([Vec<Graded>; 4], u64) {
        let mut taken = Taken::default();
        for position in shipped::positions() {
            taken.add(&position);
        }
        let progress = ProgressBar::new(u64::from(self.each) * Kind::ALL.len() as u64);
        let (mut by_kind, mut games) = (Kind::ALL.map(|_| Vec::new()), 0);
        loop {
            let wanted: Vec<usize> =
                (0..by_kind.len()).filter(|&kind| by_kind[kind].len() < self.each.into()).collect();
            if wanted.is_empty() {
                progress.finish_and_clear();
                return (by_kind, games);
            }
            let batch = (games..games + BATCH).into_par_iter();
            let finds: Vec<_> = batch.flat_map(|game| search(Dice::new(self.seed, game), &wanted, &taken)).collect();
            games += BATCH;
            for (kind, offers) in finds {
                let chosen = &mut by_kind[kind];
                let new = offers.into_iter().filter(|offer| taken.is_new(&offer.puzzle.position));
                if let Some(scarcest) = new.min_by_key(|offer| count_of(offer.grade, chosen))
                    && chosen.len() < self.each.into()
                {
                    taken.add(&scarcest.puzzle.position);
                    chosen.push(scarcest);
                    progress.inc(1);
                }
            }
        }
    }

    fn write(&self, by_kind: &[Vec<Graded>]) -> Result<(), Failure> {
        let in_turn: Vec<&Graded> =
            (0..self.each.into()).flat_map(|place: usize| by_kind.iter().map(move |kind| &kind[place])).collect();
        for (part, puzzles) in in_turn.chunks(PART).enumerate() {
            let mut text = String::new();
            for (Graded { puzzle, grade, .. }, number) in puzzles.iter().zip(part * PART + 1..) {
                writeln!(text, "rated-{number}\t{puzzle}\t{grade}").expect("a string takes any text");
            }
            let file = self.out.join(format!("rated-{}.tsv", part + 1));
            fs::write(&file, text)
                .map_err(|cause| Failure::Input(format!("cannot write {}: {cause}", file.display())))?;
        }
        Ok(())
    }
}

fn count_of(grade: usize, puzzles: &[Graded]) -> usize {
    puzzles.iter().filter(|graded| graded.grade == grade).count()
}

/// For each of the `wanted` kinds, two of one game's puzzles: a shortest, since easy ones are scarce, and any other.
fn search(mut dice: Dice, wanted: &[usize], taken: &Taken) -> Vec<(usize, Vec<Graded>)> {
    let positions = games::positions(&mut dice);
    let mut finds = Vec::new();
    for &kind in wanted {
        let new = positions.iter().filter(|position| taken.is_new(position));
        let mut puzzles: Vec<Puzzle> = new.filter_map(|&position| Puzzle::find(Kind::ALL[kind], position)).collect();
        puzzles.sort_by_cached_key(|puzzle| (Reverse(puzzle.solution.len()), dice.roll()));
        let shortest = puzzles.pop();
        let other = (!puzzles.is_empty()).then(|| puzzles.swap_remove(dice.below(puzzles.len())));
        finds.push((kind, shortest.into_iter().chain(other).map(|puzzle| Graded::new(puzzle, &mut dice)).collect()));
    }
    finds
}
