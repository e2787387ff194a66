//! The database. One set of statements runs on both SQLite and PostgreSQL.
//!
//! A writer locks its player, then the name, then tallies in order, so writers cannot deadlock.

mod bests;
mod bucket;
mod connect;
mod entries;
mod ladder;
mod migrate;
mod names;
mod ranks;
mod remove;
mod rulesets;

use serde::de::DeserializeOwned;
use sqlx::{Any, AnyPool};

pub(crate) use entries::Insertion;
pub(crate) use ladder::{Ladder, Paging, Scope};

use crate::api::{ErrorCode, Failure};

type Transaction = sqlx::Transaction<'static, Any>;

/// A board's database, with its schema up to date. Clones share their connections.
#[derive(Clone)]
pub struct Database {
    dialect: Dialect,
    readers: AnyPool,
    /// A separate pool, so that a queue of writers never keeps a reader waiting.
    writers: AnyPool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Sqlite,
    Postgres,
}

/// It never repeats the database's address, which may hold a password.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct DatabaseError(String);

impl From<sqlx::Error> for DatabaseError {
    fn from(error: sqlx::Error) -> Self {
        Self(error.to_string())
    }
}

impl From<DatabaseError> for Failure {
    fn from(error: DatabaseError) -> Self {
        tracing::error!(%error, "the database failed");
        ErrorCode::Unavailable.because("The board cannot reach its database. Try again later.")
    }
}

impl Dialect {
    fn begin_writing(self) -> &'static str {
        match self {
            // A transaction that asks for the lock later fails instead of waiting for it.
            Self::Sqlite => "BEGIN IMMEDIATE",
            Self::Postgres => "BEGIN ISOLATION LEVEL READ COMMITTED",
        }
    }
}

impl Database {
    async fn write(&self) -> sqlx::Result<Transaction> {
        self.writers.begin_with(self.dialect.begin_writing()).await
    }

    /// Its statements all see the same moment, so that ranks agree with the rows beside them.
    async fn snapshot(&self) -> sqlx::Result<Transaction> {
        let begin = match self.dialect {
            Dialect::Sqlite => "BEGIN",
            Dialect::Postgres => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        };
        self.readers.begin_with(begin).await
    }

    pub(crate) async fn ping(&self) -> Result<(), DatabaseError> {
        sqlx::query("SELECT version FROM migrations").fetch_optional(&self.readers).await?;
        Ok(())
    }

    /// Waits for the work in hand.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, DatabaseError> {
    serde_json::from_str(text)
        .map_err(|error| DatabaseError(format!("a stored entry is damaged: {error}")))
}
