use serde::{Deserialize, Serialize};

use crate::value::{Amount, Id};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Loot {
    /// Already paid.
    pub gold: Amount,
    /// Already in the player's slots.
    pub found: Vec<Id>,
    /// Consumables that there was no room for.
    pub waiting: Vec<Id>,
    /// Choices of relics; the first is on offer.
    pub offers: Vec<Vec<Id>>,
}

impl Loot {
    pub(crate) fn needs_choice(&self) -> bool {
        !self.offers.is_empty() || !self.waiting.is_empty()
    }

    pub(crate) fn forget_paid(&mut self) {
        self.gold = Amount::ZERO;
        self.found.clear();
    }
}
