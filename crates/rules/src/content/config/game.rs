use std::collections::BTreeMap;
use std::num::{NonZeroU8, NonZeroU16};

use schemars::JsonSchema;
use serde::Deserialize;

use super::{DiceConfig, LevelBonus, LootConfig, ShopConfig, Tempering, UpgradeConfig};
use crate::content::{ACTS, Checker, FLOORS_PER_ACT, Interference, LoadError, Room, Stat};
use crate::value::{Amount, Decimal, Face, Family};

/// The base game.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct GameConfig {
    #[serde(default, rename = "$schema")]
    _schema: String,
    /// The ruleset that this file lies over, which supplies the other files. It is 1 unless given.
    #[serde(default, rename = "base_ruleset")]
    _base_ruleset: Option<u32>,
    /// The player before modifiers, archetype, skills and relics. Max HP is the archetype's.
    pub(crate) base_stats: BTreeMap<Stat, Decimal>,
    pub(crate) starting_gold: Amount,
    acts: [Act; ACTS as usize],
    pub(crate) map: MapConfig,
    pub(crate) combat: CombatConfig,
    pub(crate) loot: LootConfig,
    /// What each level adds, for the families that can gain levels.
    #[serde(default)]
    pub(crate) hand_levels: BTreeMap<Family, LevelBonus>,
    #[serde(default)]
    pub(crate) upgrades: UpgradeConfig,
    /// Nothing carves a die or gives it a material unless this is given.
    pub(crate) dice: Option<DiceConfig>,
    /// Whether the player may put their relics in another order.
    #[serde(default)]
    pub(crate) relics_move: bool,
    pub(crate) tempering: Tempering,
    pub(crate) shop: ShopConfig,
    pub(crate) skill_points: SkillPointConfig,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Act {
    pub(crate) name: String,
    /// Multiplies enemy HP.
    pub(crate) hp_mult: Decimal,
    /// Added to each hit of an enemy.
    pub(crate) damage_bonus: Amount,
    /// The chance that its boss offers a relic that only bosses have, such as one that adds a die.
    pub(crate) boss_relic_chance: Decimal,
    /// Floors of the act, 1 to 15, on which every path meets the same kind of room.
    pub(crate) set_floors: BTreeMap<u8, Room>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct MapConfig {
    /// How many paths are walked from the first floor to the boss.
    pub(crate) paths: NonZeroU8,
    /// What fills the floors that are not set.
    pub(crate) rooms: Vec<RoomOdds>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoomOdds {
    pub(crate) room: Room,
    pub(crate) weight: u16,
    /// The first floor of an act on which it appears.
    pub(crate) from_floor: u8,
    /// Whether a path may meet two in a row.
    pub(crate) repeats: bool,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CombatConfig {
    /// From this turn on, enemies grow stronger and a fight pays nothing lasting.
    pub(crate) enrage_turn: NonZeroU16,
    /// The damage that each hit gains per turn from then on.
    pub(crate) enrage_damage: NonZeroU16,
    /// HP lost for each hexed die that scores.
    pub(crate) hex_cost: Amount,
    /// The highest face of a cracked die.
    pub(crate) crack_face: Face,
    /// Interference that lasts longer than one turn.
    pub(crate) interference_turns: BTreeMap<Interference, NonZeroU8>,
    /// The share of Burn that is left after it has burned.
    pub(crate) burn_kept: Decimal,
    /// Multiplies the attacks of a Weak fighter.
    pub(crate) weak_factor: Decimal,
    /// Multiplies the attacks on an Exposed fighter.
    pub(crate) exposed_factor: Decimal,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SkillPointConfig {
    pub(crate) floors_per_point: NonZeroU8,
    pub(crate) per_act_boss: u8,
    /// The most that can be spent at once.
    pub(crate) cap: u16,
}

impl GameConfig {
    /// `act` counts from 1.
    pub(crate) fn act(&self, act: u8) -> &Act {
        &self.acts[usize::from(act.clamp(1, ACTS)) - 1]
    }

    pub(crate) fn check(&self, file: &Checker) -> Result<(), LoadError> {
        let stats = file.at("base_stats");
        for (stat, &value) in &self.base_stats {
            stats.at_least(&stat.to_string(), value, 0)?;
        }
        for stat in [Stat::Dice, Stat::HoldLimit, Stat::RelicSlots, Stat::RelicChoices] {
            let value = self.base_stats.get(&stat).copied().unwrap_or_default();
            stats.at_least(&stat.to_string(), value, 1)?;
        }
        for (index, act) in self.acts.iter().enumerate() {
            let is_last = index + 1 == self.acts.len();
            act.check(&file.at(format_args!("acts[{index}]")), is_last)?;
        }

        let rooms = &self.map.rooms;
        let is_ordinary = |odds: &RoomOdds| !odds.room.is_bottleneck();
        file.require("map.rooms", rooms.iter().all(is_ordinary), "bosses need a set floor")?;
        file.weights("map.rooms", rooms.iter().map(|odds| odds.weight.into()))?;

        let combat = file.at("combat");
        combat.share("burn_kept", self.combat.burn_kept)?;
        combat.share("weak_factor", self.combat.weak_factor)?;
        combat.at_least("exposed_factor", self.combat.exposed_factor, 1)?;
        file.weights("loot.consumable_rarity", self.loot.consumable_rarity.values())?;
        file.share("tempering.later_share", self.tempering.later_share)?;
        if self.loot.kinship_weight > 0 {
            file.builds_affect_play("loot.kinship_weight")?;
        }
        for (family, bonus) in &self.hand_levels {
            let here = file.at("hand_levels").at(family);
            here.at_least("mult", bonus.mult, 0)?;
            let adds = !bonus.chips.is_zero() || !bonus.mult.is_zero();
            here.require("chips", adds, "a level must add chips or mult")?;
        }
        if let Some(dice) = &self.dice {
            file.weights("dice.material_weights", dice.material_weights.values())?;
        }
        file.share("upgrades.heal_share", self.upgrades.heal_share)?;
        self.shop.check(&file.at("shop"))
    }
}

impl Act {
    fn check(&self, here: &Checker, is_last: bool) -> Result<(), LoadError> {
        here.require("hp_mult", self.hp_mult > Decimal::ZERO, "must be above 0")?;
        here.share("boss_relic_chance", self.boss_relic_chance)?;
        for (floor, &room) in &self.set_floors {
            let field = format!("set_floors.{floor}");
            let in_act = (1..=FLOORS_PER_ACT).contains(floor);
            here.require(&field, in_act, format_args!("an act has floors 1 to {FLOORS_PER_ACT}"))?;
            let is_throne = is_last && *floor == FLOORS_PER_ACT;
            here.require(
                &field,
                is_throne || room != Room::Curse,
                "The Curse is on the last floor",
            )?;
        }
        let (last_room, name) = if is_last { (Room::Curse, "curse") } else { (Room::Boss, "boss") };
        let ends_right = self.set_floors.get(&FLOORS_PER_ACT) == Some(&last_room);
        here.require(
            "set_floors",
            ends_right,
            format_args!("floor {FLOORS_PER_ACT} must be `{name}`"),
        )
    }
}
