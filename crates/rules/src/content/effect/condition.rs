use enumset::EnumSet;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Stat;
use crate::content::{Rank, Rarity, Room, Status};
use crate::value::{Decimal, DiceSet, Element, FaceSet, Family, Hand, Id, Pool};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Condition {
    /// One or more of these hold.
    Any(Vec<Condition>),
    /// The hand is one of these.
    Hand(#[schemars(with = "Vec<Hand>")] EnumSet<Hand>),
    /// The hand is of this family.
    Family(Family),
    /// The hand has this rank or a higher one.
    RankFrom(Hand),
    /// The hand has this rank or a lower one.
    RankUpTo(Hand),
    /// The hand is the one scored last time in this fight.
    SameHand,
    /// The hand has not been scored yet in this fight.
    NewHand,
    /// The hand outranks the one scored last time in this fight.
    HigherHand,
    /// The hand is scored as a Parry.
    Parrying,
    /// Some die matches the filter.
    Die(DieFilter),
    /// Every scoring die matches the filter.
    AllScoring(DieFilter),
    /// No two scoring dice show the same face.
    AllDiffer,
    /// The dice make a combo.
    Combo,
    /// The dice make a combo with this element in it.
    ComboWith(Element),
    /// `[count, least]`
    AtLeast(Count, u32),
    /// `[count, most]`
    AtMost(Count, u32),
    /// The owner has this share of its max HP, or less.
    HpUpTo(Decimal),
    /// The owner has all its HP.
    FullHp,
    /// The foe has this share of its max HP, or less.
    FoeHpUpTo(Decimal),
    /// The foe has all its HP.
    FoeFullHp,
    /// The foe is an enemy that will attack this turn.
    FoeAttacking,
    /// The owner is an enemy that will attack this turn.
    Attacking,
    /// The fight is of this rank. The Curse is a boss.
    Fight(Rank),
    /// The room is of this kind.
    Room(Room),
    /// The player has used their knack this turn.
    KnackUsed,
}

impl Condition {
    /// The counts that it compares, those within `any` too.
    pub(crate) fn counts(&self) -> Vec<Count> {
        match self {
            Self::Any(options) => options.iter().flat_map(Self::counts).collect(),
            Self::AtLeast(count, _) | Self::AtMost(count, _) => vec![*count],
            _ => Vec::new(),
        }
    }

    pub(crate) fn die_filter(&self) -> Option<DieFilter> {
        match *self {
            Self::Die(filter) | Self::AllScoring(filter) => Some(filter),
            _ => None,
        }
    }

    /// The options of an `any`, those of any within it too. Other conditions have none.
    pub(crate) fn options(&self) -> Vec<&Self> {
        let Self::Any(options) = self else {
            return Vec::new();
        };
        options.iter().chain(options.iter().flat_map(Self::options)).collect()
    }

    /// Whether it has an `any` with nothing to choose from.
    pub(crate) fn has_empty_choice(&self) -> bool {
        matches!(self, Self::Any(it) if it.is_empty() || it.iter().any(Self::has_empty_choice))
    }
}

/// A number read from the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Count {
    /// Dice that match. In `per`, a retriggered die counts again.
    Dice(DieFilter),
    /// The pips of the dice that match.
    Pips(DieFilter),
    /// Different faces among the dice that match.
    Faces(DieFilter),
    /// Matched pairs among the dice that match.
    Pairs(DieFilter),
    /// Different elements among all the dice.
    Elements,
    /// The dice of the player's pool that are made of this, whether or not they are rolled.
    DiceOf(MaterialFilter),
    /// Different materials in the player's pool.
    Materials,
    /// The faces in the player's pool that differ from those of a plain die.
    CarvedFaces,
    /// The dice that make the combo.
    ComboDice,
    /// The rank of the hand, 1 to 19.
    HandRank,
    /// The levels of the hand's family.
    HandLevel,
    /// What the hand dealt.
    HandDamage,
    /// Damage past what the kill needed.
    Overkill,
    RerollsLeft,
    RerollsUsed,
    /// The turn of the fight, from 1.
    Turn,
    /// The floors entered in this run, over all its Cycles.
    Floors,
    /// The floor of the act, 1 to 15.
    ActFloor,
    /// Living enemies.
    Enemies,
    /// Interference now on the player.
    Interference,
    /// The owner's stacks of a status.
    Status(Status),
    /// The foe's stacks of a status.
    FoeStatus(Status),
    /// What this piece of content has gained through `grow`.
    Stacks,
    /// The charges of the player's knack.
    KnackCharges,
    Block,
    MaxHp,
    MissingHp,
    /// The damage of one of the owner's hits. For enemies.
    Attack,
    Gold,
    Relics,
    /// The owner's relics that match.
    RelicsWith(RelicFilter),
    EmptyRelicSlots,
    Consumables,
    Parries,
    /// One of the owner's stats, rounded down.
    Stat(Stat),
}

impl Count {
    pub(crate) fn die_filter(self) -> Option<DieFilter> {
        match self {
            Self::Dice(it) | Self::Pips(it) | Self::Faces(it) | Self::Pairs(it) => Some(it),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DieFilter {
    pub(crate) among: Among,
    /// Any face, if empty.
    pub(crate) faces: FaceSet,
    pub(crate) element: Option<ElementFilter>,
    /// Only dice whose face no other die shows.
    pub(crate) lone: bool,
    pub(crate) material: Option<MaterialFilter>,
    /// Only dice that have a carved face.
    pub(crate) carved: bool,
    /// Only the die that is made of this material. For materials.
    pub(crate) this: bool,
}

/// The id of a material, `any` for dice that have one, or `none` for dice that have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(from = "Id")]
pub(crate) enum MaterialFilter {
    Any,
    None,
    Named(Id),
}

impl MaterialFilter {
    pub(crate) fn id(self) -> Option<Id> {
        if let Self::Named(id) = self { Some(id) } else { None }
    }
}

impl From<Id> for MaterialFilter {
    fn from(id: Id) -> Self {
        match id.as_str() {
            "any" => Self::Any,
            "none" => Self::None,
            _ => Self::Named(id),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RelicFilter {
    /// One of the relic's `builds`.
    pub(crate) build: Option<Id>,
    pub(crate) rarity: Option<Rarity>,
    /// Where it stands from the relic that counts it. Anywhere, and that relic too, unless given.
    pub(crate) place: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Place {
    /// The next slot to the left.
    Left,
    /// The next slot to the right.
    Right,
    /// Both of those.
    Beside,
}

impl Place {
    /// Whether `other` is there, seen from `own`.
    pub(crate) fn holds(self, own: usize, other: usize) -> bool {
        (self != Self::Right && other + 1 == own) || (self != Self::Left && other == own + 1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Among {
    #[default]
    All,
    /// In the hand.
    Scoring,
    /// Outside the hand.
    Spare,
    /// Held through the latest reroll.
    Held,
    /// Not held through the latest reroll.
    Rolled,
    /// Marked this turn by an effect.
    Marked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ElementFilter {
    Fire,
    Ice,
    Lightning,
    Wind,
    /// Any element.
    Any,
    /// No element.
    Plain,
}

impl ElementFilter {
    pub(crate) fn dice(self, pool: &Pool) -> DiceSet {
        match self {
            Self::Fire => pool.of_element(Element::Fire),
            Self::Ice => pool.of_element(Element::Ice),
            Self::Lightning => pool.of_element(Element::Lightning),
            Self::Wind => pool.of_element(Element::Wind),
            Self::Any => pool.elemental(),
            Self::Plain => pool.in_play() - pool.elemental(),
        }
    }
}
