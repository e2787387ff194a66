use schemars::JsonSchema;
use serde::Deserialize;

use super::{DieFilter, Rule, Stat, Unit};
use crate::content::{Interference, Rank, Rarity, Status};
use crate::value::{Element, Face, Id};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Effect {
    /// Adds the amount to a stat.
    Stat(Stat),
    /// Multiplies a stat by 1 + amount, after all additions.
    ScaleStat(Stat),
    /// Replaces the base of a stat; additions still apply.
    SetStat(Stat),
    /// Changes a rule of the game.
    Rule(Rule),

    Chips,
    Mult,
    /// Multiplies the hand by 1 + amount.
    Amplify,
    /// The scoring dice that match count again, `amount` times.
    Retrigger(DieFilter),
    /// The hand ignores block.
    Pierce,
    /// The hand deals at most the amount.
    Cap,

    Block,
    Damage,
    Heal,
    /// Loses HP, but never the last one.
    LoseHp,
    Status(Status),
    /// Holds an enemy's countdown for a turn, once per countdown.
    Delay,
    /// Takes a turn off an enemy's countdown, down to 2.
    Hasten,
    /// Removes all block.
    BreakBlock,
    /// Ends all interference on the player.
    Cleanse,
    /// Rerolls for this turn.
    Rerolls,
    /// Rolls more dice for this turn, up to the largest pool.
    ExtraDice,
    Dice(DiceEffect),
    /// The amount is how many dice it touches, or how many rerolls it jams.
    Interfere(Interference),
    Summon(Id),

    /// Adds to this piece of content's stacks; a negative amount spends them.
    Grow,
    /// Clears this piece of content's stacks.
    Reset,
    /// The player's gold; a negative amount is a price or a theft.
    Gold,
    /// Max HP for the rest of the run.
    MaxHp,
    Parries,
    /// Offers a choice of `amount` relics, of one rarity unless null.
    RelicChoice(Option<Rarity>),
    /// Offers this relic.
    Relic(Id),
    /// Gives random consumables.
    Consumables,
    /// Tempers random relics.
    Temper,
    /// Takes random relics.
    LoseRelics,
    /// Takes half the relics at random; the others grow by the amount.
    Purge,
    /// Destroys this relic.
    Shatter,
    /// Starts a fight. For events.
    Fight(Rank),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aim {
    Owner,
    /// The target of the hand, the attacker, or the enemy chosen; otherwise the first foe.
    Foe,
    AllFoes,
    /// Every foe but the one that `foe` means.
    OtherFoes,
    /// Every enemy but the owner. For enemies.
    Allies,
    /// The enemy with the most HP missing, the owner included. For enemies.
    WoundedAlly,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DiceEffect {
    /// Which of the dice that match. All but `chosen` and `all` take `amount` dice.
    pub(crate) pick: Pick,
    #[serde(default)]
    pub(crate) of: DieFilter,
    pub(crate) change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pick {
    /// The die that the player names on use.
    Chosen,
    All,
    Lowest,
    Highest,
    Leftmost,
    Rightmost,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    /// Turns to this face.
    Set(Face),
    /// Turns to the opposite face.
    Flip,
    /// Up by one, to at most 6.
    Raise,
    /// Down by one, to at least 1.
    Lower,
    /// Becomes a copy of the die to its left, element included; the first copies the last.
    CopyLeft,
    /// Turns to the commonest face among the other dice, the highest on a tie.
    Match,
    /// Turns to the face that makes the longest run with the other dice.
    Bridge,
    /// Rolls again.
    Reroll,
    /// Takes this element.
    Infuse(Element),
    /// Stays as it is through the next turn's first roll.
    Keep,
}

/// How an effect's amount may vary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    /// Counted things such as dice, which The Purge leaves alone.
    Whole,
    /// HP, chips and gold, which round.
    Points,
    Fraction,
}

impl Effect {
    pub(crate) fn is_passive(&self) -> bool {
        matches!(self, Self::Stat(_) | Self::ScaleStat(_) | Self::SetStat(_) | Self::Rule(_))
    }

    /// Whether the effect is nothing but a step of a hand's arithmetic.
    pub(crate) fn is_arithmetic(&self) -> bool {
        matches!(
            self,
            Self::Chips
                | Self::Mult
                | Self::Amplify
                | Self::Retrigger(_)
                | Self::Pierce
                | Self::Cap
        )
    }

    pub(crate) fn needs_fight(&self) -> bool {
        matches!(
            self,
            Self::Block
                | Self::Damage
                | Self::Status(_)
                | Self::Delay
                | Self::Hasten
                | Self::BreakBlock
                | Self::Cleanse
                | Self::Rerolls
                | Self::ExtraDice
                | Self::Dice(_)
                | Self::Interfere(_)
                | Self::Summon(_)
        )
    }

    /// Whether what the effect gives outlasts the fight.
    pub(crate) fn is_lasting(&self) -> bool {
        matches!(
            self,
            Self::Heal
                | Self::Grow
                | Self::Gold
                | Self::MaxHp
                | Self::Parries
                | Self::RelicChoice(_)
                | Self::Relic(_)
                | Self::Consumables
                | Self::Temper
        )
    }

    /// Whether the effect is carried out once for each point of its amount.
    pub(crate) fn repeats(&self) -> bool {
        matches!(
            self,
            Self::Interfere(_)
                | Self::Summon(_)
                | Self::RelicChoice(_)
                | Self::Consumables
                | Self::Temper
                | Self::LoseRelics
        )
    }

    /// Whether chance decides how the effect leaves the build or the dice.
    pub(crate) fn is_random(&self) -> bool {
        match self {
            Self::Dice(dice) => dice.pick == Pick::Random || dice.change == Change::Reroll,
            _ => matches!(self, Self::ExtraDice | Self::Temper | Self::LoseRelics | Self::Purge),
        }
    }

    pub(crate) fn usual_aim(&self) -> Aim {
        match self {
            Self::Damage | Self::Delay | Self::BreakBlock => Aim::Foe,
            Self::Status(status) if status.is_harmful() => Aim::Foe,
            _ => Aim::Owner,
        }
    }

    /// Whether `on` can send the effect to another fighter.
    pub(crate) fn is_aimed(&self) -> bool {
        matches!(
            self,
            Self::Block
                | Self::Damage
                | Self::Heal
                | Self::Status(_)
                | Self::Delay
                | Self::Hasten
                | Self::BreakBlock
        )
    }

    pub(crate) fn more_is_worse(&self) -> bool {
        match self {
            Self::Stat(stat) | Self::ScaleStat(stat) => stat.more_is_worse(),
            Self::LoseHp | Self::LoseRelics | Self::Interfere(_) => true,
            _ => false,
        }
    }

    pub(crate) fn scale(&self) -> Scale {
        match self {
            Self::Stat(stat) | Self::SetStat(stat) => match stat.unit() {
                Unit::Things => Scale::Whole,
                Unit::Points => Scale::Points,
                Unit::Share | Unit::Factor => Scale::Fraction,
            },
            Self::ScaleStat(_) | Self::Mult | Self::Amplify | Self::Purge => Scale::Fraction,
            Self::Chips
            | Self::Cap
            | Self::Block
            | Self::Damage
            | Self::Heal
            | Self::LoseHp
            | Self::Gold
            | Self::MaxHp
            | Self::Status(Status::Burn | Status::Might | Status::Regen) => Scale::Points,
            _ => Scale::Whole,
        }
    }

    /// Whether a negative amount has a meaning.
    pub(crate) fn may_be_negative(&self) -> bool {
        self.is_passive()
            || matches!(
                self,
                Self::Chips
                    | Self::Mult
                    | Self::Amplify
                    | Self::Rerolls
                    | Self::Grow
                    | Self::Gold
                    | Self::MaxHp
                    | Self::Parries
            )
    }
}
