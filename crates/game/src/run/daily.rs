//! The daily run: the date and the rules fix all of its starting conditions. A change to how they
//! are drawn needs a `Correction`.

use bonecrown_rules::{Echo, Id, Keyed, OwnedRelic, Relic, Rules, Skill};

use super::{SeedOrigin, Start};
use crate::values::{Day, digest};

/// How many relics the daily echo has, besides its archetype's own.
const ECHO_RELICS: usize = 3;

impl Start {
    pub fn daily(rules: &Rules, day: Day) -> Self {
        let archetypes = rules.archetypes.iter().as_slice();
        let archetype = archetypes[(day.number() % archetypes.len() as u64) as usize].id;
        Self {
            skills: skills(rules, day),
            echo: echo(rules, day),
            ..Self::bare(archetype, format!("daily-{day}"), SeedOrigin::Daily { day })
        }
    }
}

fn skill_points(rules: &Rules) -> u32 {
    rules.skill_point_cap() / 2
}

/// Learns skills in an order shuffled by the day, taking a keystone as soon as one is open.
fn skills(rules: &Rules, day: Day) -> Vec<Id> {
    let mut waiting = shuffled(rules.skills.iter(), day, "skills");
    waiting.sort_by_key(|skill| !skill.keystone);
    let mut learned = Vec::new();
    let is_open = |skill: &Skill, learned: &[Id]| {
        skill.after.is_empty() || skill.after.iter().any(|id| learned.contains(id))
    };
    while let Some(next) = waiting.iter().position(|skill| is_open(skill, &learned)) {
        learned.push(waiting.remove(next).id);
        if rules.check_skills_for(&learned, skill_points(rules)).is_err() {
            learned.pop();
        }
    }
    learned
}

fn echo(rules: &Rules, day: Day) -> Option<Echo> {
    let archetype = *shuffled(rules.archetypes.iter(), day, "echo").first()?;
    let is_signature = |id: Id| rules.archetypes.iter().any(|archetype| archetype.relic == id);
    let is_open = |relic: &&Relic| {
        !is_signature(relic.id) && relic.archetype.is_none_or(|only| only == archetype.id)
    };
    let relics = shuffled(rules.relics.iter().filter(is_open), day, "relics");
    let relics = relics.iter().take(ECHO_RELICS).map(|relic| relic.id);
    let keystones = shuffled(rules.skills.iter().filter(|it| it.keystone), day, "keystones");

    let mut echo = Echo::bare(rules, archetype.id)?;
    echo.dice = rules.fallen_hero().dice;
    echo.relics = [archetype.relic].into_iter().chain(relics).map(OwnedRelic::new).collect();
    echo.keystones = keystones.first().map(|keystone| keystone.id).into_iter().collect();
    echo.skill_points = skill_points(rules);
    Some(echo)
}

fn shuffled<'a, T: Keyed>(items: impl Iterator<Item = &'a T>, day: Day, draw: &str) -> Vec<&'a T> {
    let mut items: Vec<_> = items.collect();
    items.sort_by_cached_key(|item| digest::of::<8>("daily", &(day, draw, item.id())));
    items
}
