//! Hard's speed, and a node count that shows whether a change altered the search.

use std::io::{self, Write};

use clap::{Args, value_parser};
use cpu_time::ThreadTime;
use tamarack_engine::lab::hard;
use tamarack_engine::{Limit, Net, Record, Rules};

use crate::Failure;

const POSITIONS: &str = include_str!("../bench.txt");

#[derive(Args)]
pub struct Bench {
    /// How many moves ahead to search
    #[arg(long, default_value_t = 12, value_parser = value_parser!(u32).range(1..=24))]
    depth: u32,
}

impl Bench {
    pub fn run(&self) -> Result<(), Failure> {
        let (mut output, mut nodes, start) = (io::stdout(), 0, ThreadTime::now());
        for line in POSITIONS.lines() {
            let game = Record::parse(line, Rules::default()).ok().and_then(|record| record.replay().ok());
            let game = game.expect("the positions are valid");
            let choice = hard(&game, 0, Limit::Depth(self.depth), &Net::built_in(&game));
            let (choice, players) = (choice.expect("the games are under way"), game.position().players().count());
            writeln!(
                output,
                "players {players}, {} hops: {} after {} nodes",
                game.rules().hops,
                choice.best,
                choice.nodes
            )?;
            nodes += choice.nodes;
        }
        Ok(writeln!(output, "{nodes} nodes, {:.0} per second", nodes as f64 / start.elapsed().as_secs_f64())?)
    }
}
