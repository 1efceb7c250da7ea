//! The real program, on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Command, ExitStatus, Output, Stdio};
use std::thread::{self, JoinHandle};

use rustix::process::{Pid, Signal, kill_process};

use super::{Database, PATIENCE};

pub struct Program {
    child: Child,
    pub address: SocketAddr,
    /// What it printed as it started, up to the line that says who can join.
    pub greeting: String,
    log: Option<JoinHandle<String>>,
    _output: BufReader<ChildStdout>,
    /// Its proxy, which passes nothing on. So no notice can reach a real push service.
    _dead_end: TcpListener,
}

impl Program {
    pub fn start(database: &Database) -> Self {
        Self::start_at("127.0.0.1:0", database, &[])
    }

    pub fn start_at(listen: &str, database: &Database, flags: &[&str]) -> Self {
        let (mut command, dead_end) = command(database);
        command.args(["--listen", listen]).args(flags).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let errors = child.stderr.take().unwrap();
        let log = thread::spawn(|| std::io::read_to_string(errors).unwrap());
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let mut greeting = String::new();
        while !greeting.contains("can join") && !greeting.contains("can play") {
            if output.read_line(&mut greeting).unwrap() == 0 {
                panic!("it ended with {}: {}", child.wait().unwrap(), log.join().unwrap());
            }
        }
        let address = address_after("Listening at", &greeting);
        Self { child, address, greeting, log: Some(log), _output: output, _dead_end: dead_end }
    }

    /// For a command that ends by itself.
    pub fn run(database: &Database, arguments: &[&str]) -> Output {
        let (mut command, _dead_end) = command(database);
        command.args(arguments).output().unwrap()
    }

    pub fn metrics_address(&self) -> SocketAddr {
        address_after("The figures are at", &self.greeting)
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    /// Waits for its end, and returns its log too.
    pub fn stop(mut self, signal: Signal) -> (ExitStatus, String) {
        kill_process(self.pid(), signal).unwrap();
        (self.child.wait().unwrap(), self.log.take().unwrap().join().unwrap())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
        if let Some(log) = self.log.take().filter(|_| thread::panicking()) {
            eprintln!("The log of {}:\n{}", self.address, log.join().unwrap_or_default());
        }
    }
}

fn command(database: &Database) -> (Command, TcpListener) {
    let dead_end = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tamarack-server"));
    command.env_clear().env("HTTPS_PROXY", format!("http://{}", dead_end.local_addr().unwrap()));
    command.args(["--database", &database.argument]).stdin(Stdio::null());
    (command, dead_end)
}

fn address_after(words: &str, greeting: &str) -> SocketAddr {
    let line = greeting.lines().find(|line| line.starts_with(words)).unwrap();
    line.split('/').nth(2).unwrap().parse().unwrap()
}

/// The status and the body.
pub fn get(server: SocketAddr, path: &str) -> (u16, String) {
    let mut stream = TcpStream::connect(server).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: {server}\r\nConnection: close\r\n\r\n").as_bytes()).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    (head.split(' ').nth(1).unwrap().parse().unwrap(), body.to_owned())
}
