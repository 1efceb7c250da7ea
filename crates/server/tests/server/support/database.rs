//! An empty database for one test.

use std::path::PathBuf;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tamarack_server::store::Location;
use tempfile::TempDir;

use super::postgres::Cluster;

pub struct Database {
    /// As `--database` takes it.
    pub argument: String,
    _folder: Option<TempDir>,
}

impl Database {
    /// Its file does not exist yet.
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { argument: folder.path().join("tables.sqlite").display().to_string(), _folder: Some(folder) }
    }

    pub async fn postgres() -> Self {
        Self::in_cluster(Cluster::shared()).await
    }

    /// It is a schema of its own, which takes far less time to make than a database.
    pub async fn in_cluster(cluster: &Cluster) -> Self {
        let schema = format!("test_{}", rand::random::<u64>());
        let options = format!("options=-c%20search_path%3D{schema}&application_name={schema}");
        let database = Self { argument: format!("{}?{options}", cluster.address()), _folder: None };
        database.execute(&format!("CREATE SCHEMA {schema}")).await;
        database
    }

    pub fn location(&self) -> Location {
        self.argument.parse().unwrap()
    }

    pub fn file(&self) -> PathBuf {
        self.argument.clone().into()
    }

    pub async fn execute(&self, statement: &str) {
        sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut self.connect().await).await.unwrap();
    }

    /// The first column of each row.
    pub async fn texts(&self, query: &str) -> Vec<String> {
        sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(&mut self.connect().await).await.unwrap()
    }

    async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        let scheme = if matches!(self.location(), Location::File(_)) { "sqlite://" } else { "" };
        AnyConnection::connect(&format!("{scheme}{}", self.argument)).await.unwrap()
    }
}
