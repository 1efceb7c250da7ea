//! Plays games, finds the puzzles in them, and fills the set from those.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use rayon::prelude::*;
use tamarack_engine::lab::Dice;

use super::collection::Collection;
use super::games;
use super::grade::{Graded, lowest_grade};
use super::puzzle::{Kind, Puzzle};
use crate::Failure;

#[derive(Args)]
pub struct Mine {
    /// The file to write, once the set is complete
    #[arg(long, default_value = "puzzles/puzzles.tsv")]
    out: PathBuf,
    /// The puzzles in each kind's pack
    #[arg(long, default_value_t = 40, value_parser = value_parser!(u16).range(1..=1000))]
    pack: u16,
    /// The weeks of daily puzzles
    #[arg(long, default_value_t = 105, value_parser = value_parser!(u16).range(..=1000))]
    weeks: u16,
    /// How many games to search
    #[arg(long, default_value_t = 3000, value_parser = value_parser!(u64).range(1..=100_000))]
    games: u64,
    /// Decides the games and the simulated tries
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// A puzzle that is not yet graded.
struct Find {
    puzzle: Puzzle,
    game: u64,
    /// A random number, which gives its place in the queue and the dice for its grade.
    lot: u64,
}

impl Mine {
    pub fn run(&self) -> Result<(), Failure> {
        let unwritable = |cause: &str| Failure::Input(format!("cannot write {}: {cause}", self.out.display()));
        // Mining takes minutes, so the likely slips are caught first.
        if self.out.is_dir() {
            return Err(unwritable("it is a folder"));
        }
        if self.out.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
            return Err(unwritable("its folder does not exist"));
        }
        let mut collection = Collection::new(self.pack.into(), self.weeks.into());
        let finds = self.search();
        let found = finds.len();
        fill(&mut collection, finds);
        let summary = collection.summary();
        if collection.vacancies() > 0 {
            return Err(Failure::Input(format!(
                "--games {} is too few to fill the set:\n{}",
                self.games,
                summary.trim_end()
            )));
        }
        collection.sort_packs();
        fs::write(&self.out, collection.to_string()).map_err(|cause| unwritable(&cause.to_string()))?;
        Ok(writeln!(io::stdout(), "{summary}chosen from {found} puzzles in {} games", self.games)?)
    }

    fn search(&self) -> Vec<Find> {
        let progress = ProgressBar::new(self.games);
        let games = (0..self.games).into_par_iter().map(|game| self.search_game(game));
        let finds = games.inspect(|_| progress.inc(1)).flatten().collect();
        progress.finish_and_clear();
        finds
    }

    fn search_game(&self, game: u64) -> Vec<Find> {
        let mut dice = Dice::new(self.seed, game);
        let positions = games::positions(&mut dice).into_iter();
        let puzzles = positions.flat_map(|position| Kind::OF_PACKS.map(|kind| Puzzle::find(kind, position))).flatten();
        puzzles.map(|puzzle| Find { puzzle, game, lot: dice.roll() }).collect()
    }
}

/// Takes at most one puzzle from each game.
fn fill(collection: &mut Collection, mut finds: Vec<Find>) {
    // Easy ways home are scarce, so they go first, before others can use up their games or make near repeats of them.
    finds.sort_by_cached_key(|Find { puzzle, lot, .. }| {
        let is_scarce = puzzle.kind == Kind::Home && lowest_grade(puzzle) == 1;
        (!is_scarce, is_scarce.then_some(puzzle.solution.len()), *lot)
    });
    let (progress, mut used) = (ProgressBar::new(collection.vacancies() as u64), HashSet::new());
    for Find { puzzle, game, lot } in finds {
        if !used.contains(&game)
            && collection.may_want(&puzzle)
            && collection.accept(Graded::new(puzzle, &mut Dice::new(lot, 0)))
        {
            used.insert(game);
            progress.inc(1);
        }
    }
    progress.finish_and_clear();
}
