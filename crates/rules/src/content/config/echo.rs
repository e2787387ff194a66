use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::{Checker, Echo, Entries, Interference, LoadError, Owner};
use crate::value::{Amount, Decimal, Id, MAX_DICE};

/// The Curse.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct EchoConfig {
    #[serde(default, rename = "$schema")]
    _schema: String,
    /// The ruleset that this file lies over, which supplies the other files. It is 1 unless given.
    #[serde(default, rename = "base_ruleset")]
    _base_ruleset: Option<u32>,
    pub(crate) base_hp: Amount,
    pub(crate) hp_per_sp: Decimal,
    pub(crate) min_hp: Amount,
    /// Multiplies every hand.
    pub(crate) echo_damage_scalar: Decimal,
    /// The chance of an element on each die, before relics and keystones.
    pub(crate) base_elem_chance: Decimal,
    /// The most relics that work for The Curse.
    pub(crate) relic_cap: u8,
    /// Places kept for stat boosts; those left unused go to triggered relics.
    pub(crate) max_relic_passives_category_a: u8,
    /// Places kept for triggered relics; those left unused go to stat boosts.
    pub(crate) max_relic_passives_category_b: u8,
    pub(crate) min_dice: u8,
    pub(crate) max_dice: u8,
    /// Whether `damage_cap_share` applies.
    pub(crate) damage_cap_enabled: bool,
    /// The first Cycle in which it applies. The standard run is Cycle 0.
    #[serde(default)]
    pub(crate) damage_cap_from_cycle: u32,
    /// The most that one hand deals, as a share of the player's max HP.
    pub(crate) damage_cap_share: Decimal,
    /// With null, or unless given, it wears no crown.
    pub(crate) crown: Option<CrownConfig>,
    /// Whether its hands grow in a long fight, as an enemy's hits do. They do unless given.
    #[serde(default = "yes")]
    pub(crate) enrages: bool,
    /// Whether the keystones that multiply its hands also multiply its combos' damage and Burn.
    #[serde(default)]
    pub(crate) keystones_multiply_combos: bool,
    /// The gold that it drops, before Cycle scaling.
    pub(crate) gold: Amount,
    pub(crate) governor: Governor,
    /// The interference of every echo.
    pub(crate) interference: Vec<WeightedInterference>,
    pub(crate) archetypes: BTreeMap<Id, EchoArchetype>,
    /// What each keystone does for The Curse. Here `scale_stat` on `max_hp` leaves flat HP whole.
    pub(crate) keystones: BTreeMap<Id, Entries>,
    pub(crate) timing_ms: Timing,
    /// Stands in when there is no echo, or none that can be read.
    pub(crate) fallen_hero: Echo,
    pub(crate) fallen_hero_story: String,
}

fn yes() -> bool {
    true
}

/// Limits what The Curse can lose in a turn.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CrownConfig {
    /// The damage that it lets through each turn, before Cycle scaling.
    pub(crate) damage_per_turn: Amount,
    /// The share of what it stops of a hand or its combo that the player gains as block.
    pub(crate) block_share: Decimal,
}

/// Chooses between scoring and interfering; the first rule that applies decides.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Governor {
    /// 1: it interferes after this many turns without.
    pub(crate) interfere_after_turns: u8,
    /// Where that count stands when the fight begins.
    pub(crate) starting_count: u8,
    /// 2: it scores when the player has this share of their HP, or less.
    pub(crate) finish_player_hp: Decimal,
    /// 3: after a hand of its own, it interferes if the player's hand took this share of its HP.
    pub(crate) heavy_hit: Decimal,
    /// 4: it scores when it has this share of its HP, or less.
    pub(crate) desperate_hp: Decimal,
    /// 5: otherwise it scores with this chance.
    pub(crate) score_chance: Decimal,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct WeightedInterference {
    pub(crate) kind: Interference,
    pub(crate) weight: u16,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct EchoArchetype {
    /// It rerolls once; each reroll past that adds a die to those that its interference touches.
    pub(crate) rerolls: u8,
    pub(crate) interference: Vec<WeightedInterference>,
    /// What the archetype's knack becomes for The Curse.
    #[serde(default)]
    pub(crate) form: Entries,
}

/// How long the page shows each part of The Curse's turn, in milliseconds.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Timing {
    pub(crate) roll: u16,
    pub(crate) hand: u16,
    pub(crate) interference: u16,
}

impl EchoConfig {
    pub(crate) fn caps_damage_in(&self, cycle: u32) -> bool {
        self.damage_cap_enabled && cycle >= self.damage_cap_from_cycle
    }

    pub(crate) fn check(&self, file: &Checker) -> Result<(), LoadError> {
        file.at_least("hp_per_sp", self.hp_per_sp, 0)?;
        file.at_least("min_hp", self.min_hp.into(), 1)?;
        file.at_least("echo_damage_scalar", self.echo_damage_scalar, 0)?;
        file.share("base_elem_chance", self.base_elem_chance)?;
        file.share("damage_cap_share", self.damage_cap_share)?;
        if let Some(crown) = self.crown {
            file.at_least("crown.damage_per_turn", crown.damage_per_turn.into(), 1)?;
            file.share("crown.block_share", crown.block_share)?;
        }
        file.require(
            "min_dice",
            (1..=self.max_dice).contains(&self.min_dice),
            "must be 1 to max_dice",
        )?;
        let fits_pool = usize::from(self.max_dice) <= MAX_DICE;
        file.require("max_dice", fits_pool, format_args!("must be at most {MAX_DICE}"))?;
        file.weights("interference", self.interference.iter().map(|it| it.weight.into()))?;

        let governor = file.at("governor");
        let pauses = self.governor.interfere_after_turns > 0;
        governor.require(
            "interfere_after_turns",
            pauses,
            "must be at least 1, or it never scores",
        )?;
        governor.share("finish_player_hp", self.governor.finish_player_hp)?;
        governor.share("heavy_hit", self.governor.heavy_hit)?;
        governor.share("desperate_hp", self.governor.desperate_hp)?;
        governor.share("score_chance", self.governor.score_chance)?;

        for (id, archetype) in &self.archetypes {
            let here = file.at("archetypes").at(id);
            here.at_least("rerolls", Amount::from(archetype.rerolls).into(), 1)?;
            here.effects("form", &archetype.form, Owner::EnemyTrait)?;
            let works = archetype.form.iter().all(|entry| entry.translates());
            here.require("form", works, "one of its effects means nothing to The Curse")?;
        }
        for keystone in file.rules.skills.iter().filter(|skill| skill.keystone) {
            let id = keystone.id;
            let missing = format_args!("the keystone `{id}` has no entry");
            file.require("keystones", self.keystones.contains_key(&id), missing)?;
        }
        for (id, entries) in &self.keystones {
            file.at("keystones").effects(id.as_str(), entries, Owner::EnemyTrait)?;
        }
        self.fallen_hero.check(&file.at("fallen_hero"))
    }
}
