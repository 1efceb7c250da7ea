//! Camps on one database, with a clock and a push service of the test's own. They do no chore unless asked.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::http::{Request, StatusCode};
use futures_util::future::LocalBoxFuture;
use parking_lot::Mutex;
use tamarack_protocol::TableId;
use tamarack_server::camp::{Camp, Config};
use tamarack_server::limits::{Limits, quota};
use tamarack_server::metrics::Metrics;
use tamarack_server::referee::Sitting;
use tamarack_server::store::Store;

use super::{Database, SECOND};

pub struct Lake {
    pub database: Database,
    pub notices: Arc<Mutex<Vec<Request<Vec<u8>>>>>,
    /// What the push service answers.
    pub push_status: Arc<Mutex<Option<StatusCode>>>,
    wall: Arc<AtomicU64>,
}

/// As usual, but for the rate of messages.
pub fn unlimited() -> Limits {
    Limits { messages: quota(1_000_000, Duration::from_millis(1)), ..Limits::default() }
}

/// Boxed, or every test that awaits it would compile it anew.
fn open(config: Config) -> LocalBoxFuture<'static, anyhow::Result<Arc<Camp>>> {
    Box::pin(Camp::open(config))
}

impl Lake {
    pub fn on(database: Database) -> Self {
        Self {
            database,
            notices: Arc::default(),
            push_status: Arc::new(Mutex::new(Some(StatusCode::CREATED))),
            wall: Arc::new(AtomicU64::new(1_800_000_000_000)),
        }
    }

    pub fn on_sqlite() -> Self {
        Self::on(Database::sqlite())
    }

    /// Its play time runs already.
    pub async fn camp(&self) -> Arc<Camp> {
        let camp = self.camp_with(unlimited()).await;
        self.pass(4 * SECOND, &[&camp]).await;
        camp
    }

    /// Two processes that know of each other. No doorbell rings between them.
    pub async fn two_camps(&self) -> [Arc<Camp>; 2] {
        let camps = [self.camp_with(unlimited()).await, self.camp_with(unlimited()).await];
        self.pass(4 * SECOND, &camps.each_ref()).await;
        camps
    }

    /// It has only just started.
    pub async fn camp_with(&self, limits: Limits) -> Arc<Camp> {
        let wall = self.wall.clone();
        let notices = self.notices.clone();
        let push_status = self.push_status.clone();
        let config = Config {
            database: self.database.location(),
            address: None,
            limits,
            clock: Arc::new(move || wall.load(Ordering::Relaxed)),
            http_sender: Arc::new(move |request| {
                notices.lock().push(request);
                *push_status.lock()
            }),
        };
        open(config).await.unwrap()
    }

    /// Time in which no process beats.
    pub fn stand_still(&self, ms: u64) {
        self.wall.fetch_add(ms, Ordering::Relaxed);
    }

    /// Whole seconds, in which these beat.
    pub async fn pass(&self, ms: u64, camps: &[&Arc<Camp>]) {
        for _ in 0..ms / SECOND {
            self.stand_still(SECOND);
            for camp in camps {
                camp.beat().await.unwrap();
            }
        }
    }

    /// More time than beats could pass in a test. Another process has kept it, and the camp learns it from that.
    pub async fn leap(&self, ms: u64, camp: &Arc<Camp>) {
        let store = self.store().await;
        let (process, _) = store.add_process().await.unwrap();
        store.beat(process, camp.now().play + ms, 0).await.unwrap();
        self.stand_still(ms);
        camp.beat().await.unwrap();
    }

    pub async fn store(&self) -> Store {
        Store::open(&self.database.location(), &Metrics::default()).await.unwrap()
    }

    pub async fn stored(&self, table: TableId) -> Option<Sitting> {
        let states = self.database.texts(&format!("SELECT state FROM tables WHERE id = '{table}'")).await;
        states.first().map(|state| Sitting::from_json(state).unwrap())
    }
}
