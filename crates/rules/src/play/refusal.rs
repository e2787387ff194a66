use crate::value::{Amount, Hand};

/// Why a command is not legal now. The text is written for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("The run is over.")]
    RunOver,
    /// The text names what is missing, such as a fight.
    #[error("There is no {0}.")]
    NotNow(&'static str),
    #[error("There is no {0} {1}.")]
    NoSuch(&'static str, usize),
    #[error("No path leads to node {0} from here.")]
    Unreachable(usize),

    #[error("No rerolls are left.")]
    NoRerolls,
    #[error("Die {0} is locked: it stays without being held.")]
    Locked(usize),
    #[error("The hold limit is {0}.")]
    HoldLimit(usize),
    #[error("That would leave no die to roll.")]
    NothingToRoll,
    #[error("The dice do not make `{0}`.")]
    HandMissing(Hand),
    #[error("`{0}` may not be scored this turn.")]
    HandForbidden(Hand),
    #[error("Enemy {0} is dead.")]
    Dead(usize),
    #[error("Another enemy stands in the way.")]
    Guarded,
    #[error("No Parry charges are left.")]
    NoParries,

    #[error("That relic works by itself.")]
    Passive,
    #[error("That relic is silenced.")]
    Silenced,
    #[error("That has no uses left for now.")]
    UsedUp,
    #[error("Its conditions are not met.")]
    Unmet,
    #[error("You cannot pay its price.")]
    CannotPay,
    #[error("This needs a `{0}`.")]
    Missing(&'static str),
    #[error("This takes no `{0}`.")]
    Unwanted(&'static str),
    #[error("It does not work on die {0}.")]
    WrongDie(usize),

    #[error("Every relic slot is full: name one to give up with `{0}`.")]
    RelicsFull(&'static str),
    #[error("Every consumable slot is full.")]
    ConsumablesFull,
    #[error("That relic cannot be tempered.")]
    CannotTemper,
    #[error("Take a relic or skip them first.")]
    RelicsWaiting,
    #[error("That is sold.")]
    Sold,
    #[error("That costs {0} gold.")]
    TooDear(Amount),
    #[error("You are unhurt.")]
    Unhurt,
    #[error("Your Parry charges are full.")]
    ParriesFull,
    #[error("Choose an option first.")]
    ChoiceWaiting,
    /// The text says why.
    #[error("That would do nothing: {0}.")]
    Futile(&'static str),
    #[error("That relic is Mastered.")]
    Mastered,
    #[error("You have all {0} hand levels that you can for now.")]
    LevelsFull(u32),
    #[error("No die may have more than three faces alike.")]
    TooManyAlike,
    #[error("You have carved all the faces that you can for now, but may carve those again.")]
    CarvingFull,
    #[error("Relics cannot be moved in a fight.")]
    InFight,
    /// The text names what these rules lack.
    #[error("This run's rules have no {0}.")]
    NotInRules(&'static str),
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
