//! A run for trying content out, which begins with whatever the designer asks for.

use std::sync::Arc;

use serde::Deserialize;
use ts_rs::TS;

use super::{Run, Setup, SetupError};
use crate::content::{MAX_ENEMIES, OwnedRelic, Rank, Room, Rules, StartingDie, Table};
use crate::language::Text;
use crate::play::{Event, Refusal};
use crate::state::Map;
use crate::value::{Id, MAX_DICE};

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Sandbox {
    /// Held after the archetype's own. One that is named again is tempered.
    #[ts(as = "Option<Vec<Id>>", optional)]
    pub relics: Vec<Id>,
    /// From the left. The others are plain.
    #[ts(as = "Option<Vec<StartingDie>>", optional)]
    dice: Vec<StartingDie>,
    /// The first fight. With none, the run begins on the map.
    #[ts(as = "Option<Vec<Id>>", optional)]
    pub enemies: Vec<Id>,
}

/// More than any build holds, with every relic at its top level.
const MOST_RELICS: usize = 60;

impl Sandbox {
    fn check(&self, rules: &Rules) -> Result<(), SetupError> {
        at_most(MOST_RELICS, "relics", self.relics.len())?;
        at_most(MAX_DICE, "dice", self.dice.len())?;
        at_most(MAX_ENEMIES, "enemies", self.enemies.len())?;
        all_known("relic", &rules.relics, self.relics.iter().copied())?;
        all_known("enemy", &rules.enemies, self.enemies.iter().copied())?;
        all_known("material", &rules.materials, self.dice.iter().filter_map(|it| it.material))?;
        let are_possible = StartingDie::pool(&self.dice).are_possible();
        require(are_possible, Refusal::TooManyAlike.text())?;
        let can_change = self.dice.is_empty() || rules.game.dice.is_some();
        require(can_change, text!("refusal-dice-never-change"))
    }
}

impl Run {
    /// Like a duel, it is practice: see [`Run::is_duel`]. It goes on through the dungeon.
    pub fn sandbox(
        rules: Arc<Rules>,
        setup: Setup,
        sandbox: &Sandbox,
        events: Option<&mut Vec<Event>>,
    ) -> Result<Self, SetupError> {
        sandbox.check(&rules)?;
        let mut run = Self::blank(Arc::clone(&rules), setup)?;
        (run.state.is_duel, run.state.premise.is_sandbox) = (true, true);
        let hero = &mut run.state.hero;
        hero.dice = StartingDie::pool(&sandbox.dice);
        let top_level = hero.top_level(&rules).unwrap_or(u32::MAX);
        for &id in [rules.archetypes[hero.archetype].relic].iter().chain(&sandbox.relics) {
            match hero.relics.iter_mut().find(|relic| relic.id == id) {
                Some(held) if rules.relics[id].can_be_tempered() => {
                    held.level = top_level.min(held.level + 1);
                }
                Some(_) => {}
                None => hero.relics.push(OwnedRelic::new(id)),
            }
        }

        let mut events = events;
        run.set_out(events.as_deref_mut());
        let slots = run.hero().stats().relic_slots;
        at_most(slots, "slots", run.hero().relics.len())?;
        if sandbox.enemies.is_empty() {
            run.engine(events).offer_pending_loot();
        } else {
            run.meet(&sandbox.enemies, events);
        }
        Ok(run)
    }

    /// As the fight of floor 1. Whatever the relics offer when taken waits for its reward.
    fn meet(&mut self, enemies: &[Id], events: Option<&mut Vec<Event>>) {
        let has_rank = |rank| enemies.iter().any(|&id| self.rules.enemies[id].rank == rank);
        let rank = [Rank::Boss, Rank::Elite].into_iter().find(|&rank| has_rank(rank));
        let map: &mut Map = Arc::make_mut(&mut self.state.map);
        let first = map.open().next().expect("a map has a first room");
        map.nodes[first].room = Room::Fight;
        map.path.push(first);
        self.state.floor = 1;
        self.engine(events).begin_fight_with(rank.unwrap_or(Rank::Common), enemies);
    }

    pub fn is_sandbox(&self) -> bool {
        self.state.premise.is_sandbox
    }
}

fn require(holds: bool, problem: Text) -> Result<(), SetupError> {
    if holds { Ok(()) } else { Err(SetupError::Sandbox(problem)) }
}

fn at_most(most: usize, things: &'static str, count: usize) -> Result<(), SetupError> {
    require(count <= most, text!("refusal-sandbox-full", most, things))
}

fn all_known<T>(
    kind: &'static str,
    table: &Table<T>,
    mut ids: impl Iterator<Item = Id>,
) -> Result<(), SetupError> {
    ids.try_for_each(|id| require(table.contains(id), text!("refusal-sandbox-unknown", kind, id)))
}
