//! Opening and migrating the database, and noticing when it fails.

use std::fmt;
use std::fs::{self, DirBuilder, File};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Context;
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyPool, ConnectOptions, Connection, SqlSafeStr};
use tokio::sync::mpsc;
use url::Url;

use super::writer::{self, Pending};
use super::{Fault, PATIENCE};
use crate::metrics::Metrics;

const MIGRATIONS: [(&str, &str); 1] = [("tables", include_str!("../../migrations/1_tables.sql"))];
/// A commit is on the disk before it returns, and a name that is removed is overwritten.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;";

#[derive(Clone, Debug)]
pub enum Location {
    File(PathBuf),
    Postgres(Url),
}

impl FromStr for Location {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => {
                text.parse().map(Self::Postgres).map_err(|cause| format!("{cause}"))
            }
            Some(_) => Err("a database is a file, or a postgres:// address".to_owned()),
            None => Ok(Self::File(text.into())),
        }
    }
}

/// Without the password.
impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) => write!(formatter, "{}", path.display()),
            Self::Postgres(url) => {
                write!(formatter, "PostgreSQL at {}{}", url.host_str().unwrap_or_default(), url.path())
            }
        }
    }
}

#[derive(Clone)]
pub struct Store {
    pub(super) database: Arc<Database>,
    pub(super) to_writer: mpsc::UnboundedSender<Pending>,
}

pub(super) struct Database {
    pub location: Location,
    pub readers: AnyPool,
    pub writers: AnyPool,
    /// So that it does not answer its own doorbell.
    pub ringer: u64,
    /// That of the file when it was opened.
    inode: Option<u64>,
    is_failing: AtomicBool,
}

impl Store {
    /// Makes the database if need be, and brings it up to date.
    pub async fn open(location: &Location, metrics: &Metrics) -> anyhow::Result<Self> {
        let database = Arc::new(Database::open(location).await.with_context(|| format!("cannot open {location}"))?);
        let (to_writer, waiting) = mpsc::unbounded_channel();
        tokio::spawn(writer::run(database.clone(), waiting, metrics.commit_seconds.clone()));
        Ok(Self { database, to_writer })
    }

    /// Leaves a SQLite file whole, with no log beside it.
    pub async fn close(&self) {
        self.database.close().await;
    }

    /// The value of this name. The first process to ask makes it.
    pub async fn secret(&self, name: &str, fresh: &str) -> Result<String, Fault> {
        let statement = "INSERT INTO secrets (name, value) VALUES ($1, $2)
            ON CONFLICT (name) DO UPDATE SET name = excluded.name RETURNING value";
        let query = sqlx::query_scalar(statement).bind(name).bind(fresh);
        let values: Vec<String> = self.database.write(query.fetch_all(&self.database.writers)).await?;
        values.into_iter().next().ok_or(Fault)
    }
}

impl Database {
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        // Each begins with a connection of its own. A pool would try again and again, and only say that it timed out.
        let (readers, writers, inode) = match location {
            Location::File(path) => {
                let inode = make_private_file(path)?;
                let url = SqliteConnectOptions::new().filename(std::path::absolute(path)?).to_url_lossy();
                let mut first = options(&url)?.connect().await?;
                sqlx::raw_sql(SQLITE_SETTINGS).execute(&mut first).await?;
                first.close().await?;
                // SQLite has one writer at a time, and waiting in a pool is cheaper than waiting for its lock.
                let writers = sqlite_pool(1).connect_with(options(&url)?).await?;
                (sqlite_pool(2).connect_with(options(&url)?).await?, writers, Some(inode))
            }
            Location::Postgres(url) => {
                options(url)?.connect().await?;
                let pool = |size| AnyPoolOptions::new().max_connections(size).acquire_timeout(PATIENCE);
                (pool(6).connect_with(options(url)?).await?, pool(3).connect_with(options(url)?).await?, None)
            }
        };
        migrate(&writers).await?;
        let is_failing = AtomicBool::new(false);
        Ok(Self { location: location.clone(), readers, writers, ringer: rand::random(), inode, is_failing })
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }

    pub async fn read<T>(&self, work: impl Future<Output = sqlx::Result<T>>) -> Result<T, Fault> {
        match tokio::time::timeout(PATIENCE, work).await {
            Ok(Ok(value)) => Ok(value),
            // The process is stopping.
            Ok(Err(sqlx::Error::PoolClosed)) => Err(Fault),
            Ok(Err(cause)) => Err(self.fail(&cause)),
            Err(_) => Err(self.fail(&"it does not answer")),
        }
    }

    pub async fn write<T>(&self, work: impl Future<Output = sqlx::Result<T>>) -> Result<T, Fault> {
        // SQLite would go on writing to a file that has been deleted.
        if let Location::File(path) = &self.location
            && fs::metadata(path).ok().map(|file| file.ino()) != self.inode
        {
            return Err(self.fail(&"its file has been moved or deleted"));
        }
        let value = self.read(work).await?;
        if self.is_failing.swap(false, Ordering::Relaxed) {
            tracing::info!("the database works again");
        }
        Ok(value)
    }

    /// Logs only the first of a run of failures.
    fn fail(&self, cause: &dyn fmt::Display) -> Fault {
        if !self.is_failing.swap(true, Ordering::Relaxed) {
            tracing::error!("the database has failed: {cause}");
        }
        Fault
    }
}

fn options(url: &Url) -> sqlx::Result<AnyConnectOptions> {
    Ok(AnyConnectOptions::from_url(url)?.disable_statement_logging())
}

fn sqlite_pool(size: u32) -> AnyPoolOptions {
    let pool = AnyPoolOptions::new().max_connections(size).acquire_timeout(PATIENCE);
    pool.test_before_acquire(false).idle_timeout(None).max_lifetime(None).after_connect(|connection, _| {
        Box::pin(async move { sqlx::raw_sql(SQLITE_SETTINGS).execute(connection).await.and(Ok(())) })
    })
}

/// Only its owner may read it. Returns its inode.
fn make_private_file(path: &Path) -> std::io::Result<u64> {
    if let Some(folder) = path.parent() {
        DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    }
    // Closing a file would drop the locks that SQLite holds on it in this process.
    if !path.try_exists()? {
        File::options().append(true).create(true).mode(0o600).open(path)?;
    }
    Ok(fs::metadata(path)?.ino())
}

async fn migrate(pool: &AnyPool) -> sqlx::Result<()> {
    let migration = |((name, sql), version): ((&'static str, &'static str), i64)| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    let mut migrator = Migrator::with_migrations(MIGRATIONS.into_iter().zip(1..).map(migration).collect());
    // A newer build may have added to it.
    migrator.set_ignore_missing(true);
    Ok(migrator.run(pool).await?)
}
