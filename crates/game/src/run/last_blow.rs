//! What took the player's last HP.

use bonecrown_rules::{Amount, Ending, Event, Face, Harm, Pool, Run, Side, Text, text};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LastBlow {
    cause: Cause,
    lost: Amount,
    /// The dice that The Curse scored, if the blow came of its hand.
    pub(crate) dice: Vec<Face>,
}

/// Names are stored in English, since later rules may lack what dealt the blow.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Cause {
    #[default]
    Unknown,
    Burn,
    Effect,
    /// An enemy's move, or a relic.
    Named(String),
    TraitOf(String),
    Combo(String),
    Hand(String, Amount),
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
        let cause = match harm {
            Harm::Burn => Cause::Burn,
            _ => before.iter().rev().find_map(|it| cause(run, harm, it)).unwrap_or_default(),
        };
        let is_of_hand = matches!(cause, Cause::Hand(..) | Cause::Combo(_));
        Some(Self { cause, lost, dice: if is_of_hand { scored_dice(before) } else { Vec::new() } })
    }

    pub(crate) fn text(&self) -> Text {
        let sentence = match &self.cause {
            Cause::Unknown => text!("blow-unknown"),
            Cause::Burn => text!("blow-named", name = text!("term-burn")),
            Cause::Effect => text!("blow-effect"),
            Cause::Named(name) => text!("blow-named", name = Text::named(name)),
            Cause::TraitOf(enemy) => text!("blow-trait", enemy = Text::named(enemy)),
            Cause::Combo(combo) => text!("blow-combo", combo = Text::named(combo)),
            Cause::Hand(hand, damage) => {
                text!("blow-hand", hand = Text::named(hand), damage = *damage)
            }
        };
        sentence.with("lost", self.lost)
    }
}

/// What `event` was, if it can have caused `harm`.
fn cause(run: &Run, harm: Harm, event: &Event) -> Option<Cause> {
    let rules = run.rules();
    Some(match (harm, event) {
        (Harm::Hand, Event::HandScored { by: Side::Enemy(_), score, .. }) => {
            Cause::Hand(rules.hand(score.hand).name.clone(), score.damage)
        }
        (Harm::Attack | Harm::Effect, Event::EnemyActed { name, .. }) => Cause::Named(name.clone()),
        (Harm::Effect, &Event::ComboTriggered { by: Side::Enemy(_), combo, .. }) => {
            Cause::Combo(rules.combos.get(combo)?.name.clone())
        }
        (Harm::Attack | Harm::Effect, Event::Triggered { source, .. }) => {
            let relic = rules.relics.get(source.id).map(|it| Cause::Named(it.name.clone()));
            let enemy = rules.enemies.get(source.id).map(|it| Cause::TraitOf(it.name.clone()));
            relic.or(enemy).unwrap_or(Cause::Effect)
        }
        _ => return None,
    })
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
