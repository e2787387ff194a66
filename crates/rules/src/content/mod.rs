//! The shapes of the data files, and the rules that they add up to.

mod check;
mod enemy;
mod event;
mod files;
mod item;
mod load;
mod player;
mod table;

pub(crate) use check::Checker;
pub use enemy::{Encounter, EnemyDef, Move, Rank, Tint};
pub use event::{EventDef, EventOption, Outcome};
pub use files::DataFiles;
pub use item::{Combo, Consumable, EchoCategory, Rarity, Relic};
pub(crate) use item::{Found, Lasts};
pub use load::{Listing, LoadError};
pub use player::{Archetype, HandDef, Skill};
pub use table::{Keyed, Table};

use crate::Hand;
use crate::combat::CombosByDice;
use crate::config::{EchoConfig, EndlessConfig, GameConfig};
use crate::endless::Modifier;
use crate::hand::Patterns;
use crate::odds::Rolls;

/// All content and every tuning knob, validated. Runs share one through an `Arc`.
#[derive(Debug)]
#[non_exhaustive]
pub struct Rules {
    pub archetypes: Table<Archetype>,
    pub relics: Table<Relic>,
    pub consumables: Table<Consumable>,
    pub combos: Table<Combo>,
    pub enemies: Table<EnemyDef>,
    pub encounters: Table<Encounter>,
    pub events: Table<EventDef>,
    pub skills: Table<Skill>,
    pub modifiers: Table<Modifier>,
    /// Of the engine.
    pub(crate) revision: u32,
    /// In order of rank.
    pub(crate) hands: Vec<HandDef>,
    pub(crate) game: GameConfig,
    pub(crate) echo: EchoConfig,
    pub(crate) endless: EndlessConfig,
    pub(crate) combos_by_dice: CombosByDice,
    pub(crate) patterns: Patterns,
    pub(crate) rolls: Rolls,
}

impl Rules {
    pub fn hand(&self, hand: Hand) -> &HandDef {
        &self.hands[hand as usize]
    }

    /// The row of the table that `hand` is scored by.
    pub fn hand_values(&self, hand: Hand, mirrored: bool) -> &HandDef {
        self.hand(if mirrored { hand.mirrored() } else { hand })
    }

    /// `act` counts from 1.
    pub fn act_name(&self, act: u8) -> &str {
        &self.game.act(act).name
    }
}
