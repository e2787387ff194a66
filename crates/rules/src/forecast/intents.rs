//! An enemy's intent, spelled out with the figures that it would have now.

use serde::Serialize;
use ts_rs::TS;

use super::{Forecast, Forecaster};
use crate::content::{Aim, Effect, Hook, Interference, Move, Side, Status};
use crate::language::{Text, phrase};
use crate::scoring::{Cause, Facts};
use crate::state::{Enemy, Intent};
use crate::text::{Voice, Writer};
use crate::value::{Amount, Decimal};

/// One thing that an enemy is about to do.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Deed {
    #[serde(flatten)]
    pub kind: DeedKind,
    /// In English.
    #[serde(skip)]
    pub text: String,
    #[serde(rename = "text")]
    wording: Text,
}

impl Deed {
    fn new(kind: DeedKind, wording: Text) -> Self {
        Self { kind, text: wording.to_string(), wording: wording.marked() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum DeedKind {
    /// `damage` is of each hit, before block.
    Attack {
        damage: Amount,
        hits: u8,
    },
    /// The Curse rolls and scores.
    Hand {
        forecast: Forecast,
    },
    Interfere {
        interference: Interference,
        count: Amount,
    },
    Block {
        amount: Amount,
    },
    Heal {
        amount: Amount,
    },
    Buff {
        status: Status,
        stacks: Amount,
    },
    Debuff {
        status: Status,
        stacks: Amount,
    },
    Summon,
    Wait,
    Other,
}

impl<'a> Forecaster<'a> {
    pub(crate) fn intent(self, position: usize) -> (&'a str, Vec<Deed>) {
        let rules = self.rules;
        let Some(enemy) = self.combat.enemies.get(position) else {
            return ("", Vec::new());
        };

        match enemy.intent {
            Intent::Wait => (phrase("Wait"), vec![Deed::new(DeedKind::Wait, text!("intent-wait"))]),
            Intent::Attack => {
                let def = enemy.def(rules);
                let (damage, hits) = (self.hit_damage(enemy, Amount::ZERO), def.hits.get());
                let wording = text!("intent-attack", damage, hits);
                let mut deeds = vec![Deed::new(DeedKind::Attack { damage, hits }, wording)];
                deeds.extend(self.deeds_of(position, enemy, &def.attack));
                (&def.attack.name, deeds)
            }
            Intent::Move { index, escalation } => {
                let step = &enemy.def(rules).pattern[index];
                let mut deeds = self.deeds_of(position, enemy, step);
                deeds.extend(escalation.map(|kind| interference_deed(kind, 1)));
                if deeds.is_empty() {
                    deeds.push(Deed::new(DeedKind::Wait, text!("intent-countdown")));
                }
                (&step.name, deeds)
            }
            Intent::Hand => {
                let forecast = self.forecast(position);
                (phrase("Roll and score"), forecast.into_iter().map(hand_deed).collect())
            }
            Intent::Interfere { kind, count } => {
                (kind.name(), vec![interference_deed(kind, count)])
            }
        }
    }

    fn deeds_of(self, position: usize, enemy: &Enemy, step: &Move) -> Vec<Deed> {
        let cause = Cause::default();
        let facts = Facts::of(self.state, Side::Enemy(position), &cause);
        let writer = Writer::new(self.rules, Voice::Enemy);
        let deed = |hook: &Hook| {
            let is_left = enemy.body.uses_left(hook) != Some(0);
            let mut amount = facts.amount(hook).filter(|_| is_left)?;
            let mut kind = deed_kind(hook.entry.effect, amount);
            if hook.entry.effect == Effect::Damage && hook.entry.aim() == Aim::Foe {
                let owner = Side::Enemy(position);
                let damage = self.effect_hit(owner, Side::Hero, amount.floor()).damage;
                (amount, kind) = (damage.into(), DeedKind::Attack { damage, hits: 1 });
            }
            Some(Deed::new(kind, Writer::sentence(vec![writer.settled(&hook.entry, amount)])))
        };
        step.hooks(enemy.def(self.rules)).iter().filter_map(deed).collect()
    }
}

fn interference_deed(interference: Interference, count: u8) -> Deed {
    let count = count.into();
    let wording = Writer::sentence(vec![Writer::interferes(interference, count)]);
    Deed::new(DeedKind::Interfere { interference, count }, wording)
}

fn hand_deed(forecast: Forecast) -> Deed {
    let Forecast { least, most, mean, is_estimate } = forecast;
    let wording = text!("intent-hand", least, most, mean, estimated = is_estimate);
    Deed::new(DeedKind::Hand { forecast }, wording)
}

fn deed_kind(effect: Effect, amount: Decimal) -> DeedKind {
    let amount = amount.floor();
    if let Some(interference) = effect.interference() {
        return DeedKind::Interfere { interference, count: amount };
    }
    match effect {
        Effect::Block => DeedKind::Block { amount },
        Effect::Heal => DeedKind::Heal { amount },
        Effect::Status(status) if status.is_harmful() => {
            DeedKind::Debuff { status, stacks: amount }
        }
        Effect::Status(status) => DeedKind::Buff { status, stacks: amount },
        Effect::Summon(_) => DeedKind::Summon,
        _ => DeedKind::Other,
    }
}
