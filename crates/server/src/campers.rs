//! The threads on which campers think. They give way to everything else, so a busy pool delays only its own tables.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use parking_lot::Mutex;
use rayon_core::{ThreadPool, ThreadPoolBuilder};
use tamarack_engine::{Limit, Move, Net, Thinker};
use tokio::sync::oneshot;

use crate::referee::CampersTurn;

/// The strength at which Hard is rated. A limit in nodes makes a camper as strong on a busy server as on an idle one.
const NODES: u64 = 200_000;

pub struct Campers {
    threads: ThreadPool,
    nets: Mutex<HashMap<&'static str, Arc<Net>>>,
    waiting: AtomicUsize,
    most_waiting: usize,
}

impl Campers {
    /// They get all the cores but one.
    pub fn new(most_waiting_per_thread: usize) -> anyhow::Result<Self> {
        let count = thread::available_parallelism().map_or(1, |cores| cores.get() - 1).max(1);
        let threads = ThreadPoolBuilder::new()
            .num_threads(count)
            .thread_name(|_| "camper".to_owned())
            .start_handler(|_| give_way())
            .panic_handler(|_| tracing::error!("a camper has failed"))
            .build()?;
        Ok(Self {
            threads,
            nets: Mutex::default(),
            waiting: AtomicUsize::new(0),
            most_waiting: count * most_waiting_per_thread,
        })
    }

    /// Whether no more should be seated. Those who have a seat play on at full strength, however long they wait.
    pub fn are_busy(&self) -> bool {
        self.waiting.load(Ordering::Relaxed) >= self.most_waiting
    }

    pub async fn choose(&self, CampersTurn { camper, board, .. }: CampersTurn) -> Option<Move> {
        let net = self.nets.lock().entry(Net::name_for(&board)).or_insert_with(|| Net::built_in(&board).into()).clone();
        let (answer, answered) = oneshot::channel();
        self.waiting.fetch_add(1, Ordering::Relaxed);
        self.threads.spawn_fifo(move || {
            answer.send(Thinker::new(camper, &board, rand::random()).think(Limit::Nodes(NODES), Some(&net))).ok();
        });
        let chosen = answered.await.ok().flatten();
        self.waiting.fetch_sub(1, Ordering::Relaxed);
        chosen
    }
}

/// Only on Linux does a priority belong to one thread.
fn give_way() {
    if cfg!(target_os = "linux") {
        rustix::process::nice(10).ok();
    }
}
