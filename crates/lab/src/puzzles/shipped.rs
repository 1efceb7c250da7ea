//! The puzzles that the game ships with.

use std::io::{self, Write};

use tamarack_engine::Position;

use crate::Failure;

const PACKS_AND_DAYS: &str = include_str!("../../../../puzzles/puzzles.tsv");

/// Prints the packs and the calendar without their last column, the grade.
pub fn list() -> Result<(), Failure> {
    for (columns, _grade) in PACKS_AND_DAYS.lines().filter_map(|line| line.rsplit_once('\t')) {
        writeln!(io::stdout(), "{columns}")?;
    }
    Ok(())
}

pub fn positions() -> impl Iterator<Item = Position> {
    PACKS_AND_DAYS.lines().filter_map(|line| line.split('\t').nth(3)?.parse().ok())
}
