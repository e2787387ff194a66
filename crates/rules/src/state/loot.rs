use serde::{Deserialize, Serialize};

use crate::value::{Amount, Face, Family, Id};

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
    /// The choices of upgrades that come after that one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub later_upgrades: Vec<Vec<Upgrade>>,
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
    Carving(Carving),
    Material(Id),
}

/// Turns faces to one value. They are chosen one at a time, on any dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Carving {
    pub value: Face,
    pub faces: u8,
}

impl Upgrade {
    pub fn changes_a_die(self) -> bool {
        matches!(self, Self::Carving(_) | Self::Material(_))
    }
}

impl Loot {
    /// A choice of one of these, after those that wait.
    pub(crate) fn add_upgrades(&mut self, choice: Vec<Upgrade>) {
        if self.upgrades.is_empty() {
            self.upgrades = choice;
        } else if !choice.is_empty() {
            self.later_upgrades.push(choice);
        }
    }

    /// Ends the choice of upgrades that is on offer, and puts the next in its place.
    pub(crate) fn next_upgrades(&mut self) {
        self.upgrades =
            if self.later_upgrades.is_empty() { Vec::new() } else { self.later_upgrades.remove(0) };
    }

    pub(crate) fn needs_choice(&self) -> bool {
        !self.offers.is_empty() || !self.waiting.is_empty() || !self.upgrades.is_empty()
    }

    pub(crate) fn forget_paid(&mut self) {
        self.gold = Amount::ZERO;
        self.found.clear();
    }
}
