use std::collections::BTreeSet;

use super::*;

/// Several times as many as it takes to meet everything.
const MOST_RUNS: usize = 150;

/// The content that no run has met yet, by kind and id.
struct Unmet(BTreeSet<(&'static str, Id)>);

impl Unmet {
    fn all(rules: &Rules) -> Self {
        fn ids<T: Keyed>(kind: &'static str, table: &Table<T>) -> Vec<(&'static str, Id)> {
            table.iter().map(|entry| (kind, entry.id())).collect()
        }
        let keystones = rules.skills.iter().filter(|skill| skill.keystone);
        let kinds = [
            ids("archetype", &rules.archetypes),
            ids("relic", &rules.relics),
            ids("consumable", &rules.consumables),
            ids("material", &rules.materials),
            ids("enemy", &rules.enemies),
            ids("event", &rules.events),
            ids("modifier", &rules.modifiers),
            ids("combo", &rules.combos),
            ids("boon", &rules.boons),
            ids("challenge", &rules.challenges),
            ids("difficulty", &rules.difficulties),
            keystones.map(|skill| ("skill", skill.id)).collect(),
        ];
        Self(kinds.into_iter().flatten().collect())
    }

    fn meet(&mut self, kind: &'static str, ids: impl IntoIterator<Item = Id>) {
        for id in ids {
            self.0.remove(&(kind, id));
        }
    }

    /// A build and its enemies are met by scoring a hand, and the rest by being used or chosen.
    fn watch(&mut self, run: &Run, events: &[Event]) {
        let hero = run.hero();
        for event in events {
            match *event {
                Event::HandScored { by: Side::Hero, .. } => {
                    self.meet("archetype", [hero.archetype]);
                    self.meet("boon", hero.boon);
                    self.meet("challenge", run.challenge());
                    let levels = run.rules().difficulties_at(run.difficulty());
                    self.meet("difficulty", levels.map(Keyed::id));
                    self.meet("skill", hero.skills.iter().copied());
                    self.meet("relic", hero.relics.iter().map(|relic| relic.id));
                    self.meet("material", hero.pool().filter_map(|die| die.material));
                    self.meet("modifier", run.modifiers().iter().map(|stacked| stacked.id));
                    self.meet("enemy", run.combat().enemies.iter().map(|enemy| enemy.id));
                }
                Event::ConsumableUsed { id } => self.meet("consumable", [id]),
                Event::OptionChosen { event } => self.meet("event", [event]),
                Event::ComboTriggered { combo, .. } => self.meet("combo", [combo]),
                _ => {}
            }
        }
    }

    fn new_boon(&self, run: &Run) -> Option<Command> {
        let choice = run.boon_offer().iter().position(|&id| self.0.contains(&("boon", id)))?;
        Some(Command::TakeBoon { choice }).filter(|&command| run.check(command).is_ok())
    }

    fn new_modifier(&self, run: &Run) -> Option<Command> {
        let mut offer = run.stage().modifier_offer().iter();
        let choice = offer.position(|&id| self.0.contains(&("modifier", id)))?;
        Some(Command::ChooseModifier { choice })
    }
}

#[test]
fn random_runs_meet_all_of_the_content() {
    let rules = sturdy_rules();
    let mut unmet = Unmet::all(&rules);
    for seed in 0..MOST_RUNS {
        let mut walk = Walk::new(Arc::clone(&rules), seed);
        while let Some(command) = walk.choose() {
            let novelty = unmet.new_boon(&walk.run).or_else(|| unmet.new_modifier(&walk.run));
            let events = walk.send(novelty.unwrap_or(command));
            unmet.watch(&walk.run, &events);
            if unmet.0.is_empty() {
                return;
            }
        }
    }
    panic!("never met: {:?}", unmet.0);
}
