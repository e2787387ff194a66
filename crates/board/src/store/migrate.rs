//! Schema migrations. `sqlx::migrate` does not fit: it takes no lock on SQLite, cannot run Rust in
//! a migration, and does not use the table `migrations`, from which a release reads the version.

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use super::{DatabaseError, Dialect, names};

/// The schema's version is how many of these have been applied. Add to the list; never edit it.
/// They are written for PostgreSQL, and `translate` knows where SQLite differs.
const MIGRATIONS: [&str; 2] = [
    include_str!("../../migrations/0001_first.sql"),
    include_str!("../../migrations/0002_likenesses.sql"),
];
/// The migration whose new table has to be filled by Rust code.
const LIKENESSES: i64 = 2;

/// One transaction, under a lock, so that of instances which start at once only the first acts.
pub(super) async fn run(
    connection: &mut AnyConnection,
    dialect: Dialect,
) -> Result<(), DatabaseError> {
    let mut transaction = connection.begin_with(dialect.begin_writing()).await?;
    if dialect == Dialect::Postgres {
        transaction.execute("SELECT 1 FROM pg_advisory_xact_lock(hashtext('bonecrown'))").await?;
    }
    transaction
        .execute("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)")
        .await?;
    let applied: i64 =
        sqlx::query_scalar("SELECT COUNT(*) FROM migrations").fetch_one(&mut *transaction).await?;
    if applied as usize > MIGRATIONS.len() {
        return Err(DatabaseError("it was migrated by a newer version of Bonecrown".into()));
    }
    for (version, migration) in (1i64..).zip(MIGRATIONS).skip(applied as usize) {
        transaction.execute(AssertSqlSafe(translate(migration, dialect))).await?;
        if version == LIKENESSES {
            names::fill_likenesses(&mut transaction).await?;
        }
        let note = sqlx::query("INSERT INTO migrations VALUES ($1)").bind(version);
        note.execute(&mut *transaction).await?;
        tracing::info!(version, "migrating");
    }
    Ok(transaction.commit().await?)
}

fn translate(migration: &str, dialect: Dialect) -> String {
    match dialect {
        Dialect::Postgres => migration.into(),
        Dialect::Sqlite => migration
            .replace("BIGINT GENERATED ALWAYS AS IDENTITY", "INTEGER")
            .replace("BYTEA", "BLOB"),
    }
}
