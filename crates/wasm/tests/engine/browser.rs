use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use bonecrown_game::{Host, HostError};
use bonecrown_rules::DataFiles;
use bonecrown_wasm::{Change, Platform, Record};

#[derive(Default)]
pub(crate) struct Storage {
    pub(crate) records: BTreeMap<(&'static str, u32, u32), String>,
    pub(crate) echo: Option<String>,
    pub(crate) echoes_set_aside: Vec<String>,
    pub(crate) records_read: usize,
    pub(crate) rulesets_fetched: usize,
    pub(crate) is_offline: bool,
    pub(crate) is_full: bool,
    pub(crate) is_unreadable: bool,
}

/// Its clock stands still and its entropy is constant.
#[derive(Clone, Default)]
pub(crate) struct Browser(pub(crate) Rc<RefCell<Storage>>);

impl Platform for Browser {
    fn now_ms(&self) -> u64 {
        0
    }

    fn entropy(&self) -> Result<u64, HostError> {
        Ok(7)
    }

    async fn read(
        &self,
        collection: &'static str,
        ids: RangeInclusive<u32>,
    ) -> Result<Vec<Record>, HostError> {
        let mut storage = self.0.borrow_mut();
        if storage.is_unreadable {
            return Err(HostError::new("unreadable"));
        }
        let keys = (collection, *ids.start(), 0)..=(collection, *ids.end(), u32::MAX);
        let found: Vec<_> = (storage.records.range(keys))
            .map(|(&(_, id, sequence), body)| Record { id, sequence, body: body.clone() })
            .collect();
        storage.records_read += found.len();
        Ok(found)
    }

    async fn read_echo(&self) -> Result<Option<String>, HostError> {
        Ok(self.0.borrow().echo.clone())
    }

    async fn fetch_translation(&self, tag: &str) -> Option<String> {
        let is_online = !self.0.borrow().is_offline;
        bonecrown_game::MemoryHost::default().translation(tag).filter(|_| is_online)
    }

    async fn fetch_ruleset(&self, number: u32) -> Result<BTreeMap<String, String>, HostError> {
        let mut storage = self.0.borrow_mut();
        if storage.is_offline {
            return Err(HostError::new("offline"));
        }
        storage.rulesets_fetched += 1;
        let files = DataFiles::default().of_ruleset(number).unwrap();
        Ok(files.names().map(|name| (name.into(), files.text(name).unwrap().into())).collect())
    }

    async fn store(&self, changes: &[Change]) -> Result<(), HostError> {
        let storage = &mut *self.0.borrow_mut();
        if storage.is_full {
            return Err(HostError::new("no room"));
        }
        for change in changes {
            match change {
                Change::Put { collection, id, sequence, body } => {
                    storage.records.insert((collection, *id, *sequence), body.clone());
                }
                Change::DropRecords => storage.records.clear(),
                Change::WriteEcho { text } => storage.echo = Some(text.clone()),
                Change::SetEchoAside => storage.echoes_set_aside.extend(storage.echo.take()),
            }
        }
        Ok(())
    }
}

pub(crate) fn now<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => value,
        Poll::Pending => panic!("this browser never makes anyone wait"),
    }
}
