//! Many duels at once, each with a move every two seconds, until the crowd is dropped.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tamarack_protocol::TableId;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::duel::Duel;
use crate::support::PATIENCE;

pub const PACE: Duration = Duration::from_secs(2);
/// How many duels are being set up at any time.
const ARRIVING: usize = 200;
/// About what the page waits between its tries.
const RETRY: Duration = Duration::from_secs(1);

pub struct Crowd {
    shared: Arc<Shared>,
    duels: JoinSet<()>,
}

struct Shared {
    servers: Vec<SocketAddr>,
    door: Semaphore,
    /// How often a duel has begun to play, or to play again.
    arrivals: AtomicUsize,
    /// Each move's time to the other player.
    waits: Mutex<Vec<Duration>>,
}

impl Crowd {
    /// Returns once all are playing.
    pub async fn gather(servers: Vec<SocketAddr>, duels: usize) -> Self {
        let door = Semaphore::new(ARRIVING);
        let shared = Arc::new(Shared { servers, door, arrivals: AtomicUsize::new(0), waits: Mutex::default() });
        let mut crowd = Self { duels: (0..duels).map(|number| play(shared.clone(), number)).collect(), shared };
        crowd.wait_for_arrivals(duels).await;
        sleep(2 * PACE).await;
        crowd
    }

    pub fn players(&self) -> usize {
        2 * self.duels.len()
    }

    pub fn arrivals(&self) -> usize {
        self.shared.arrivals.load(Ordering::Relaxed)
    }

    pub async fn wait_for_arrivals(&mut self, count: usize) {
        let began = Instant::now();
        while self.arrivals() < count {
            assert!(self.duels.try_join_next().is_none(), "a duel has failed");
            assert!(began.elapsed() < PATIENCE, "only {} of {count} have arrived", self.arrivals());
            sleep(Duration::from_millis(20)).await;
        }
    }

    /// Those since the last call.
    pub fn take_waits(&self) -> Vec<Duration> {
        std::mem::take(&mut self.shared.waits.lock())
    }

    /// Waits until its sockets are closed.
    pub async fn disperse(mut self) {
        self.duels.shutdown().await;
    }
}

async fn play(shared: Arc<Shared>, number: usize) {
    let mut duel = arrive(&shared, number).await.expect("a duel can be set up");
    let table = duel.table_id();
    loop {
        shared.arrivals.fetch_add(1, Ordering::Relaxed);
        let mut due_at = Instant::now() + PACE.mul_f64(rand::random());
        sleep_until(due_at).await;
        while let Ok(wait) = duel.make_move().await {
            shared.waits.lock().push(wait);
            due_at += PACE;
            sleep_until(due_at).await;
        }
        drop(duel);
        duel = loop {
            match come_back(&shared, number, table).await {
                Ok(duel) => break duel,
                Err(_) => sleep(RETRY).await,
            }
        };
    }
}

/// It hurries to some point of its game, since a longer game costs more to store and to send.
async fn arrive(shared: &Shared, number: usize) -> anyhow::Result<Duel> {
    let _admitted = shared.door.acquire().await?;
    let mut duel = Duel::begin(&shared.servers, number).await?;
    for _ in 0..rand::random_range(0..duel.length()) {
        duel.make_move().await?;
    }
    Ok(duel)
}

/// It is playing again once a move has gone through.
async fn come_back(shared: &Shared, number: usize, table: TableId) -> anyhow::Result<Duel> {
    let mut duel = Duel::resume(&shared.servers, number, table).await?;
    duel.make_move().await?;
    Ok(duel)
}
