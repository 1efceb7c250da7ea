//! Matches between players, to measure every claim about strength.

mod manner;
pub mod player;
mod scripted;
pub mod series;
pub mod spoiler;
pub mod tally;

use std::io::{self, Write};

use clap::Args;
use indicatif::ProgressBar;

use crate::Failure;
use player::Player;
use series::Series;

#[derive(Args)]
#[command(after_help = player::HELP)]
pub struct Arena {
    /// The player whose score is reported
    challenger: Player,
    /// The player of every other seat
    #[arg(default_value = "medium")]
    rivals: Player,
    #[command(flatten)]
    series: Series,
}

impl Arena {
    pub fn run(&self) -> Result<(), Failure> {
        for player in [&self.challenger, &self.rivals] {
            for warning in player.warnings(&self.series.start()?) {
                // A warning that nobody can read is no reason to stop.
                let _ = writeln!(io::stderr(), "warning: {warning}");
            }
        }
        let progress = ProgressBar::new(self.series.games);
        let (tally, manner) = self.series.play(&self.challenger, &self.rivals, &progress)?;
        progress.finish_and_clear();
        Ok(writeln!(io::stdout(), "{tally}\n{manner}")?)
    }
}
