//! The table of records. Each write gives its row the highest `rowid` yet, so the rows after a
//! given one are all that has changed since: that is how a backup catches up.

use std::fs::File;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use bonecrown_game::{Collection, Write};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, MAIN_DB, OpenFlags, ffi, params};

use super::checksum;
use super::damage::damage;

/// The schema's version is how many of these have been applied. Add to the list; never edit it.
const MIGRATIONS: [&str; 2] = [
    "CREATE TABLE records (
    collection TEXT NOT NULL,
    id INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (collection, id, sequence)
) STRICT",
    "ALTER TABLE records ADD COLUMN checksum INTEGER;
    UPDATE records SET checksum = checksum_of(collection, id, sequence, body)",
];
/// The first version whose records have checksums.
const CHECKSUMS_FROM: usize = 2;

pub(super) const UPSERT: &str = "
    INSERT INTO records (rowid, collection, id, sequence, body, checksum)
    VALUES (?1, ?2, ?3, ?4, ?5, checksum_of(?2, ?3, ?4, ?5))
    ON CONFLICT (collection, id, sequence)
    DO UPDATE SET rowid = ?1, body = ?5, checksum = excluded.checksum";

/// What the write-ahead log shrinks back to after an import. In play it stays below this.
const LOG_BYTES: i64 = 8 << 20;

pub(super) struct Database(pub(super) Connection);

impl Database {
    /// Leaves the files as they are until the first commit, since a record may yet prove to be
    /// from a newer version.
    pub(super) fn open(path: &Path) -> anyhow::Result<Self> {
        let mut database = Self::connect(path, OpenFlags::default())?;
        let version = database.version()?;
        if database.0.is_readonly(MAIN_DB)? {
            // SQLite also takes a file for read-only when its header is damaged.
            if File::options().write(true).open(path).is_ok() {
                bail!(damage("its header is wrong"));
            }
            bail!(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_READONLY), None));
        }
        database.0.pragma_update(None, "journal_mode", "WAL")?;
        // A reply promises that its command survives even a power cut.
        database.0.pragma_update(None, "synchronous", "FULL")?;
        database.0.pragma_update(None, "journal_size_limit", LOG_BYTES)?;
        database.migrate(version)?;
        Ok(database)
    }

    /// With no write-ahead log, so that a backup at rest is one file.
    pub(super) fn open_backup(path: &Path) -> anyhow::Result<Self> {
        let mut database = Self::connect(path, OpenFlags::default())?;
        database.migrate(database.version()?)?;
        Ok(database)
    }

    /// The records as they are now, whatever is committed later. It writes nothing.
    pub(super) fn snapshot(path: &Path) -> anyhow::Result<Self> {
        let begin = |database: Self| {
            database.0.execute_batch("PRAGMA query_only = ON; BEGIN")?;
            database.version().map(|_| database)
        };
        let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE;
        match begin(Self::connect(path, flags)?) {
            // Readers share an index file, which a full disk or a read-only folder has no place
            // for. If there is no log, no game is running, so the index is not needed.
            Err(_) if !has_log(path) => begin(Self::connect(&immutable(path), flags)?),
            begun => begun,
        }
    }

    fn connect(path: &Path, flags: OpenFlags) -> rusqlite::Result<Self> {
        let connection = Connection::open_with_flags(path, flags)?;
        connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log(path))?;
        // On macOS a plain fsync leaves the data in the drive's cache.
        connection.pragma_update(None, "fullfsync", true)?;
        checksum::register(&connection)?;
        Ok(Self(connection))
    }

    fn version(&self) -> anyhow::Result<usize> {
        let version = self.stated_version()?;
        ensure!(version <= MIGRATIONS.len(), "it was saved by a newer version of Bonecrown");
        Ok(version)
    }

    fn stated_version(&self) -> rusqlite::Result<usize> {
        let mut select = self.0.prepare_cached("PRAGMA user_version")?;
        select.query_one([], |row| row.get::<_, u32>(0)).map(|version| version as usize)
    }

    /// The SQL for a record's body, which fails if it is not what was stored. A snapshot may be of
    /// a database that has not been migrated yet.
    pub(super) fn checked_body(&self) -> rusqlite::Result<&'static str> {
        let has_checksums = self.stated_version()? >= CHECKSUMS_FROM;
        Ok(if has_checksums { checksum::CHECKED_BODY } else { "body" })
    }

    /// Reads the whole file: every page, the index against the table, and every checksum.
    pub(super) fn check_whole(&self) -> rusqlite::Result<()> {
        let verdict: String =
            self.0.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(damage(&verdict));
        }
        let count = format!("SELECT count({}) FROM records", self.checked_body()?);
        self.0.query_one(&count, [], |_| Ok(()))
    }

    fn migrate(&mut self, version: usize) -> rusqlite::Result<()> {
        for (reached, migration) in (1u32..).zip(MIGRATIONS).skip(version) {
            let transaction = self.0.transaction()?;
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", reached)?;
            transaction.commit()?;
        }
        Ok(())
    }

    /// 0 if there is none.
    pub(super) fn newest_row(&self) -> rusqlite::Result<i64> {
        let mut select = self.0.prepare_cached("SELECT ifnull(max(rowid), 0) FROM records")?;
        select.query_one([], |row| row.get(0))
    }

    pub(super) fn read(
        &self,
        collection: Collection,
        ids: RangeInclusive<u32>,
    ) -> rusqlite::Result<Vec<String>> {
        let mut select = self.0.prepare_cached(&format!(
            "SELECT {} FROM records WHERE collection = ? AND id BETWEEN ? AND ? ORDER BY id, sequence",
            self.checked_body()?
        ))?;
        let name: &str = collection.into();
        select.query_map(params![name, ids.start(), ids.end()], |row| row.get(0))?.collect()
    }

    pub(super) fn commit(&self, writes: &[Write], others: OtherRecords) -> rusqlite::Result<()> {
        let transaction = self.0.unchecked_transaction()?;
        let first = self.newest_row()? + 1;
        if let OtherRecords::Drop = others {
            transaction.execute("DELETE FROM records", [])?;
        }
        let mut upsert = self.0.prepare_cached(UPSERT)?;
        for (row, Write { key, body, .. }) in (first..).zip(writes) {
            let name: &str = key.collection.into();
            upsert.execute(params![row, name, key.id, key.sequence, body])?;
        }
        self.0.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        transaction.commit()
    }
}

/// What becomes of the records that a commit does not write.
pub(super) enum OtherRecords {
    Keep,
    Drop,
}

fn has_log(database: &Path) -> bool {
    let mut log = database.as_os_str().to_owned();
    log.push("-wal");
    std::fs::metadata(log).is_ok_and(|log| log.len() > 0)
}

fn immutable(database: &Path) -> PathBuf {
    let path = database.to_string_lossy().replace('%', "%25").replace('?', "%3F");
    format!("file:{}?immutable=1", path.replace('#', "%23")).into()
}

#[test]
fn the_database_and_its_backup_flush_the_drive() {
    let folder = tempfile::tempdir().unwrap();
    for (name, open) in
        [("main", Database::open as fn(&Path) -> _), ("backup", Database::open_backup)]
    {
        let database = open(&folder.path().join(name)).unwrap();
        let flushes: bool =
            database.0.pragma_query_value(None, "fullfsync", |row| row.get(0)).unwrap();
        assert!(flushes, "{name}");
    }
}
