use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::{Interference, Status};
use crate::value::{Decimal, Element, Face};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Deserialize, JsonSchema, strum::EnumCount, strum::VariantArray, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Stat {
    MaxHp,
    Dice,
    Rerolls,
    HoldLimit,
    /// Parry charges an act.
    Parries,
    /// The share of a Parry's worth that it deals.
    ParryDamage,
    /// The share of the spare dice's pips that becomes block.
    SpareBlock,
    /// The share of block that lasts into the next turn.
    BlockKept,
    DamageDealt,
    DamageTaken,
    /// The chance of an element, shared evenly by the four.
    ElementChance,
    FireChance,
    IceChance,
    LightningChance,
    WindChance,
    ComboPower,
    /// Multiplies combos with Fire in them.
    FirePower,
    IcePower,
    LightningPower,
    WindPower,
    RelicSlots,
    ConsumableSlots,
    /// Relics in each choice.
    RelicChoices,
    /// Added to the chance that a relic on offer is Rare.
    RareChance,
    /// The chance that a common fight drops a choice of relics.
    RelicDropChance,
    /// The chance that a fight drops a consumable.
    ConsumableDropChance,
    /// Choices of relics that an elite fight drops.
    EliteRelics,
    /// Multiplies the gold of fights, treasure and skipped relics.
    GoldGain,
    /// Gold for skipping a choice of relics.
    SkipGold,
    ShopPrices,
    /// The share of max HP that resting heals.
    RestHealing,
    EnemyHp,
    /// Added to each hit of an enemy.
    EnemyDamage,
    /// Added to the duration of all interference.
    InterferenceTurns,
    /// Enemies added to each common fight.
    ExtraEnemies,
    /// Upgrades to choose from after a common fight.
    UpgradeChoices,
    /// The most hand levels that the player can have in all.
    LevelCap,
    /// Added to the level at which a relic is Mastered.
    TopLevel,
    /// Restocks that cost nothing, in each shop.
    FreeRestocks,
    /// Added to the most faces that can be carved in all.
    CarvingCap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    /// Counted things.
    Things,
    /// HP, damage or gold.
    Points,
    /// A chance or a share, which starts at 0.
    Share,
    /// A multiplier, which starts at 1.
    Factor,
}

impl Stat {
    pub(crate) fn chance_of(element: Element) -> Self {
        [Self::FireChance, Self::IceChance, Self::LightningChance, Self::WindChance]
            [element as usize]
    }

    pub(crate) fn power_of(element: Element) -> Self {
        [Self::FirePower, Self::IcePower, Self::LightningPower, Self::WindPower][element as usize]
    }

    pub(crate) fn unit(self) -> Unit {
        match self {
            Self::Dice
            | Self::Rerolls
            | Self::HoldLimit
            | Self::Parries
            | Self::RelicSlots
            | Self::ConsumableSlots
            | Self::RelicChoices
            | Self::EliteRelics
            | Self::InterferenceTurns
            | Self::ExtraEnemies
            | Self::UpgradeChoices
            | Self::LevelCap
            | Self::TopLevel
            | Self::CarvingCap
            | Self::FreeRestocks => Unit::Things,
            Self::MaxHp | Self::SkipGold | Self::EnemyDamage => Unit::Points,
            Self::ParryDamage
            | Self::SpareBlock
            | Self::BlockKept
            | Self::ElementChance
            | Self::FireChance
            | Self::IceChance
            | Self::LightningChance
            | Self::WindChance
            | Self::RareChance
            | Self::RelicDropChance
            | Self::ConsumableDropChance
            | Self::RestHealing => Unit::Share,
            Self::DamageDealt
            | Self::DamageTaken
            | Self::ComboPower
            | Self::FirePower
            | Self::IcePower
            | Self::LightningPower
            | Self::WindPower
            | Self::GoldGain
            | Self::ShopPrices
            | Self::EnemyHp => Unit::Factor,
        }
    }

    /// The value at which the stat does nothing.
    pub(crate) fn neutral(self) -> Decimal {
        match self.unit() {
            Unit::Factor => Decimal::ONE,
            _ => Decimal::ZERO,
        }
    }

    pub(crate) fn more_is_worse(self) -> bool {
        matches!(
            self,
            Self::DamageTaken
                | Self::ShopPrices
                | Self::EnemyHp
                | Self::EnemyDamage
                | Self::InterferenceTurns
                | Self::ExtraEnemies
        )
    }

    /// Whether a relic can change this stat for The Curse, whose HP and dice come from its echo.
    pub(crate) fn translates(self) -> bool {
        let elemental =
            |element| self == Self::chance_of(element) || self == Self::power_of(element);
        Element::ALL.into_iter().any(elemental)
            || matches!(
                self,
                Self::Rerolls
                    | Self::SpareBlock
                    | Self::BlockKept
                    | Self::DamageDealt
                    | Self::DamageTaken
                    | Self::ElementChance
                    | Self::ComboPower
            )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Rule {
    /// Dice that show this face stand for any face, and score their own pips.
    WildFace(Face),
    /// Dice of this element stand for any face, and score their own pips.
    WildElement(Element),
    /// A straight may run from 6 on to 1.
    StraightsWrap,
    /// A straight may skip one face.
    StraightsSkip,
    /// The player's dice never roll this face.
    NeverRolls(Face),
    /// Dice that show this face take no hold.
    FreeHold(Face),
    /// Elemental dice take this element; several such rules share the dice evenly.
    OnlyElement(Element),
    /// Every die has this element; several such rules share the dice evenly.
    EveryDie(Element),
    NoElements,
    /// This interference does nothing to the player.
    Resists(Interference),
    /// The owner never gains this status.
    Immune(Status),
    /// No enemy gains this status.
    EnemiesImmune(Status),
    /// Hands and items must be aimed at this enemy while it lives.
    Taunt,
    /// Hands take the values of the opposite rank, and the highest rank must be scored.
    Mirror,
    /// The hand scored last cannot be scored.
    NoRepeats,
    EmptyShops,
    /// Each elite comes with a second one.
    ElitePairs,
    /// Elites drop only Rare relics.
    EliteRares,
    /// The Curse has two phases and drops a Rare relic.
    EchoChamber,
    /// A rule for the die that is made of this material. For materials.
    ThisDie(DieRule),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum DieRule {
    /// Interference that lands on it does nothing to it.
    IgnoresInterference,
    TakesNoHold,
    /// It always rolls this element, unless no die may have one.
    Element(Element),
}

impl Rule {
    /// Whether a relic can give this rule to The Curse.
    pub(super) fn translates(self) -> bool {
        matches!(
            self,
            Self::WildFace(_)
                | Self::WildElement(_)
                | Self::StraightsWrap
                | Self::StraightsSkip
                | Self::Immune(_)
        )
    }
}
