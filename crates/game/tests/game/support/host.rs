use std::cell::{Cell, RefCell, RefMut};
use std::ops::RangeInclusive;
use std::rc::Rc;

use bonecrown_game::{Collection, Host, HostError, MemoryHost, Write};
use serde_json::Value;

/// A host that a test keeps a handle on while a game uses it. Clones share one store.
#[derive(Clone, Default)]
pub(crate) struct SharedHost {
    memory: Rc<RefCell<MemoryHost>>,
    pub(crate) commits_fail: Rc<Cell<bool>>,
    pub(crate) echo_writes_fail: Rc<Cell<bool>>,
}

impl SharedHost {
    /// The records, the echo file and the clock.
    pub(crate) fn memory(&self) -> RefMut<'_, MemoryHost> {
        self.memory.borrow_mut()
    }

    /// Edits the latest record of a collection, envelope and all: `{"version": …, "data": …}`.
    pub(crate) fn edit(&self, collection: Collection, change: impl FnOnce(&mut Value)) {
        let mut memory = self.memory();
        let mut records = memory.records.iter_mut();
        let (_, body) = records.rfind(|(key, _)| key.collection == collection).unwrap();
        let mut record = serde_json::from_str(body).unwrap();
        change(&mut record);
        *body = record.to_string();
    }
}

fn unless(fails: &Cell<bool>) -> Result<(), HostError> {
    if fails.get() { Err(HostError::new("the disk is full")) } else { Ok(()) }
}

impl Host for SharedHost {
    fn now_ms(&self) -> u64 {
        self.memory().now_ms()
    }

    fn entropy(&mut self) -> Result<u64, HostError> {
        self.memory().entropy()
    }

    fn read(
        &self,
        collection: Collection,
        ids: RangeInclusive<u32>,
    ) -> Result<Vec<String>, HostError> {
        self.memory().read(collection, ids)
    }

    fn commit(&mut self, writes: &[Write]) -> Result<(), HostError> {
        unless(&self.commits_fail)?;
        self.memory().commit(writes)
    }

    fn replace(&mut self, writes: &[Write]) -> Result<(), HostError> {
        unless(&self.commits_fail)?;
        self.memory().replace(writes)
    }

    fn read_echo(&self) -> Result<Option<Vec<u8>>, HostError> {
        self.memory().read_echo()
    }

    fn write_echo(&mut self, text: &str) -> Result<(), HostError> {
        unless(&self.echo_writes_fail)?;
        self.memory().write_echo(text)
    }

    fn set_echo_aside(&mut self) -> Result<(), HostError> {
        unless(&self.echo_writes_fail)?;
        self.memory().set_echo_aside()
    }
}
