//! Rules text, written from the same entries that the engine runs, so that it cannot drift.

mod conditions;
mod content;
mod counts;
mod dice;
mod effects;
mod glossary;
mod growth;
mod passives;
mod starts;
mod words;

use counts::*;
pub use glossary::*;
use words::*;

use crate::content::{Condition, Entry, Hook, Rules, SourceKind, Trigger};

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

    pub(crate) fn sentence(phrases: Vec<String>) -> String {
        if phrases.is_empty() {
            return String::new();
        }
        format!("{}.", capitalised(&deeds(&phrases)))
    }

    /// One sentence for each run of entries that fire at the same moment.
    fn paragraph(self, hooks: impl Iterator<Item = Hook>) -> String {
        let hooks: Vec<_> = hooks.collect();
        let groups = hooks.chunk_by(|one, next| fire_together(&one.entry, &next.entry));
        groups.map(|group| self.group(group)).collect::<Vec<_>>().join(" ")
    }

    fn group(self, hooks: &[Hook]) -> String {
        let entry = &hooks[0].entry;
        let phrase = |hook: &Hook| self.effect(&hook.entry, hook.amount);
        let phrases: Vec<_> = hooks.iter().map(phrase).collect();
        let effects = deeds(&phrases);
        let conditions = self.conditions(&entry.conditions, &entry.unless);
        let limit = hooks.iter().find_map(limit_of);

        let mut lead: Vec<String> =
            self.moment(hooks[0].source.kind, entry.when).into_iter().map(Into::into).collect();
        if lead.is_empty() && limit.is_none() {
            return Self::sentence(vec![format!("{effects} {conditions}").trim_end().into()]);
        }
        match (lead.first_mut(), &entry.conditions[..], &entry.unless[..]) {
            (Some(moment), [Condition::Fight(rank)], []) if moment.ends_with("each fight") => {
                *moment = moment.replace("each fight", &format!("each {rank} fight"));
            }
            (Some(moment), [Condition::Room(room)], []) if entry.when == Trigger::Enter => {
                *moment = format!("when you enter {}", conditions::room_name(*room));
            }
            (Some(moment), [Condition::Die(filter)], []) if entry.when == Trigger::Scored => {
                *moment = format!("after {}", self.die_that_matches(*filter));
            }
            _ => lead.extend(Some(conditions).filter(|conditions| !conditions.is_empty())),
        }
        lead.extend(limit);
        format!("{}: {effects}.", capitalised(&lead.join(", ")))
    }

    fn moment(self, kind: SourceKind, trigger: Trigger) -> Option<&'static str> {
        Some(match trigger {
            Trigger::Use if matches!(kind, SourceKind::Relic | SourceKind::Knack) => "use",
            Trigger::Use | Trigger::Always | Trigger::Scoring => return None,
            Trigger::Pickup => match kind {
                SourceKind::Relic => "when first taken",
                SourceKind::Modifier => "at once",
                SourceKind::Boon => return None,
                _ => "at the start of a run",
            },
            Trigger::ActStart => "at the start of each act",
            Trigger::Enter => "when you enter a room",
            Trigger::FightStart => "at the start of each fight",
            Trigger::TurnStart => {
                self.say("after your first roll each turn", "at the start of your turn")
            }
            Trigger::Reroll => "after each of your rerolls",
            Trigger::Struck => self.say("hands aimed at you", "hands aimed at it"),
            Trigger::Scored => self.say("after you score", "after it scores"),
            Trigger::FoeScored => "after you score",
            Trigger::Combo => self.say("after your combo", "after its combo"),
            Trigger::Hurt => self.say("when an enemy hurts you", "when you hurt it"),
            Trigger::Blocked => {
                self.say("when you block a whole hit", "when it blocks a whole hand")
            }
            Trigger::Interfered => "when you are interfered with",
            Trigger::Kill => "when you kill an enemy",
            Trigger::Lethal => self.say("when you would die", "when it would die"),
            Trigger::Death => "when it dies",
            Trigger::AllyDeath => "when an ally dies",
            Trigger::FightWon => "after each fight",
            Trigger::Consume => "when you use a consumable",
            Trigger::Knack => "when you use your knack",
            Trigger::Rest => "at each rest site",
            Trigger::Purchase => "when you buy something",
            Trigger::DieChanged => "when you carve a face or give a die a material",
            Trigger::MaterialLost => "when a die loses its material",
            Trigger::Skip => "when you skip a choice of relics",
        })
    }

    fn say(self, of_player: &'static str, of_enemy: &'static str) -> &'static str {
        match self.voice {
            Voice::Player | Voice::Material => of_player,
            Voice::Enemy => of_enemy,
        }
    }
}

fn fire_together(one: &Entry, next: &Entry) -> bool {
    let period = |entry: &Entry| entry.limit.map(|limit| (limit.times, limit.per));
    one.when == next.when
        && !matches!(one.when, Trigger::Always)
        && one.conditions == next.conditions
        && one.unless == next.unless
        && (one.when == Trigger::Use || period(one) == period(next))
}

fn limit_of(hook: &Hook) -> Option<String> {
    let period = hook.entry.limit?.per;
    Some(format!("{} per {period}", words::times(hook.uses?.into())))
}
