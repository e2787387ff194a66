//! What took the player's last HP.

use bonecrown_rules::{Ending, Event, Face, Harm, Pool, Run, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub(crate) struct LastBlow {
    /// Stored as text, since later rules may lack what dealt it.
    text: String,
    /// The dice that The Curse scored, if the blow came of its hand.
    dice: Vec<Face>,
}

impl LastBlow {
    /// `events` are those of the run's latest command. `None` unless the player fell by it.
    pub(crate) fn of(run: &Run, events: &[Event]) -> Option<Self> {
        let Ending::Fell { .. } = run.ending()? else {
            return None;
        };
        let (place, harm, lost) =
            events.iter().enumerate().rev().find_map(|(place, event)| match *event {
                Event::Damaged { who: Side::Hero, harm, lost, .. } if !lost.is_zero() => {
                    Some((place, harm, lost))
                }
                _ => None,
            })?;
        let before = &events[..place];
        let named = before.iter().rev().find_map(|event| cause(run, harm, event));
        let (cause, is_of_hand) = match (harm, named) {
            (Harm::Burn, _) => ("Burn".into(), false),
            (_, named) => named.unwrap_or(("A blow".into(), false)),
        };
        Some(Self {
            text: format!("{cause} took your last {lost} HP."),
            dice: if is_of_hand { scored_dice(before) } else { Vec::new() },
        })
    }
}

/// If `event` can have caused `harm`: its name, and whether it came from The Curse's hand.
fn cause(run: &Run, harm: Harm, event: &Event) -> Option<(String, bool)> {
    let rules = run.rules();
    match (harm, event) {
        (Harm::Hand, Event::HandScored { by: Side::Enemy(_), score, .. }) => {
            let hand = &rules.hand(score.hand).name;
            Some((format!("Its {hand}, for {} damage,", score.damage), true))
        }
        (Harm::Attack | Harm::Effect, Event::EnemyActed { name, .. }) => {
            Some((name.clone(), false))
        }
        (Harm::Effect, &Event::ComboTriggered { by: Side::Enemy(_), combo, .. }) => {
            Some((format!("Its {} combo", rules.combos.get(combo)?.name), true))
        }
        (Harm::Attack | Harm::Effect, Event::Triggered { source, .. }) => {
            let relic = rules.relics.get(source.id).map(|relic| relic.name.clone());
            let enemy = rules.enemies.get(source.id).map(|enemy| format!("{}’s trait", enemy.name));
            Some((relic.or(enemy).unwrap_or("An effect".into()), false))
        }
        _ => None,
    }
}

/// The faces in The Curse's last hand, lowest first.
fn scored_dice(events: &[Event]) -> Vec<Face> {
    let (mut pool, mut faces) = (Pool::default(), Vec::new());
    for event in events {
        match event {
            Event::Rolled { by: Side::Enemy(_), dice, .. } => pool = *dice,
            Event::HandScored { by: Side::Enemy(_), score, .. } => {
                let dice = score.dice.iter().filter_map(|position| pool.get(position));
                faces = dice.map(|die| die.face).collect();
            }
            _ => {}
        }
    }
    faces.sort();
    faces
}
