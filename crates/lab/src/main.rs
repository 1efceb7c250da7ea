//! The engine on the command line: checks rules, plays moves, and measures and trains the campers.

mod arena;
mod bench;
mod ladder;
mod lines;
mod puzzles;
mod questions;
mod rating;
mod review;
mod train;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use arena::Arena;
use arena::spoiler::Spoiler;
use bench::Bench;
use ladder::Ladder;
use puzzles::{Mine, MineRated};
use questions::{Analyse, Best, Perft, RuleFlags};
use review::{Accuracy, Audit, Costs, Reviews};
use train::Train;

/// Chinese checkers on the command line.
///
/// moves, judge, best, analyse and perft read lines of `POSITION` or `POSITION ; MOVES` from standard input, and answer each
/// with one line. The two-player start, and a first move:
///
/// 3/33/333/3333/............./............/.........../........../........./........../.........../............/............./0000/000/00/0 0 0 ; N1-M5
#[derive(Parser)]
#[command(version)]
struct Lab {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Prints the legal moves
    Moves(RuleFlags),
    /// Prints the result: playing, win SEAT, win SEAT SEAT for a team, places SEAT..., draw or illegal K
    Judge(RuleFlags),
    /// Prints a camper's move
    Best(Best),
    /// Prints the best moves with their leads, as MOVE LEAD MOVE LEAD ...
    Analyse(Analyse),
    /// Prints the leaf counts of the move tree
    Perft(Perft),
    /// Lists the campers: number, name, rating, style and level
    Campers,
    /// Plays each camper against the one below, and rates them
    Ladder(Ladder),
    /// Plays a match, and reports the challenger's wins
    Arena(Arena),
    /// Plays a parker against campers under random rules, and prints the games that it wins or draws
    Spoiler(Spoiler),
    /// Searches fixed positions, and reports the nodes and their rate
    Bench(Bench),
    /// Plants a mistake in games of Hard's, and reports how often the review finds it
    Audit(Audit),
    /// Reviews duels of each camper, and reports its accuracy
    Accuracy(Accuracy),
    /// Reviews games between mixed campers, and reports how well costs and chances foretell their ends
    Reviews(Reviews),
    /// Reports what poor moves cost, by the review and in games that are played out from them
    Costs(Costs),
    /// Lists the puzzles of the packs and the calendar: id, kind, par, position and one solution
    Puzzles,
    /// Mines the puzzles of the packs and the calendar from campers' games
    Mine(Mine),
    /// Mines the rated puzzles from campers' games
    MineRated(MineRated),
    /// Learns Hard's weights by self-play
    Train(Train),
}

/// Why a command stopped early.
enum Failure {
    /// Something that the user gave cannot be used, for this reason.
    Input(String),
    /// An answer could not be written.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        Self::Output(cause)
    }
}

fn main() -> ExitCode {
    let done = match Lab::parse().command {
        Command::Moves(flags) => lines::answer_each(flags.rules(), questions::moves),
        Command::Judge(flags) => lines::answer_each(flags.rules(), |record| Ok(questions::judge(record))),
        Command::Best(best) => lines::answer_each(best.flags.rules(), |record| best.answer(record)),
        Command::Analyse(analyse) => lines::answer_each(analyse.flags.rules(), |record| analyse.answer(record)),
        Command::Perft(perft) => lines::answer_each(perft.flags.rules(), |record| perft.answer(record)),
        Command::Campers => ladder::list(),
        Command::Ladder(ladder) => ladder.run(),
        Command::Arena(arena) => arena.run(),
        Command::Spoiler(spoiler) => spoiler.run(),
        Command::Bench(bench) => bench.run(),
        Command::Audit(audit) => audit.run(),
        Command::Accuracy(accuracy) => accuracy.run(),
        Command::Reviews(reviews) => reviews.run(),
        Command::Costs(costs) => costs.run(),
        Command::Puzzles => puzzles::list(),
        Command::Mine(mine) => mine.run(),
        Command::MineRated(mine) => mine.run(),
        Command::Train(train) => train.run(),
    };
    let (message, status) = match done {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has all it wants, as with `| head`.
        Err(Failure::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(cause)) => (format!("cannot write: {cause}"), 1),
        Err(Failure::Input(cause)) => (cause, 2),
    };
    // Unlike `eprintln!`, this does not panic if nobody reads the message.
    let _ = io::Write::write_all(&mut io::stderr(), format!("error: {message}\n").as_bytes());
    ExitCode::from(status)
}
