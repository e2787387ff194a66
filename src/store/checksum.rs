//! Each record has a CRC-32 of its key and its body. A record whose checksum is NULL is taken as it
//! is, so that one can be edited by hand.

use rusqlite::Connection;
use rusqlite::functions::{Context, FunctionFlags};

pub(super) const CHECKED_BODY: &str = "checked(collection, id, sequence, body, checksum)";

/// Gives SQL the functions `checksum_of` and `checked`.
pub(super) fn register(connection: &Connection) -> rusqlite::Result<()> {
    let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DETERMINISTIC;
    connection.create_scalar_function("checksum_of", 4, flags, checksum)?;
    connection.create_scalar_function("checked", 5, flags, |record| {
        let stored: Option<u32> = record.get(4)?;
        if stored.is_some_and(|stored| checksum(record).ok() != Some(stored)) {
            let cause = "a record does not match its checksum";
            return Err(rusqlite::Error::UserFunctionError(cause.into()));
        }
        record.get::<String>(3)
    })
}

/// Of the first four arguments: the collection, the id, the sequence and the body.
fn checksum(record: &Context) -> rusqlite::Result<u32> {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(record.get_raw(0).as_bytes()?);
    hasher.update(&record.get::<u32>(1)?.to_le_bytes());
    hasher.update(&record.get::<u32>(2)?.to_le_bytes());
    hasher.update(record.get_raw(3).as_bytes()?);
    Ok(hasher.finalize())
}
