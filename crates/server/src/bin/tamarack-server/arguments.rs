//! The command line.

use std::net::{IpAddr, SocketAddr};

use anyhow::Context;
use clap::{Args, Parser, Subcommand};
use ipnet::IpNet;
use tamarack_server::limits::Limits;
use tamarack_server::store::Location;
use tamarack_server::web::web_address;
use url::Url;

/// Serves Tamarack Lake Chinese Checkers, and referees and keeps its online games.
#[derive(Parser)]
#[command(name = "tamarack-server")]
pub struct Arguments {
    /// A SQLite file, or a postgres:// address [default: a file in your data folder]
    #[arg(long, global = true, env = "TAMARACK_DATABASE", hide_env_values = true, value_name = "FILE|URL")]
    database: Option<Location>,
    #[command(flatten)]
    pub serving: Serving,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args)]
pub struct Serving {
    /// Where to listen. 0.0.0.0:8080 lets in the other devices on your network
    #[arg(long, default_value = "127.0.0.1:8080", value_name = "IP:PORT")]
    pub listen: SocketAddr,
    /// The address under which players reach this server, such as https://play.example.com
    #[arg(long, value_parser = web_address, value_name = "URL")]
    pub public_address: Option<Url>,
    /// A proxy whose X-Forwarded-For is believed. It can be repeated
    #[arg(long, value_parser = network, value_name = "IP|NETWORK")]
    pub trust_proxy: Vec<IpNet>,
    /// Another site whose copy of the game may connect. It can be repeated
    #[arg(long, value_parser = web_address, value_name = "URL")]
    pub allow_origin: Vec<Url>,
    /// Where to serve /metrics for Prometheus, such as 127.0.0.1:9090. Keep it private
    #[arg(long, value_name = "IP:PORT")]
    pub metrics: Option<SocketAddr>,
    /// How many sockets may be open
    #[arg(long, default_value_t = Limits::default().connections, value_name = "NUMBER")]
    pub max_connections: usize,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write a backup of the database to a new SQLite file. The server can go on running
    Backup { file: std::path::PathBuf },
    /// Copy the database into an empty one, such as a SQLite file into PostgreSQL. Stop the server first
    CopyTo {
        #[arg(value_name = "FILE|URL")]
        target: Location,
    },
}

impl Arguments {
    pub fn database(&self) -> anyhow::Result<Location> {
        let usual = || Some(Location::File(dirs::data_dir()?.join("tamarack").join("tables.sqlite")));
        self.database.clone().or_else(usual).context("you have no data folder, so name a file with --database")
    }
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let single = || text.parse::<IpAddr>().map(IpNet::from);
    text.parse().or_else(|_| single()).or(Err("a proxy is an IP address, or a network such as 10.0.0.0/8"))
}
