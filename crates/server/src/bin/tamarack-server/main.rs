//! The server as one file, with the site inside.

mod arguments;
mod serving;

use std::process::ExitCode;

use anyhow::ensure;
use clap::{CommandFactory, FromArgMatches};
use tamarack_server::store::{self, Location};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::arguments::{Arguments, Command};

/// `scripts/build` names the site that it has put inside. Another name also makes Cargo embed the new files.
const BUILD: &str = match option_env!("TAMARACK_SITE") {
    Some(site) => site,
    None => "without a site",
};

/// With the system's, a tenth of the time went to allocating.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> ExitCode {
    let matches = Arguments::command().version(BUILD).get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|fault| fault.exit());
    start_log();
    match run(arguments).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("error: {fault:#}");
            ExitCode::FAILURE
        }
    }
}

/// It has the server's own lines alone, since a library's might quote what a player has sent.
fn start_log() {
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    tracing_subscriber::registry().with(lines).with(Targets::new().with_target("tamarack_server", Level::INFO)).init();
}

async fn run(arguments: Arguments) -> anyhow::Result<()> {
    let database = arguments.database()?;
    let target = match arguments.command {
        None => return serving::serve(arguments.serving, database).await,
        Some(Command::CopyTo { target }) => target,
        Some(Command::Backup { file }) => {
            ensure!(!file.try_exists()?, "{} exists already, and was left as it is", file.display());
            Location::File(file)
        }
    };
    let tables = store::copy(&database, &target).await?;
    println!("Tables copied from {database} to {target}: {tables}");
    Ok(())
}
