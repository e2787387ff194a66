use schemars::JsonSchema;
use serde::Deserialize;

use super::{DieFilter, MaterialFilter, Place, Rule, Stat};
use crate::content::{Interference, Rank, Rarity, Status};
use crate::value::{Element, Face, Family, Id};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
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
    /// Adds to each hand again all that the relic in this place adds to it.
    Copy(Place),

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
    /// The enemy attacks on its first turn, unless it has been delayed. For `fight_start`.
    Pounce,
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
    /// As `interfere`, but it goes for the player's best dice.
    InterfereBest(AimedInterference),
    Summon(Id),

    /// Adds to this piece of content's stacks; a negative amount spends them.
    Grow,
    /// Clears this piece of content's stacks.
    Reset,
    /// Adds to the charges of the player's knack.
    ChargeKnack,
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
    /// Gives levels to a family of hands; with null, to the one that has most.
    Levels(Option<Family>),
    /// Tempers random relics.
    Temper,
    /// Takes random relics.
    LoseRelics,
    /// Takes half the relics at random; the others grow by the amount.
    Purge,
    /// Offers to carve `amount` faces to this value; with null, to one of the player's choice.
    Carve(Option<Face>),
    /// Offers this material; with null, a choice of `amount` random ones.
    Material(Option<Id>),
    /// Takes the materials of random dice.
    LoseMaterials,
    /// Destroys this relic, or this material.
    Shatter,
    /// Starts a fight. For events.
    Fight(Rank),
}

impl Effect {
    pub(crate) fn die_filter(&self) -> Option<DieFilter> {
        match *self {
            Self::Retrigger(filter) => Some(filter),
            Self::Dice(effect) => Some(effect.of),
            Self::InterfereBest(aimed) => Some(aimed.filter()),
            _ => None,
        }
    }

    pub(crate) fn interference(&self) -> Option<Interference> {
        match *self {
            Self::Interfere(kind) | Self::InterfereBest(AimedInterference { kind, .. }) => {
                Some(kind)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct AimedInterference {
    /// One that lands on a die.
    pub(crate) kind: Interference,
    /// It touches no other dice than these. Any die, unless given.
    pub(crate) material: Option<MaterialFilter>,
}

impl AimedInterference {
    pub(crate) fn filter(self) -> DieFilter {
        DieFilter { material: self.material, ..DieFilter::default() }
    }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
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
    /// As `match`, and it loses its element.
    Transmute,
    /// Rolls again.
    Reroll,
    /// Takes this element.
    Infuse(Element),
    /// Stays as it is through the next turn's first roll.
    Keep,
    /// Is marked for this turn, so that a filter with `"among": "marked"` finds it.
    Mark,
}
