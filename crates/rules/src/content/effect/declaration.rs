//! What the engine needs to know of each effect, other than how to carry it out.

use enumset::{EnumSet, EnumSetType};

use super::{Change, Effect, Pick, Rule, Stat, Unit};
use crate::content::Status;

/// The part of the engine that handles an effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    AddStat(Stat),
    ScaleStat(Stat),
    SetStat(Stat),
    Rule(Rule),
    /// The row of relics handles it, as a loadout is built.
    Copy,
    /// A step of a hand's arithmetic.
    Arithmetic(Operation),
    /// Changes the run.
    Action,
    /// An action that takes or gives this resource, and so can be a price.
    Trade(Resource),
}

/// What one step does to a hand that is being counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Retrigger,
    Chips,
    Mult,
    /// Multiplies by 1 + the amount.
    Amplify,
    /// Multiplies the chips by the mult.
    Total,
    /// Adds to the total.
    Plus,
    Cap,
    Pierce,
    Block,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Resource {
    Hp,
    MaxHp,
    Gold,
    Rerolls,
    Parries,
    Relics,
    Materials,
    Stacks,
}

#[derive(Debug, EnumSetType)]
pub(crate) enum Trait {
    /// The amount is HP, chips or gold, which round. Without this or `Fraction`, it counts things
    /// such as dice, and The Purge leaves it alone.
    Points,
    Fraction,
    /// A negative amount has a meaning.
    Signed,
    /// More of it is worse for its owner.
    Drawback,
    NeedsFight,
    /// `on` can send it to another fighter.
    Aimed,
    /// It goes to the foe unless it is aimed elsewhere.
    Hostile,
    /// What it gives outlasts the fight.
    Lasting,
    /// It is carried out once for each point of its amount.
    Repeated,
    /// Chance decides how it leaves the build or the dice.
    Random,
    /// No enemy may have it.
    PlayerOnly,
    /// It works on a relic that The Curse holds.
    ForCurse,
}

impl Effect {
    #[inline]
    fn declaration(&self) -> (Role, EnumSet<Trait>) {
        use Role::{Action, Arithmetic, Trade};
        use Trait::*;
        let none = EnumSet::new();
        match *self {
            Self::Stat(stat) => (Role::AddStat(stat), unit_of(stat) | traits_of(stat)),
            Self::ScaleStat(stat) => (Role::ScaleStat(stat), Fraction | traits_of(stat)),
            Self::SetStat(stat) => (Role::SetStat(stat), unit_of(stat) | Signed),
            Self::Rule(rule) => (Role::Rule(rule), Signed | only_if(rule.translates(), ForCurse)),
            Self::Copy(_) => (Role::Copy, none),

            Self::Chips => (Arithmetic(Operation::Chips), Points | Signed | ForCurse),
            Self::Mult => (Arithmetic(Operation::Mult), Fraction | Signed | ForCurse),
            Self::Amplify => (Arithmetic(Operation::Amplify), Fraction | Signed | ForCurse),
            Self::Retrigger(_) => (Arithmetic(Operation::Retrigger), ForCurse.into()),
            // Block is the only answer to The Curse's hands, so it may not ignore block.
            Self::Pierce => (Arithmetic(Operation::Pierce), none),
            Self::Cap => (Arithmetic(Operation::Cap), Points | ForCurse),

            Self::Block => (Action, Points | NeedsFight | Aimed | ForCurse),
            Self::Damage => (Action, Points | NeedsFight | Aimed | Hostile | ForCurse),
            Self::Heal => (Action, Points | Aimed | Lasting | ForCurse),
            Self::LoseHp => (Trade(Resource::Hp), Points | Drawback | ForCurse),
            Self::Status(status) => {
                let of_status = match status {
                    Status::Burn | Status::Might | Status::Regen => Points | ForCurse,
                    Status::Weak | Status::Exposed => ForCurse.into(),
                    Status::Ward | Status::Tailwind => none,
                };
                (Action, NeedsFight | Aimed | of_status | only_if(status.is_harmful(), Hostile))
            }
            Self::Delay | Self::BreakBlock => (Action, NeedsFight | Aimed | Hostile),
            Self::Hasten => (Action, NeedsFight | Aimed),
            Self::Cleanse | Self::Pounce => (Action, NeedsFight.into()),
            Self::Rerolls => (Trade(Resource::Rerolls), Signed | NeedsFight),
            Self::ExtraDice => (Action, NeedsFight | Random),
            Self::Dice(dice) => {
                let is_random = dice.pick == Pick::Random || dice.change == Change::Reroll;
                (Action, NeedsFight | only_if(is_random, Random))
            }
            Self::Interfere(_) | Self::InterfereBest(_) => {
                (Action, Drawback | NeedsFight | Repeated)
            }
            Self::Summon(_) => (Action, NeedsFight | Repeated),

            Self::Grow => (Trade(Resource::Stacks), Signed | Lasting | ForCurse),
            Self::Reset => (Action, ForCurse.into()),
            Self::ChargeKnack => (Action, Lasting | PlayerOnly),
            Self::Gold => (Trade(Resource::Gold), Points | Signed | Lasting),
            Self::MaxHp => (Trade(Resource::MaxHp), Points | Signed | Lasting | PlayerOnly),
            Self::Parries => (Trade(Resource::Parries), Signed | Lasting),
            Self::RelicChoice(_) => (Action, Lasting | Repeated | PlayerOnly),
            Self::Relic(_) => (Action, Lasting | PlayerOnly),
            Self::Consumables => (Action, Lasting | Repeated),
            Self::Levels(_) => (Action, Lasting | Repeated | PlayerOnly),
            Self::Temper => (Action, Lasting | Repeated | Random | PlayerOnly),
            Self::LoseRelics => {
                (Trade(Resource::Relics), Drawback | Repeated | Random | PlayerOnly)
            }
            Self::Carve(_) => (Action, Lasting | PlayerOnly),
            Self::Material(_) => (Action, Lasting | Repeated | PlayerOnly),
            Self::LoseMaterials => {
                (Trade(Resource::Materials), Drawback | Repeated | Random | PlayerOnly)
            }
            Self::Purge => (Action, Fraction | Random | PlayerOnly),
            Self::Shatter | Self::Fight(_) => (Action, none),
        }
    }

    pub(crate) fn role(&self) -> Role {
        self.declaration().0
    }

    pub(crate) fn traits(&self) -> EnumSet<Trait> {
        self.declaration().1
    }

    pub(crate) fn is(&self, wanted: Trait) -> bool {
        self.traits().contains(wanted)
    }

    pub(crate) fn is_passive(&self) -> bool {
        !matches!(self.role(), Role::Arithmetic(_) | Role::Action | Role::Trade(_))
    }

    /// What it does while a hand is counted, if it can fire then.
    pub(crate) fn operation(&self) -> Option<Operation> {
        if let Role::Arithmetic(operation) = self.role() {
            return Some(operation);
        }
        (*self == Self::Block).then_some(Operation::Block)
    }
}

fn only_if(holds: bool, it: Trait) -> EnumSet<Trait> {
    if holds { it.into() } else { EnumSet::new() }
}

fn unit_of(stat: Stat) -> EnumSet<Trait> {
    match stat.unit() {
        Unit::Things => EnumSet::new(),
        Unit::Points => Trait::Points.into(),
        Unit::Share | Unit::Factor => Trait::Fraction.into(),
    }
}

fn traits_of(stat: Stat) -> EnumSet<Trait> {
    let drawback = only_if(stat.more_is_worse(), Trait::Drawback);
    Trait::Signed | drawback | only_if(stat.translates(), Trait::ForCurse)
}
