//! Comparing a database with its backup, and copying the rows that have changed.

use anyhow::ensure;
use rusqlite::{OptionalExtension, Row, params};
use serde::de::IgnoredAny;

use super::Database;
use super::database::UPSERT;

/// How many rows are compared to decide whether a backup belongs to this database.
const ROWS_COMPARED: u32 = 64;
const ROWS: &str = "SELECT rowid, collection, id, sequence, body FROM records";

struct Record {
    row: i64,
    key: (String, u32, u32),
    body: String,
}

impl Record {
    fn of(row: &Row) -> rusqlite::Result<Self> {
        let (row, collection, id, sequence, body) = row.try_into()?;
        Ok(Self { row, key: (collection, id, sequence), body })
    }
}

/// The rows up to `copied` have not changed since they were copied, so the two must agree on them.
/// One differing body is allowed: that is damage, which the backup is there to repair.
pub(super) fn is_earlier_copy_of(
    source: &Database,
    backup: &Database,
    copied: i64,
) -> rusqlite::Result<bool> {
    let mut older =
        source.0.prepare(&format!("{ROWS} WHERE rowid <= ? ORDER BY 1 DESC LIMIT ?"))?;
    let one_row = format!("{ROWS} WHERE rowid = ?");
    let mut other_bodies = 0;
    for original in older.query_map(params![copied, ROWS_COMPARED], Record::of)? {
        let original = original?;
        match backup.0.query_one(&one_row, [original.row], Record::of) {
            Ok(copy) if copy.key == original.key => {
                other_bodies += u32::from(copy.body != original.body);
            }
            _ => return Ok(false),
        }
    }
    Ok(other_bodies <= 1 && copied <= source.newest_row()?)
}

/// One transaction, so that a backup is always the database as some commit left it.
pub(super) fn copy_changes(source: &Database, backup: &Database) -> anyhow::Result<()> {
    let transaction = backup.0.unchecked_transaction()?;
    let copied = backup.newest_row()?;
    // An import has dropped whatever is older.
    let oldest: i64 = source.0.query_one("SELECT min(rowid) FROM records", [], |row| row.get(0))?;
    transaction.execute("DELETE FROM records WHERE rowid < ?", [oldest])?;

    let body = source.checked_body()?;
    let newer = format!("SELECT rowid, collection, id, sequence, {body} FROM records");
    let mut newer = source.0.prepare(&format!("{newer} WHERE rowid > ? ORDER BY 1"))?;
    let mut upsert = backup.0.prepare(UPSERT)?;
    for record in newer.query_map([copied], Record::of)? {
        let Record { row, key: (collection, id, sequence), body } = record?;
        ensure!(serde_json::from_str::<IgnoredAny>(&body).is_ok(), "a record is damaged");
        upsert.execute(params![row, collection, id, sequence, body])?;
    }
    Ok(transaction.commit()?)
}

/// Whether the backup has commits of this same profile that the database lacks. SQLite drops the
/// damaged end of its log silently, and treats an emptied file as a new database.
pub(super) fn is_ahead_of(backup: &Database, database: &Database) -> rusqlite::Result<bool> {
    let key = |database: &Database| {
        let select = "SELECT body ->> '$.data.secret' FROM records WHERE collection = 'profile'";
        database.0.query_one(select, [], |row| row.get::<_, String>(0)).optional()
    };
    if backup.newest_row()? <= database.newest_row()? {
        return Ok(false);
    }
    let own_key = key(database)?;
    Ok(own_key.is_none() || own_key == key(backup)?)
}
