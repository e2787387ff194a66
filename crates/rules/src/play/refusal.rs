use crate::language::Text;
use crate::value::{Amount, Hand};

/// Why a command is not legal now. The text is written for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
#[non_exhaustive]
pub enum Refusal {
    RunOver,
    /// The text names what is missing, such as a fight.
    NotNow(&'static str),
    NoSuch(&'static str, usize),
    Unreachable(usize),

    NoRerolls,
    Locked(usize),
    HoldLimit(usize),
    NothingToRoll,
    HandMissing(Hand),
    HandForbidden(Hand),
    Dead(usize),
    Guarded,
    NoParries,

    Passive,
    Silenced,
    UsedUp,
    Unmet,
    CannotPay,
    Missing(&'static str),
    Unwanted(&'static str),
    WrongDie(usize),

    RelicsFull(&'static str),
    ConsumablesFull,
    CannotTemper,
    RelicsWaiting,
    Sold,
    TooDear(Amount),
    Unhurt,
    ParriesFull,
    ChoiceWaiting,
    /// The text says why.
    Futile(&'static str),
    Mastered,
    LevelsFull(u32),
    TooManyAlike,
    CarvingFull,
    InFight,
    /// The text names what these rules lack.
    NotInRules(&'static str),
}

impl Refusal {
    pub fn text(self) -> Text {
        match self {
            Self::RunOver => text!("refusal-run-over"),
            Self::NotNow(thing) => text!("refusal-not-now", thing = Text::named(thing)),
            Self::NoSuch(thing, position) => {
                text!("refusal-no-such", thing = Text::named(thing), position)
            }
            Self::Unreachable(node) => text!("refusal-unreachable", node),
            Self::NoRerolls => text!("refusal-no-rerolls"),
            Self::Locked(die) => text!("refusal-locked", die),
            Self::HoldLimit(limit) => text!("refusal-hold-limit", limit),
            Self::NothingToRoll => text!("refusal-nothing-to-roll"),
            Self::HandMissing(hand) => text!("refusal-hand-missing", hand = hand.to_string()),
            Self::HandForbidden(hand) => text!("refusal-hand-forbidden", hand = hand.to_string()),
            Self::Dead(enemy) => text!("refusal-dead", enemy),
            Self::Guarded => text!("refusal-guarded"),
            Self::NoParries => text!("refusal-no-parries"),
            Self::Passive => text!("refusal-passive"),
            Self::Silenced => text!("refusal-silenced"),
            Self::UsedUp => text!("refusal-used-up"),
            Self::Unmet => text!("refusal-unmet"),
            Self::CannotPay => text!("refusal-cannot-pay"),
            Self::Missing(field) => text!("refusal-missing", field),
            Self::Unwanted(field) => text!("refusal-unwanted", field),
            Self::WrongDie(die) => text!("refusal-wrong-die", die),
            Self::RelicsFull(field) => text!("refusal-relics-full", field),
            Self::ConsumablesFull => text!("refusal-consumables-full"),
            Self::CannotTemper => text!("refusal-cannot-temper"),
            Self::RelicsWaiting => text!("refusal-relics-waiting"),
            Self::Sold => text!("refusal-sold"),
            Self::TooDear(price) => text!("refusal-too-dear", price),
            Self::Unhurt => text!("refusal-unhurt"),
            Self::ParriesFull => text!("refusal-parries-full"),
            Self::ChoiceWaiting => text!("refusal-choice-waiting"),
            Self::Futile(reason) => text!("refusal-futile", reason = Text::named(reason)),
            Self::Mastered => text!("refusal-mastered"),
            Self::LevelsFull(cap) => text!("refusal-levels-full", cap),
            Self::TooManyAlike => text!("refusal-too-many-alike"),
            Self::CarvingFull => text!("refusal-carving-full"),
            Self::InFight => text!("refusal-in-fight"),
            Self::NotInRules(thing) => text!("refusal-not-in-rules", thing = Text::named(thing)),
        }
    }
}

pub(crate) fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

/// The entry at `position`; `what` names the list in the refusal.
pub(crate) fn entry<'a, T>(
    list: &'a [T],
    position: usize,
    what: &'static str,
) -> Result<&'a T, Refusal> {
    list.get(position).ok_or(Refusal::NoSuch(what, position))
}
