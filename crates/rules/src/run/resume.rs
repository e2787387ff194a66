//! Saving a run, and taking it up again, even under other rules data.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Run, Stage, State, WareKind};
use crate::{Combat, Enemy, Id, Intent, Rules, Table};

/// A run's whole state. It holds the seed, so it is not for a player's or a bot's eyes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedRun(pub(super) State);

impl SavedRun {
    pub fn is_on(&self) -> bool {
        !matches!(self.0.stage, Stage::Over(_))
    }

    pub fn is_duel(&self) -> bool {
        self.0.is_duel
    }
}

impl Run {
    pub fn save(&self) -> SavedRun {
        SavedRun(self.state.clone())
    }

    /// Under the rules that it was saved with, the run resumes exactly. Under others, content
    /// that they lack is dropped, and a room that needs it begins again; the ids are returned.
    pub fn resume(rules: Arc<Rules>, saved: SavedRun) -> (Self, Vec<Id>) {
        let SavedRun(mut state) = saved;
        let mut missing = Vec::new();
        state.drop_unknown(&rules, &mut missing);
        let is_room_whole = state.is_room_whole(&rules, &mut missing);
        if is_room_whole {
            state.rebuild_enemy_loadouts(&rules);
        } else {
            state.combat = Combat::default();
        }
        state.growth = rules.hp_growth(state.cycle);
        state.rebuild_loadout(&rules);

        let mut run = Self { rules, state };
        if run.ending().is_none() {
            run.engine(None).refresh_build();
        }
        if !is_room_whole {
            run.reopen_room();
        }
        (run, missing)
    }

    fn reopen_room(&mut self) {
        let mut engine = self.engine(None);
        let next_cycle = engine.state.cycle.saturating_add(1);
        match (&engine.state.stage, engine.state.room()) {
            (Stage::FirstModifier(_), _) => {
                engine.state.stage =
                    Stage::FirstModifier(engine.state.draw_modifiers(engine.rules, 1));
            }
            (Stage::CycleComplete(_), _) => {
                engine.state.stage =
                    Stage::CycleComplete(engine.state.draw_modifiers(engine.rules, next_cycle));
            }
            (Stage::Over(_), _) | (_, None) => {}
            (_, Some(room)) => {
                engine.state.hero.body.leave_fight();
                engine.open_room(room);
            }
        }
    }
}

/// Whether the table has the id; if not, it is noted as missing.
fn known<T>(table: &Table<T>, id: Id, missing: &mut Vec<Id>) -> bool {
    if !table.contains(id) && !missing.contains(&id) {
        missing.push(id);
    }
    table.contains(id)
}

impl State {
    fn drop_unknown(&mut self, rules: &Rules, missing: &mut Vec<Id>) {
        let hero = &mut self.hero;
        if !known(&rules.archetypes, hero.archetype, missing) {
            hero.archetype = rules.fallen_hero().archetype;
        }
        hero.skills.retain(|&id| known(&rules.skills, id, missing));
        hero.relics.retain(|relic| known(&rules.relics, relic.id, missing));
        self.modifiers.retain(|stacked| known(&rules.modifiers, stacked.id, missing));
        let loot = &mut self.loot;
        for list in
            [&mut hero.consumables, &mut self.combat.boons, &mut loot.found, &mut loot.waiting]
        {
            list.retain(|&id| known(&rules.consumables, id, missing));
        }
        for offer in &mut loot.offers {
            offer.retain(|&id| known(&rules.relics, id, missing));
        }
        loot.offers.retain(|offer| !offer.is_empty());
        for stage in [Some(&mut self.stage), self.interrupted.as_mut()].into_iter().flatten() {
            if let Stage::Shop(wares) = stage {
                wares.retain(|ware| match ware.kind {
                    WareKind::Relic(id) => known(&rules.relics, id, missing),
                    WareKind::Consumable(id) => known(&rules.consumables, id, missing),
                    WareKind::Temper | WareKind::Heal => true,
                });
            }
        }
        self.echoes.fit(rules);
    }

    fn is_room_whole(&self, rules: &Rules, missing: &mut Vec<Id>) -> bool {
        for enemy in self.combat.enemies.iter().filter(|enemy| enemy.curse.is_none()) {
            known(&rules.enemies, enemy.id, missing);
        }
        let is_stage_whole = match &self.stage {
            Stage::Event(visit) if !known(&rules.events, visit.event, missing) => false,
            Stage::Event(visit) => rules.events.get(visit.event).is_some_and(|event| {
                let has = |(option, outcome)| {
                    event.options.get::<usize>(option).is_some_and(|it| outcome < it.outcomes.len())
                };
                visit.answer.is_none_or(has)
            }),
            stage => stage.modifier_offer().iter().all(|&id| rules.modifiers.contains(id)),
        };
        is_stage_whole && self.combat.enemies.iter().all(|enemy| is_enemy_whole(rules, enemy))
    }

    fn rebuild_enemy_loadouts(&mut self, rules: &Rules) {
        for enemy in &mut self.combat.enemies {
            enemy.body.loadout = match &enemy.curse {
                Some(curse) => rules.curse_sheet(&curse.echo, 0).loadout,
                None => rules.enemies[enemy.id].loadout(),
            };
        }
    }
}

fn is_enemy_whole(rules: &Rules, enemy: &Enemy) -> bool {
    if let Some(curse) = &enemy.curse {
        return curse.echo.clone().fitted(rules).as_ref() == Some(&curse.echo);
    }
    rules.enemies.get(enemy.id).is_some_and(|def| match enemy.intent {
        Intent::Move { index, .. } => index < def.pattern.len(),
        _ => true,
    })
}
