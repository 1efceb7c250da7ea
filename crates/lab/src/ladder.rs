//! The campers as a ladder: their list, and the matches that rate them.

use std::io::{self, Write};

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use tamarack_engine::lab::style;
use tamarack_engine::{Camper, Players};

use crate::Failure;
use crate::arena::player::{Allowance, Player};
use crate::arena::series::Series;
use crate::rating::Rating;

/// Prints one line for each camper.
pub fn list() -> Result<(), Failure> {
    for camper in Camper::all() {
        let level = camper.level().map_or("-".into(), |level| level.to_string());
        writeln!(io::stdout(), "{camper}\t{}\t{}\t{}\t{level}", camper.name(), camper.rating(), style(camper))?;
    }
    Ok(())
}

#[derive(Args)]
pub struct Ladder {
    /// The limit of the top three campers, like 50ms or 20000nodes
    #[arg(long, default_value = "200000nodes")]
    limit: Allowance,
    /// Each camper plays the one this far below. Only neighbours in duels get ratings
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=11))]
    apart: u8,
    /// The strongest camper that plays. The strongest take most of the time
    #[arg(long, default_value = "12")]
    up_to: Camper,
    #[command(flatten)]
    series: Series,
}

impl Ladder {
    pub fn run(&self) -> Result<(), Failure> {
        let campers = Camper::all().filter(|&camper| camper <= self.up_to);
        let pairs: Vec<(Camper, Camper)> = campers.clone().skip(self.apart.into()).zip(campers).collect();
        if pairs.is_empty() || self.series.players == Players::Solo {
            return Err(Failure::Input("these flags leave no two campers to play each other".into()));
        }
        self.series.start()?;
        let progress = ProgressBar::new(pairs.len() as u64 * self.series.games);
        let mut rating = (self.apart == 1 && self.series.players == Players::Two).then_some(Rating::FIRST);
        let report = |camper: Camper, rating: Option<Rating>, result: &str| {
            let rating = rating.map_or("-".into(), |rating| rating.to_string());
            progress.suspend(|| writeln!(io::stdout(), "{camper}\t{}\t{rating}\t{result}", camper.name()))
        };
        report(pairs[0].1, rating, "-")?;
        for (upper, lower) in pairs {
            let [challenger, rivals] = [upper, lower].map(|camper| Player::Camper(camper, self.limit));
            let (tally, _) = self.series.play(&challenger, &rivals, &progress)?;
            rating = rating.map(|below| below.next(tally.points()));
            report(upper, rating, &format!("against {lower} {tally}"))?;
        }
        progress.finish_and_clear();
        Ok(())
    }
}
