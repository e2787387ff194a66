use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection, Executor};

use super::{Database, DatabaseError, Dialect, migrate};

const TIMEOUT: Duration = Duration::from_secs(10);
const READERS: u32 = 6;
const POSTGRES_WRITERS: u32 = 4;

impl Database {
    /// Opens `postgres://…` or `sqlite:PATH`, whose file is made if it is missing, and migrates it.
    pub async fn open(url: &str) -> Result<Self, DatabaseError> {
        sqlx::any::install_default_drivers();
        let (dialect, options) = parse(url)?;
        // A pool would hide why it cannot connect behind a time-out.
        let connection = tokio::time::timeout(TIMEOUT, options.connect()).await;
        let mut connection =
            connection.map_err(|_| DatabaseError("it does not answer".into()))??;
        if dialect == Dialect::Sqlite {
            use_write_ahead_log(&mut connection).await?;
        }
        migrate::run(&mut connection, dialect).await?;
        connection.close().await?;

        let writers = if dialect == Dialect::Sqlite { 1 } else { POSTGRES_WRITERS };
        Ok(Self {
            dialect,
            readers: pool(dialect, &options, READERS),
            writers: pool(dialect, &options, writers),
        })
    }
}

fn parse(url: &str) -> Result<(Dialect, AnyConnectOptions), DatabaseError> {
    let wrong = |problem: &str| Err(DatabaseError(problem.into()));
    match url.split_once(':') {
        Some(("postgres" | "postgresql", _)) => Ok((Dialect::Postgres, url.parse()?)),
        Some(("sqlite", path)) => {
            let path = path.strip_prefix("//").unwrap_or(path);
            let path = path.strip_suffix("?mode=rwc").unwrap_or(path);
            if matches!(path, "" | ":memory:") {
                return wrong("SQLite needs a file, as in sqlite:board.sqlite3");
            }
            let path = utf8_percent_encode(path, NON_ALPHANUMERIC);
            Ok((Dialect::Sqlite, format!("sqlite:{path}?mode=rwc").parse()?))
        }
        _ => wrong("its address must begin with postgres:// or sqlite:"),
    }
}

/// When two instances make this change at once, SQLite fails one instead of letting it wait.
async fn use_write_ahead_log(connection: &mut AnyConnection) -> sqlx::Result<()> {
    const SQLITE_BUSY: &str = "5";
    let deadline = tokio::time::Instant::now() + TIMEOUT;
    loop {
        match connection.execute("PRAGMA journal_mode = WAL").await {
            Err(sqlx::Error::Database(error))
                if error.code().as_deref() == Some(SQLITE_BUSY)
                    && tokio::time::Instant::now() < deadline =>
            {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
            outcome => return outcome.map(drop),
        }
    }
}

fn pool(dialect: Dialect, options: &AnyConnectOptions, size: u32) -> AnyPool {
    let settings = match dialect {
        // An answer promises that its entry survives even a power cut. On macOS a plain fsync
        // leaves the data in the drive's cache.
        Dialect::Sqlite => "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
        // An instance that freezes must not keep the others out of the rows that it has locked.
        Dialect::Postgres => {
            "SET idle_in_transaction_session_timeout = '10s'; SET statement_timeout = '30s'"
        }
    };
    AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(TIMEOUT)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(settings).await.map(drop) })
        })
        .connect_lazy_with(options.clone())
}
