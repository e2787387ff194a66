//! Keeps the commonest face, takes the biggest hand, and otherwise the first thing on offer.

use bonecrown_rules::{Command, DiceSet, Face, Run, Stage};

pub(crate) fn choose(run: &Run) -> Option<Command> {
    let first_legal =
        |commands: &[Command]| commands.iter().copied().find(|&it| run.check(it).is_ok());
    match run.stage() {
        Stage::Map => run.map().open().next().map(|node| Command::Enter { node }),
        Stage::Combat => reroll(run).or_else(|| score(run)),
        Stage::Reward => first_legal(&[
            Command::TakeRelic { choice: 0, replace: None },
            Command::SkipRelics,
            Command::Leave,
        ]),
        Stage::Shop(_) => Some(Command::Leave),
        Stage::Rest => Some(Command::Rest),
        _ => run.legal().first().copied(),
    }
}

pub(crate) fn reroll(run: &Run) -> Option<Command> {
    if run.combat().throw.rerolls_left == 0 {
        return None;
    }
    reroll_holding(run, commonest(run))
}

/// The dice that show the commonest face; on a tie, the higher.
pub(crate) fn commonest(run: &Run) -> DiceSet {
    let by_face = Face::ALL.map(|face| run.combat().throw.pool.showing(face));
    by_face.into_iter().max_by_key(|dice| dice.len()).unwrap_or_default()
}

/// `None` if that would give up some of `wanted`, unless the hold limit leaves no better way.
pub(crate) fn reroll_holding(run: &Run, wanted: DiceSet) -> Option<Command> {
    /// With more than this many dice in the hand, breaking it up is a loss on average.
    const WORTH_BREAKING: usize = 3;
    let (hold, limit) = (wanted - run.combat().locked(), run.hero().stats().hold_limit);
    if hold.len() > limit && wanted.len() > WORTH_BREAKING {
        return None;
    }
    let command = Command::Reroll { hold: hold.iter().take(limit).collect() };
    run.check(command).is_ok().then_some(command)
}

pub(crate) fn score(run: &Run) -> Option<Command> {
    let target = run.combat().targets().next()?;
    Some(Command::Score { hand: run.strongest(target)?.hand, target, parry: false })
}
