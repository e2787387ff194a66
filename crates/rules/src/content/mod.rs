//! The shapes of the data files, and the rules that they add up to.

mod boon;
mod challenge;
mod check;
mod combo;
mod config;
mod consumable;
mod curse_sheet;
mod difficulty;
mod echo;
mod effect;
mod enemy;
mod event;
mod files;
mod interference;
mod json;
mod load;
mod material;
mod modifier;
mod player;
mod relic;
mod revision;
mod room;
mod run_score;
mod scaling;
mod skills;
mod status;
mod table;

pub use boon::*;
pub use challenge::*;
use check::*;
pub use combo::*;
pub use config::*;
pub use consumable::*;
pub use curse_sheet::*;
pub use difficulty::*;
pub use echo::*;
pub use effect::*;
pub use enemy::*;
pub use event::*;
pub use files::*;
pub use interference::*;
pub use json::*;
pub use load::*;
pub use material::*;
pub use modifier::*;
pub use player::*;
pub use relic::*;
pub use revision::*;
pub use room::*;
pub use run_score::*;
pub use scaling::*;
pub use skills::*;
pub use status::*;
pub use table::*;

use crate::value::{Amount, Decimal, Family, Hand, HandTable, Id, Rolls};

/// All content and every tuning knob, validated. Runs share one through an `Arc`.
#[derive(Debug)]
#[non_exhaustive]
pub struct Rules {
    pub archetypes: Table<Archetype>,
    pub relics: Table<Relic>,
    pub consumables: Table<Consumable>,
    pub materials: Table<Material>,
    pub combos: Table<Combo>,
    pub enemies: Table<EnemyDef>,
    pub encounters: Table<Encounter>,
    pub events: Table<EventDef>,
    pub skills: Table<Skill>,
    pub modifiers: Table<Modifier>,
    pub boons: Table<Boon>,
    /// From level 1 up.
    pub difficulties: Table<Difficulty>,
    pub challenges: Table<Challenge>,
    /// Of the engine.
    pub(crate) revision: u32,
    /// In order of rank.
    pub(crate) hands: Vec<HandDef>,
    pub(crate) game: GameConfig,
    pub(crate) echo: EchoConfig,
    pub(crate) endless: EndlessConfig,
    pub(crate) relics_by_rarity: RelicsByRarity,
    pub(crate) combos_by_dice: CombosByDice,
    pub(crate) hand_table: HandTable,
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

    /// The families that can gain levels.
    pub fn levelled_families(&self) -> impl Iterator<Item = Family> + Clone {
        self.game.hand_levels.keys().copied()
    }

    /// The chips and mult that so many levels add to each hand of the family.
    pub fn level_bonus(&self, family: Family, levels: u16) -> (Amount, Decimal) {
        let levels = Amount::from(u32::from(levels));
        let bonus = self.game.hand_levels.get(&family);
        bonus.map(|it| (it.chips * levels, it.mult.times(levels))).unwrap_or_default()
    }

    /// The deed that each locked relic, material and boon waits for.
    pub fn locks(&self) -> impl Iterator<Item = Id> {
        let relics = self.relics.iter().map(|it| it.unlocked_by);
        let materials = self.materials.iter().map(|it| it.unlocked_by);
        relics.chain(materials).chain(self.boons.iter().map(|it| it.unlocked_by)).flatten()
    }

    /// `act` counts from 1.
    pub fn act_name(&self, act: u8) -> &str {
        &self.game.act(act).name
    }
}
