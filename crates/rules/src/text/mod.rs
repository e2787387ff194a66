//! Rules text, written from the same entries that the engine runs, so that it cannot drift. The
//! words are in `assets/text/`.

mod conditions;
mod content;
mod counts;
mod dice;
mod effects;
mod glossary;
mod growth;
mod names;
mod passives;
mod released;
mod starts;

pub use content::Describer;
use counts::*;
pub use glossary::*;

use crate::content::{Among, Condition, Entry, Hook, Rules, SourceKind, Trigger};
use crate::language::{Conjunction, Text};

/// Whose effects are described.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Voice {
    Player,
    Enemy,
    /// As the player's, for what one die is made of.
    Material,
}

#[derive(Clone, Copy)]
pub(crate) struct Writer<'a> {
    rules: &'a Rules,
    voice: Voice,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(rules: &'a Rules, voice: Voice) -> Self {
        Self { rules, voice }
    }

    pub(crate) fn sentence(deeds: Vec<Text>) -> Text {
        all_of(deeds).sentence().marked()
    }

    /// Tells a message whose it is, for "you" or "it".
    fn voiced(self, message: Text) -> Text {
        message.with("owner", if self.voice == Voice::Enemy { "enemy" } else { "player" })
    }

    /// One sentence for each run of entries that fire at the same moment.
    fn paragraph(self, hooks: impl Iterator<Item = Hook>) -> Text {
        let hooks: Vec<_> = hooks.collect();
        let groups = hooks.chunk_by(|one, next| fire_together(&one.entry, &next.entry));
        Text::paragraph(groups.map(|group| self.group(group)))
    }

    fn group(self, hooks: &[Hook]) -> Text {
        let entry = &hooks[0].entry;
        let effects = all_of(hooks.iter().map(|it| self.effect(&it.entry, it.amount)).collect());
        let conditions = self.conditions(&entry.conditions, &entry.unless);
        let limit = hooks.iter().find_map(limit_of).unwrap_or_default();
        let moment = self.moment(hooks[0].source.kind, entry.when);

        if moment.is_empty() && limit.is_empty() {
            let parts = vec![effects, conditions];
            return Text::joined("rules-effect-if", "rules-effect-if", parts).sentence();
        }
        let lead = match self.narrowed_moment(entry) {
            Some(narrowed) => Text::clauses([narrowed, limit]),
            None => Text::clauses([moment, conditions, limit]),
        };
        text!("rules-triggered", lead, effects).sentence()
    }

    /// A moment and its only condition, where they can be said as one.
    fn narrowed_moment(self, entry: &Entry) -> Option<Text> {
        let ([condition], []) = (&entry.conditions[..], &entry.unless[..]) else { return None };
        Some(match (entry.when, condition) {
            (Trigger::FightStart, Condition::Fight(rank)) => {
                text!("rules-when-ranked-fight-starts", rank = rank.to_string())
            }
            (Trigger::FightWon, Condition::Fight(rank)) => {
                text!("rules-when-ranked-fight-won", rank = rank.to_string())
            }
            (Trigger::Enter, &Condition::Room(room)) => {
                text!("rules-when-entering", room = names::room(room))
            }
            (Trigger::Scored, &Condition::Die(filter)) if filter.among == Among::Scoring => {
                text!("rules-when-die", event = self.die_that_matches(filter))
            }
            _ => return None,
        })
    }

    fn moment(self, kind: SourceKind, trigger: Trigger) -> Text {
        self.voiced(Text::message(match trigger {
            Trigger::Use if matches!(kind, SourceKind::Relic | SourceKind::Knack) => {
                "rules-when-used"
            }
            Trigger::Use | Trigger::Always | Trigger::Scoring => return Text::EMPTY,
            Trigger::Pickup => match kind {
                SourceKind::Relic => "rules-when-taken",
                SourceKind::Modifier => "rules-when-at-once",
                SourceKind::Boon => return Text::EMPTY,
                _ => "rules-when-run-starts",
            },
            Trigger::ActStart => "rules-when-act-starts",
            Trigger::Enter => "rules-when-room-entered",
            Trigger::FightStart => "rules-when-fight-starts",
            Trigger::TurnStart => "rules-when-turn-starts",
            Trigger::Reroll => "rules-when-rerolled",
            Trigger::Struck => "rules-when-struck",
            Trigger::Scored => "rules-when-scored",
            Trigger::FoeScored => "rules-when-foe-scored",
            Trigger::Combo => "rules-when-combo",
            Trigger::Hurt => "rules-when-hurt",
            Trigger::Blocked => "rules-when-blocked",
            Trigger::Interfered => "rules-when-interfered",
            Trigger::Kill => "rules-when-killing",
            Trigger::Lethal => "rules-when-lethal",
            Trigger::Death => "rules-when-dying",
            Trigger::AllyDeath => "rules-when-ally-dies",
            Trigger::FightWon => "rules-when-fight-won",
            Trigger::Consume => "rules-when-consuming",
            Trigger::Knack => "rules-when-knack-used",
            Trigger::Rest => "rules-when-resting",
            Trigger::Purchase => "rules-when-buying",
            Trigger::DieChanged => "rules-when-die-changed",
            Trigger::MaterialLost => "rules-when-material-lost",
            Trigger::Skip => "rules-when-skipping",
        }))
    }
}

/// "gain 1 Ward and 1 Might" says its verb once.
fn all_of(deeds: Vec<Text>) -> Text {
    Text::merged(&deeds, Conjunction::And)
        .unwrap_or_else(|| Text::joined("join-clauses", "rules-and-also", deeds))
}

fn fire_together(one: &Entry, next: &Entry) -> bool {
    let period = |entry: &Entry| entry.limit.map(|limit| (limit.times, limit.per));
    one.when == next.when
        && !matches!(one.when, Trigger::Always)
        && one.conditions == next.conditions
        && one.unless == next.unless
        && (one.when == Trigger::Use || period(one) == period(next))
}

fn limit_of(hook: &Hook) -> Option<Text> {
    let period = hook.entry.limit?.per.to_string();
    Some(text!("rules-limit", count = hook.uses?, period))
}
