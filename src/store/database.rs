use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::ensure;
use bonecrown_game::{Collection, Write};
use rusqlite::{Connection, Transaction, params};

/// The schema's version is how many of these have been applied. Add to the list; never edit it.
const MIGRATIONS: [&str; 1] = ["CREATE TABLE records (
    collection TEXT NOT NULL,
    id INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (collection, id, sequence)
) STRICT"];

pub(super) struct Database(Connection);

impl Database {
    pub(super) fn open(path: &Path) -> anyhow::Result<Self> {
        let mut connection = Connection::open(path)?;
        let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        ensure!(
            version as usize <= MIGRATIONS.len(),
            "it was saved by a newer version of Bonecrown"
        );
        connection.pragma_update(None, "journal_mode", "WAL")?;
        // A reply promises that its command survives even a power cut.
        connection.pragma_update(None, "synchronous", "FULL")?;

        for (reached, migration) in (1u32..).zip(MIGRATIONS).skip(version as usize) {
            let transaction = connection.transaction()?;
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", reached)?;
            transaction.commit()?;
        }
        Ok(Self(connection))
    }

    pub(super) fn read(
        &self,
        collection: Collection,
        ids: RangeInclusive<u32>,
    ) -> rusqlite::Result<Vec<String>> {
        let mut select = self.0.prepare_cached(
            "SELECT body FROM records WHERE collection = ? AND id BETWEEN ? AND ? ORDER BY id, sequence",
        )?;
        let name: &str = collection.into();
        select.query_map(params![name, ids.start(), ids.end()], |row| row.get(0))?.collect()
    }

    pub(super) fn commit(&mut self, writes: &[Write]) -> rusqlite::Result<()> {
        store(self.0.transaction()?, writes)
    }

    pub(super) fn replace(&mut self, writes: &[Write]) -> rusqlite::Result<()> {
        let transaction = self.0.transaction()?;
        transaction.execute("DELETE FROM records", [])?;
        store(transaction, writes)
    }
}

fn store(transaction: Transaction, writes: &[Write]) -> rusqlite::Result<()> {
    for Write { key, body, .. } in writes {
        let name: &str = key.collection.into();
        let mut upsert = transaction.prepare_cached(
            "INSERT INTO records VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
        )?;
        upsert.execute(params![name, key.id, key.sequence, body])?;
    }
    transaction.commit()
}
