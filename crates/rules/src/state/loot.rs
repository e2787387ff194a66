use serde::{Deserialize, Serialize};

use crate::value::{Amount, Family, Id};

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
    /// One of these can be taken.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub upgrades: Vec<Upgrade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Upgrade {
    Level(Family),
    /// A relic that the player owns is tempered.
    Relic(Id),
    Consumable(Id),
    Gold(Amount),
    Heal(Amount),
}

impl Loot {
    pub(crate) fn needs_choice(&self) -> bool {
        !self.offers.is_empty() || !self.waiting.is_empty() || !self.upgrades.is_empty()
    }

    pub(crate) fn forget_paid(&mut self) {
        self.gold = Amount::ZERO;
        self.found.clear();
    }
}
