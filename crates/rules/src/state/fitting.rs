//! Fits a saved state to rules data that may lack some of its content.

use super::{Enemy, Intent, Stage, State, Upgrade, WareKind};
use crate::content::{Rules, Table};
use crate::value::Id;

/// Whether the table has the id; if not, it is noted as missing.
fn known<T>(table: &Table<T>, id: Id, missing: &mut Vec<Id>) -> bool {
    if !table.contains(id) && !missing.contains(&id) {
        missing.push(id);
    }
    table.contains(id)
}

impl State {
    pub(crate) fn drop_unknown(&mut self, rules: &Rules, missing: &mut Vec<Id>) {
        let hero = &mut self.hero;
        if !known(&rules.archetypes, hero.archetype, missing) {
            hero.archetype = rules.fallen_hero().archetype;
        }
        hero.skills.retain(|&id| known(&rules.skills, id, missing));
        hero.relics.retain(|relic| known(&rules.relics, relic.id, missing));
        hero.dice.retain_materials(|id| known(&rules.materials, id, missing));
        hero.boon.take_if(|&mut id| !known(&rules.boons, id, missing));
        self.boon_offer.retain(|&id| known(&rules.boons, id, missing));
        self.premise.challenge.take_if(|&mut id| !known(&rules.challenges, id, missing));
        self.premise.difficulty = self.premise.difficulty.min(rules.top_difficulty());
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
        let mut choices = std::mem::take(&mut loot.later_upgrades);
        choices.insert(0, std::mem::take(&mut loot.upgrades));
        for mut choice in choices {
            choice.retain(|upgrade| match *upgrade {
                Upgrade::Relic(id) => known(&rules.relics, id, missing),
                Upgrade::Consumable(id) => known(&rules.consumables, id, missing),
                Upgrade::Material(id) => known(&rules.materials, id, missing),
                Upgrade::Level(_) | Upgrade::Gold(_) | Upgrade::Heal(_) => true,
                Upgrade::Carving(_) => true,
            });
            loot.add_upgrades(choice);
        }
        for stage in [Some(&mut self.stage), self.interrupted.as_mut()].into_iter().flatten() {
            if let Stage::Shop(wares) = stage {
                wares.retain(|ware| match ware.kind {
                    WareKind::Relic(id) => known(&rules.relics, id, missing),
                    WareKind::Consumable(id) => known(&rules.consumables, id, missing),
                    WareKind::Material(id) => known(&rules.materials, id, missing),
                    WareKind::Carving(_) => rules.game.dice.is_some(),
                    WareKind::Temper | WareKind::Heal | WareKind::Level(_) => true,
                });
            }
        }
        self.echoes.fit(rules);
    }

    pub(crate) fn is_room_playable(&self, rules: &Rules, missing: &mut Vec<Id>) -> bool {
        for enemy in self.combat.enemies.iter().filter(|enemy| enemy.curse.is_none()) {
            known(&rules.enemies, enemy.id, missing);
        }
        let is_stage_playable = match &self.stage {
            Stage::Event(visit) if !known(&rules.events, visit.event, missing) => false,
            Stage::Event(visit) => rules.events.get(visit.event).is_some_and(|event| {
                let has = |(option, outcome)| {
                    event.options.get::<usize>(option).is_some_and(|it| outcome < it.outcomes.len())
                };
                visit.answer.is_none_or(has)
            }),
            stage => stage.modifier_offer().iter().all(|&id| rules.modifiers.contains(id)),
        };
        is_stage_playable && self.combat.enemies.iter().all(|enemy| is_enemy_playable(rules, enemy))
    }

    /// Gives each enemy what a save leaves out.
    pub(crate) fn link_enemies(&mut self, rules: &Rules) {
        for enemy in &mut self.combat.enemies {
            enemy.body.loadout = match &enemy.curse {
                Some(curse) => rules.curse_sheet(&curse.echo, 0).loadout,
                None => {
                    enemy.position_in_file = rules.enemies.position(enemy.id);
                    enemy.def(rules).loadout()
                }
            };
        }
    }
}

fn is_enemy_playable(rules: &Rules, enemy: &Enemy) -> bool {
    if let Some(curse) = &enemy.curse {
        return curse.echo.clone().fitted(rules).as_ref() == Some(&curse.echo);
    }
    rules.enemies.get(enemy.id).is_some_and(|def| match enemy.intent {
        Intent::Move { index, .. } => index < def.pattern.len(),
        _ => true,
    })
}
