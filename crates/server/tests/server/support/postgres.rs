//! A real PostgreSQL, in a temporary folder and on a free port of loopback.

use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use rustix::process::Pid;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;
/// Its input closes however the tests end, even by a signal.
const CLEAN_UP: &str = r#"read -r _; "$0" stop -D "$1/data" -m immediate; rm -rf "$1""#;

pub struct Cluster {
    folder: PathBuf,
    port: u16,
    is_durable: bool,
    cleaner: Child,
}

impl Cluster {
    /// For the tests that leave it running.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Cluster> = LazyLock::new(Cluster::new);
        &SHARED
    }

    /// Without `fsync`, it outlives a crash of its own, though not one of the machine.
    pub fn new() -> Self {
        Self::make(false)
    }

    /// As a host would run it.
    #[allow(dead_code, reason = "the benchmark uses it")]
    pub fn durable() -> Self {
        Self::make(true)
    }

    fn make(is_durable: bool) -> Self {
        let folder = tempfile::tempdir().unwrap().keep();
        if is_root() {
            std::os::unix::fs::chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let mut cleaner = unprivileged(Path::new("sh"));
        cleaner.args(["-c", CLEAN_UP]).arg(program("pg_ctl")).arg(&folder).process_group(0);
        let cleaner = cleaner.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let cluster = Self { folder, port: free_port(), is_durable, cleaner };
        cluster.run("initdb", &["--no-sync", "--auth=trust", "--username=tamarack", "--encoding=UTF8", "--no-locale"]);
        cluster.start();
        cluster
    }

    pub fn address(&self) -> String {
        format!("postgres://tamarack:hush-hush@127.0.0.1:{}/postgres", self.port)
    }

    #[allow(dead_code, reason = "the benchmark uses it")]
    pub fn pid(&self) -> Pid {
        let file = std::fs::read_to_string(self.folder.join("data/postmaster.pid")).unwrap();
        Pid::from_raw(file.lines().next().unwrap().parse().unwrap()).unwrap()
    }

    pub fn start(&self) {
        let settings = format!("-h 127.0.0.1 -p {} -k '' -N 300 -c fsync={}", self.port, self.is_durable);
        self.run("pg_ctl", &["start", "--wait", "-o", &settings, "-l", self.folder.join("log").to_str().unwrap()]);
    }

    pub fn crash(&self) {
        self.run("pg_ctl", &["stop", "--wait", "-m", "immediate"]);
    }

    fn run(&self, name: &str, arguments: &[&str]) {
        let output = unprivileged(&program(name)).args(arguments).env("PGDATA", self.folder.join("data")).output();
        let output = output.expect("PostgreSQL is installed; need_postgres in scripts/tools.sh sees to that");
        let log = std::fs::read_to_string(self.folder.join("log")).unwrap_or_default();
        assert!(output.status.success(), "{name} failed: {}{log}", String::from_utf8_lossy(&output.stderr));
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Waiting closes its input.
        self.cleaner.wait().ok();
    }
}

/// It is below the ports that the system deals out, so no other test gets it while the cluster is down.
fn free_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| rand::random_range(20_000..30_000));
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

fn program(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("POSTGRES_BIN").unwrap_or_default()).join(name)
}

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

fn unprivileged(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir("/");
    if is_root() {
        command.uid(NOBODY).gid(NOBODY);
    }
    command
}
