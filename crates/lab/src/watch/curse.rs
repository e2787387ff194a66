//! What a scoring turn of The Curse deals.

use std::sync::Arc;

use bonecrown_rules::{Amount, Event, Harm, OwnedRelic, Rules, Run, Side, Status};

use crate::play::Player;
use crate::{LabError, Rate, Summary};

/// Fights in which a winner's echo is measured.
const DUELS: u32 = 4;

/// If The Curse scored in these events: what it dealt before block, with its combo and the Burn
/// that this left.
pub(super) fn scoring_turn(events: &[Event]) -> Option<Rate> {
    let is_hand = |event: &Event| matches!(event, Event::HandScored { by: Side::Enemy(_), .. });
    let start = events.iter().position(is_hand)?;
    let dealt = events[start..].iter().map(|event| match *event {
        Event::HandScored { score, .. } => score.damage,
        Event::Damaged { who: Side::Hero, harm: Harm::Effect, lost, blocked, .. } => lost + blocked,
        Event::StatusChanged { who: Side::Hero, status: Status::Burn, gained: true, stacks } => {
            stacks
        }
        _ => Amount::ZERO,
    });
    Some(Rate::new(dealt.sum::<Amount>().get(), 1))
}

/// Has a winning build duel the echo that the next run would meet, which keeps no tempers.
pub(crate) fn measure_echo(
    rules: &Arc<Rules>,
    won: &Run,
    seed: &str,
    player: &mut Player,
    summary: &mut Summary,
) -> Result<(), LabError> {
    let (build, mut echo) = (won.hero().build(), won.hero().echo(rules));
    echo.relics.iter_mut().for_each(|relic| *relic = OwnedRelic::new(relic.id));
    let (mut turns, mut events) = (Rate::default(), Vec::new());
    for number in 0..DUELS {
        let seed = format!("{seed}-{number}");
        let mut duel = Run::duel(Arc::clone(rules), &seed, &build, echo.clone(), None)?;
        while duel.ending().is_none() {
            player.step(&mut duel, Some(&mut events))?;
            turns += scoring_turn(&events).unwrap_or_default();
            events.clear();
        }
    }
    if turns.trials > 0 {
        summary.echo_turns.add(turns.share().round() as u64, 1);
    }
    Ok(())
}
