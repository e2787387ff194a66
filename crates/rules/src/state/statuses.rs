use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

use crate::content::Status;
use crate::value::Amount;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Status, Amount>", into = "BTreeMap<Status, Amount>")]
pub struct Statuses([Amount; Status::COUNT]);

impl Statuses {
    pub fn get(&self, status: Status) -> Amount {
        self.0[status as usize]
    }

    /// Returns the stacks that there were.
    pub(crate) fn replace(&mut self, status: Status, stacks: Amount) -> Amount {
        std::mem::replace(&mut self.0[status as usize], stacks)
    }

    pub(crate) fn has(&self, status: Status) -> bool {
        !self.get(status).is_zero()
    }

    /// The statuses that have stacks.
    pub fn iter(&self) -> impl Iterator<Item = (Status, Amount)> {
        let present = Status::VARIANTS.iter().filter(|&&status| self.has(status));
        present.map(|&status| (status, self.get(status)))
    }
}

impl From<BTreeMap<Status, Amount>> for Statuses {
    fn from(stacks: BTreeMap<Status, Amount>) -> Self {
        let stacks_of = |index: usize| stacks.get(&Status::VARIANTS[index]).copied();
        Self(std::array::from_fn(|index| stacks_of(index).unwrap_or_default()))
    }
}
