//! What each condition and count reads. Validation, The Curse's relics, scoring and the odds all
//! go by these declarations.

use enumset::{EnumSet, EnumSetType};

use super::{Among, Condition, Count, DieFilter, Effect, Entry};

#[derive(Debug, EnumSetType)]
pub(crate) enum Reads {
    /// The hand that is being scored, so it has no meaning at other triggers.
    Hand,
    /// The dice of the hand. A count of dice is at most one a die.
    ScoringDice,
    /// What the other dice show.
    SpareDice,
    /// It counts up to six a die.
    Pips,
    Elements,
    /// Which dice were held.
    Holds,
    /// Which dice are marked.
    Marks,
    /// What each die is made of.
    Materials,
    /// Which dice are carved.
    Carving,
    Rerolls,
    /// Something that The Curse does not have.
    Player,
}

/// What differs from one roll to the next, or between two ways to make a hand.
pub(crate) const READS_DICE: EnumSet<Reads> =
    enumset::enum_set!(Reads::ScoringDice | Reads::SpareDice);

impl Condition {
    #[inline]
    pub(crate) fn reads(&self) -> EnumSet<Reads> {
        match self {
            Self::Any(options) => options.iter().flat_map(Self::reads).collect(),
            Self::Hand(_)
            | Self::Family(_)
            | Self::RankFrom(_)
            | Self::RankUpTo(_)
            | Self::SameHand
            | Self::NewHand
            | Self::HigherHand => Reads::Hand.into(),
            Self::Parrying => Reads::Hand | Reads::Player,
            Self::Die(filter) => filter.reads_to_count(),
            Self::AllScoring(filter) => filter.reads_within_hand(),
            Self::AllDiffer => Reads::Hand | Reads::ScoringDice,
            Self::Combo | Self::ComboWith(_) => Reads::Elements.into(),
            Self::AtLeast(count, _) | Self::AtMost(count, _) => count.reads(),
            Self::FoeAttacking | Self::Room(_) | Self::KnackUsed => Reads::Player.into(),
            Self::HpUpTo(_)
            | Self::FullHp
            | Self::FoeHpUpTo(_)
            | Self::FoeFullHp
            | Self::Attacking
            | Self::Fight(_) => EnumSet::new(),
        }
    }
}

impl Count {
    #[inline]
    pub(crate) fn reads(&self) -> EnumSet<Reads> {
        match self {
            Self::Dice(filter) => filter.reads_to_count(),
            Self::Faces(filter) | Self::Pairs(filter) => filter.reads(),
            Self::Pips(filter) => filter.reads() | Reads::Pips,
            Self::Elements | Self::ComboDice => Reads::Elements.into(),
            Self::HandRank | Self::HandLevel => Reads::Hand | Reads::ScoringDice,
            Self::HandDamage => Reads::Hand.into(),
            Self::RerollsLeft | Self::RerollsUsed => Reads::Rerolls.into(),
            Self::Enemies
            | Self::Interference
            | Self::DiceOf(_)
            | Self::Materials
            | Self::CarvedFaces
            | Self::Gold
            | Self::Relics
            | Self::Floors
            | Self::ActFloor
            | Self::EmptyRelicSlots
            | Self::Consumables
            | Self::KnackCharges
            | Self::Parries => Reads::Player.into(),
            Self::Overkill
            | Self::Turn
            | Self::Status(_)
            | Self::FoeStatus(_)
            | Self::Stacks
            | Self::RelicsWith(_)
            | Self::Block
            | Self::MaxHp
            | Self::MissingHp
            | Self::Attack
            | Self::Stat(_) => EnumSet::new(),
        }
    }
}

impl DieFilter {
    #[inline]
    fn reads(&self) -> EnumSet<Reads> {
        let mut reads = match self.among {
            Among::All => READS_DICE,
            Among::Scoring => Reads::Hand | Reads::ScoringDice,
            Among::Spare => Reads::Hand | Reads::SpareDice,
            Among::Held | Among::Rolled => READS_DICE | Reads::Holds | Reads::Player,
            Among::Marked => READS_DICE | Reads::Marks | Reads::Player,
        };
        if self.lone {
            reads |= READS_DICE;
        }
        if self.element.is_some() {
            reads |= Reads::Elements;
        }
        if self.this || self.material.is_some() {
            reads |= Reads::Materials | Reads::Player;
        }
        if self.carved {
            reads |= Reads::Carving | Reads::Player;
        }
        reads
    }

    /// For a filter whose dice are only counted. Unless it tests faces, the scoring dice tell which
    /// others are spare, and what those show does not matter.
    #[inline]
    fn reads_to_count(&self) -> EnumSet<Reads> {
        if self.lone || !self.faces.is_empty() {
            return self.reads();
        }
        (self.reads() - Reads::SpareDice) | Reads::ScoringDice
    }

    /// For a filter that is only ever applied to the scoring dice.
    fn reads_within_hand(&self) -> EnumSet<Reads> {
        let of_place = match self.among {
            Among::Held | Among::Rolled => Reads::Holds.into(),
            Among::Marked => Reads::Marks | Reads::Player,
            Among::All | Among::Scoring | Among::Spare => EnumSet::new(),
        };
        Self { among: Among::Scoring, ..*self }.reads() | of_place
    }
}

impl Entry {
    pub(crate) fn reads(&self) -> EnumSet<Reads> {
        let mut reads = self.per.as_ref().map(Count::reads).unwrap_or_default();
        for condition in self.all_conditions() {
            reads |= condition.reads();
        }
        if let Effect::Retrigger(filter) = &self.effect {
            reads |= filter.reads_within_hand();
        }
        reads
    }
}
