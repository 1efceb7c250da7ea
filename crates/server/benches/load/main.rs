//! Plays real games against the real server, and prints what they cost. `scripts/bench-server` runs it.

mod crowd;
mod duel;
mod figures;
mod games;
mod measures;
mod player;
#[allow(dead_code, reason = "the tests use the rest")]
mod support;

use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Arguments {
    /// What to measure [default: everything]
    measures: Vec<Measure>,
    #[arg(long, default_value_t = 5000)]
    duels: usize,
    /// How long each figure is measured for
    #[arg(long, default_value_t = 20)]
    seconds: u64,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Measure {
    /// Duels on SQLite, and then a crash after which everybody comes back at once
    Duels,
    /// Duels beside a hundred tables of Hard
    Campers,
    /// Duels on a database with a million finished games
    Million,
    /// Memory after many short games
    Churn,
    /// Duels on PostgreSQL, through one process and through two
    Postgres,
}

/// One thread, so that the server has the other cores.
#[tokio::main(flavor = "current_thread")]
async fn main() {
    let Arguments { measures, duels, seconds, .. } = Arguments::parse();
    let load = measures::Load { duels, seconds };
    for measure in if measures.is_empty() { Measure::value_variants() } else { &measures } {
        match measure {
            Measure::Duels => measures::duels(load).await,
            Measure::Campers => measures::campers(load).await,
            Measure::Million => measures::million(load).await,
            Measure::Churn => measures::churn().await,
            Measure::Postgres => measures::postgres(load).await,
        }
    }
}
