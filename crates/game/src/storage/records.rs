//! The envelope that every stored record has: `{"version": 1, "data": …}`.

use std::ops::RangeInclusive;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::{Collection, Host, HostError, Key, Write};
use crate::decode::read_json;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

pub(crate) fn write(key: Key, data: &impl Serialize) -> Write {
    let body = serde_json::to_string(&Envelope { version: VERSION, data });
    Write { key, body: body.expect("records are plain data") }
}

pub(crate) fn parse<T: DeserializeOwned>(
    host: &impl Host,
    collection: Collection,
    body: &str,
) -> Result<T, HostError> {
    let name: &str = collection.into();
    let is_newer =
        || serde_json::from_str(body).is_ok_and(|it: Envelope<IgnoredAny>| it.version > VERSION);
    match read_json(body).map_err(|(_, error)| error) {
        Ok(Envelope { version: ..=VERSION, data }) => Ok(data),
        Err(cause) if !is_newer() => {
            Err(damage(host, format!("the saved {name} record is damaged: {cause}")))
        }
        _ => {
            let message = format!("the saved {name} record is from a newer version of Bonecrown");
            Err(HostError::newer_save(message))
        }
    }
}

/// Reports damage to the host, which may restore a backup, and returns it as an error.
pub(crate) fn damage(host: &impl Host, cause: String) -> HostError {
    let error = HostError::new(cause);
    host.note_damage(&error);
    error
}

pub(crate) fn read_all<T: DeserializeOwned>(
    host: &impl Host,
    collection: Collection,
    ids: RangeInclusive<u32>,
) -> Result<Vec<T>, HostError> {
    host.read(collection, ids)?.iter().map(|body| parse(host, collection, body)).collect()
}

pub(crate) fn read<T: DeserializeOwned>(
    host: &impl Host,
    collection: Collection,
    id: u32,
) -> Result<Option<T>, HostError> {
    Ok(read_all(host, collection, id..=id)?.pop())
}

/// Records numbered 1 to `count`, a page at a time, newest first.
pub(crate) struct Page<T> {
    pub(crate) entries: Vec<T>,
    pub(crate) pages: u32,
}

const PAGE_SIZE: u32 = 20;

/// With a `filter`, every record has to be read.
pub(crate) fn read_page<T: DeserializeOwned>(
    host: &impl Host,
    collection: Collection,
    count: u32,
    page: u32,
    filter: Option<impl Fn(&T) -> bool>,
) -> Result<Page<T>, HostError> {
    let skipped = page.saturating_mul(PAGE_SIZE);
    let Some(filter) = filter else {
        let newest = count.saturating_sub(skipped);
        let mut entries =
            read_all(host, collection, newest.saturating_sub(PAGE_SIZE - 1)..=newest)?;
        entries.reverse();
        return Ok(Page { entries, pages: count.div_ceil(PAGE_SIZE) });
    };
    let mut matching = read_all(host, collection, 1..=count)?;
    matching.retain(filter);
    let pages = (matching.len() as u32).div_ceil(PAGE_SIZE);
    let shown = matching.into_iter().rev().skip(skipped as usize).take(PAGE_SIZE as usize);
    Ok(Page { entries: shown.collect(), pages })
}
