//! What an entry reads. The odds use this to know when their tables still hold, and when they
//! are only an estimate.

use enumset::{EnumSet, EnumSetType};

use super::{Among, Condition, Count, DieFilter, Effect, Entry};

#[derive(Debug, EnumSetType)]
#[enumset(no_ops)]
pub(crate) enum Reads {
    /// The faces, or the hand that they make.
    Faces,
    Elements,
    /// Which dice were held.
    Holds,
    Rerolls,
    /// The hands scored earlier in the fight.
    History,
}

impl DieFilter {
    pub(crate) fn reads(&self) -> EnumSet<Reads> {
        let elements = self.element.map(|_| Reads::Elements);
        let holds = matches!(self.among, Among::Held | Among::Rolled).then_some(Reads::Holds);
        [Some(Reads::Faces), elements, holds].into_iter().flatten().collect()
    }
}

impl Count {
    pub(crate) fn reads(&self) -> EnumSet<Reads> {
        match self {
            Self::Elements | Self::ComboDice => Reads::Elements.into(),
            Self::RerollsLeft | Self::RerollsUsed => Reads::Rerolls.into(),
            Self::HandRank => Reads::Faces.into(),
            _ => self.filter().map(DieFilter::reads).unwrap_or_default(),
        }
    }
}

impl Condition {
    pub(crate) fn reads(&self) -> EnumSet<Reads> {
        match self {
            Self::SameHand | Self::NewHand | Self::HigherHand => Reads::History.into(),
            Self::Combo | Self::ComboWith(_) => Reads::Elements.into(),
            Self::AllScoring(filter) => filter.reads(),
            _ if self.needs_hand() => Reads::Faces.into(),
            _ => self.count().map(Count::reads).unwrap_or_default(),
        }
    }
}

impl Entry {
    pub(crate) fn reads(&self) -> EnumSet<Reads> {
        let of_effect = match &self.effect {
            Effect::Retrigger(filter) => filter.reads(),
            _ => EnumSet::new(),
        };
        let parts =
            self.all_conditions().map(Condition::reads).chain(self.per.iter().map(Count::reads));
        parts.fold(of_effect, |all, part| all.union(part))
    }
}
