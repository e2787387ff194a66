//! The host that a request is tried on. It reads what has been fetched for the request, notes
//! what else it was asked for, and only lists what it is told to write.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use bonecrown_game::{Collection, Host, HostError, Write};

use crate::{Change, Platform, Record};

/// Bodies by collection, id and sequence.
type Records = BTreeMap<(Collection, u32, u32), String>;

#[derive(Clone, PartialEq)]
pub(crate) struct RecordRange {
    pub(crate) collection: Collection,
    pub(crate) ids: RangeInclusive<u32>,
}

impl RecordRange {
    fn covers(&self, other: &Self) -> bool {
        self.collection == other.collection
            && self.ids.contains(other.ids.start())
            && self.ids.contains(other.ids.end())
    }
}

/// What has been fetched from the storage during one request.
#[derive(Default)]
pub(crate) struct Fetched {
    /// Each with the reason, if it could not be read.
    ranges: Vec<(RecordRange, Option<String>)>,
    records: Records,
    /// The files of earlier rulesets by number, or why they could not be fetched.
    pub(crate) rulesets: BTreeMap<u32, Result<BTreeMap<String, String>, String>>,
    /// The messages of shipped languages by tag; `None` for one that could not be fetched.
    pub(crate) translations: BTreeMap<String, Option<String>>,
    /// Why the storage takes no writes.
    pub(crate) write_error: Option<String>,
}

impl Fetched {
    pub(crate) fn covers(&self, range: &RecordRange) -> bool {
        self.ranges.iter().any(|(fetched, _)| fetched.covers(range))
    }

    pub(crate) fn insert(&mut self, range: RecordRange, found: Result<Vec<Record>, HostError>) {
        let collection = range.collection;
        self.ranges.push((range, found.as_ref().err().map(HostError::to_string)));
        for Record { id, sequence, body } in found.unwrap_or_default() {
            self.records.insert((collection, id, sequence), body);
        }
    }
}

/// What one try of a request has asked of the storage.
#[derive(Default)]
pub(crate) struct Attempt {
    /// Records that were read but not fetched. If there are any, the attempt is discarded.
    pub(crate) missed: Vec<RecordRange>,
    /// Likewise, the number of an earlier ruleset that was needed but not fetched.
    pub(crate) missed_ruleset: Option<u32>,
    /// Likewise, the tag of a language.
    pub(crate) missed_translation: Option<String>,
    pub(crate) changes: Vec<Change>,
    written: Records,
    /// Whether `replace` has dropped every record but those in `written`.
    has_replaced: bool,
}

/// The engine holds a clone, to fill in `fetched` and to take the `attempt`.
#[derive(Clone)]
pub(crate) struct BufferedHost<P> {
    pub(crate) platform: P,
    pub(crate) fetched: Rc<RefCell<Fetched>>,
    pub(crate) attempt: Rc<RefCell<Attempt>>,
    /// Each copy of the game has its own, so a try that is dropped leaves no trace.
    echo: Option<Rc<str>>,
}

impl<P> BufferedHost<P> {
    pub(crate) fn new(platform: P, echo: Option<String>) -> Self {
        Self { platform, fetched: Rc::default(), attempt: Rc::default(), echo: echo.map(Rc::from) }
    }

    fn check_writable(&self) -> Result<(), HostError> {
        let error = self.fetched.borrow().write_error.clone();
        error.map_or(Ok(()), |reason| Err(HostError::new(reason)))
    }
}

impl<P: Platform> Host for BufferedHost<P> {
    fn now_ms(&self) -> u64 {
        self.platform.now_ms()
    }

    fn entropy(&mut self) -> Result<u64, HostError> {
        self.platform.entropy()
    }

    fn read(
        &self,
        collection: Collection,
        ids: RangeInclusive<u32>,
    ) -> Result<Vec<String>, HostError> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let keys = (collection, *ids.start(), 0)..=(collection, *ids.end(), u32::MAX);
        let wanted = RecordRange { collection, ids };
        let (fetched, mut attempt) = (self.fetched.borrow(), self.attempt.borrow_mut());
        if attempt.has_replaced {
            return Ok(attempt.written.range(keys).map(|(_, body)| body.clone()).collect());
        }
        match fetched.ranges.iter().find(|(range, _)| range.covers(&wanted)) {
            Some((_, None)) => {
                let mut found: BTreeMap<_, _> = fetched.records.range(keys.clone()).collect();
                found.extend(attempt.written.range(keys));
                Ok(found.into_values().cloned().collect())
            }
            Some((_, Some(reason))) => Err(HostError::new(reason.clone())),
            None => {
                attempt.missed.push(wanted);
                Err(HostError::new("the records have not been fetched"))
            }
        }
    }

    fn commit(&mut self, writes: &[Write]) -> Result<(), HostError> {
        self.check_writable()?;
        let mut attempt = self.attempt.borrow_mut();
        for Write { key, body, .. } in writes {
            let (collection, id, sequence) = (key.collection, key.id, key.sequence);
            attempt.written.insert((collection, id, sequence), body.clone());
            let (collection, body) = (collection.into(), body.clone());
            attempt.changes.push(Change::Put { collection, id, sequence, body });
        }
        Ok(())
    }

    fn replace(&mut self, writes: &[Write]) -> Result<(), HostError> {
        self.check_writable()?;
        let mut attempt = self.attempt.borrow_mut();
        attempt.written.clear();
        attempt.has_replaced = true;
        attempt.changes.push(Change::DropRecords);
        drop(attempt);
        self.commit(writes)
    }

    fn read_echo(&self) -> Result<Option<Vec<u8>>, HostError> {
        Ok(self.echo.as_ref().map(|text| text.as_bytes().to_vec()))
    }

    fn write_echo(&mut self, text: &str) -> Result<(), HostError> {
        self.check_writable()?;
        self.echo = Some(text.into());
        self.attempt.borrow_mut().changes.push(Change::WriteEcho { text: text.into() });
        Ok(())
    }

    fn set_echo_aside(&mut self) -> Result<(), HostError> {
        self.check_writable()?;
        self.echo = None;
        self.attempt.borrow_mut().changes.push(Change::SetEchoAside);
        Ok(())
    }

    fn ruleset_files(&self, number: u32) -> Result<BTreeMap<String, String>, HostError> {
        let files = self.fetched.borrow().rulesets.get(&number).cloned().unwrap_or_else(|| {
            self.attempt.borrow_mut().missed_ruleset = Some(number);
            Err("the ruleset has not been fetched".into())
        });
        files.map_err(HostError::new)
    }

    fn translation(&self, tag: &str) -> Option<String> {
        self.fetched.borrow().translations.get(tag).cloned().unwrap_or_else(|| {
            self.attempt.borrow_mut().missed_translation = Some(tag.into());
            None
        })
    }
}
