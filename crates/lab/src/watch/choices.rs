//! What is offered, and what is taken. Modifiers aside, only the standard run is counted.

use bonecrown_rules::{Command, Id, Run, Stage, Upgrade, Ware, WareKind};

use crate::{Rate, Summary};

#[derive(Default)]
pub(super) struct ChoiceWatch {
    last_modifier: Option<Id>,
    last_shop_floor: u8,
    /// A relic that was taken as an upgrade, and now waits for a slot.
    waiting_relic: Option<Id>,
}

/// The offer of a relic that the run owns is a temper, and is not counted.
fn note_relic(run: &Run, id: Id, is_taken: bool, summary: &mut Summary) {
    if run.hero().relic(id).is_none() {
        summary.relic_picks.add(id, Rate::of(is_taken));
    }
}

impl ChoiceWatch {
    pub(super) fn before(&mut self, run: &Run, command: Command, summary: &mut Summary) {
        if let Command::ChooseModifier { choice } = command {
            let offer = run.stage().modifier_offer();
            for &id in offer {
                summary.modifier_picks.add(id, Rate::of(id == offer[choice]));
            }
            if let Some(survived) = self.last_modifier.replace(offer[choice]) {
                summary.modifier_deaths.add(survived, Rate::of(false));
            }
        }
        match (run.stage(), command) {
            _ if run.cycle() > 0 => {}
            (Stage::Shop(wares), _) => self.note_shop(run, wares, summary),
            (_, Command::TakeRelic { choice, .. }) => self.note_relics(run, Some(choice), summary),
            (_, Command::SkipRelics) => self.note_relics(run, None, summary),
            (_, Command::TakeUpgrade { choice, .. }) => {
                self.note_upgrades(run, Some(choice), summary);
            }
            (Stage::Reward, Command::Leave) => self.note_upgrades(run, None, summary),
            _ => {}
        }
    }

    fn note_relics(&mut self, run: &Run, taken: Option<usize>, summary: &mut Summary) {
        let offer = &run.loot().offers[0];
        if self.waiting_relic.take().is_none_or(|counted| *offer != [counted]) {
            for (choice, &id) in offer.iter().enumerate() {
                note_relic(run, id, Some(choice) == taken, summary);
            }
        }
    }

    fn note_upgrades(&mut self, run: &Run, taken: Option<usize>, summary: &mut Summary) {
        let upgrades = &run.loot().upgrades;
        for (choice, &upgrade) in upgrades.iter().enumerate() {
            let is_taken = Some(choice) == taken;
            match upgrade {
                Upgrade::Level(family) => summary.family_picks.add(family, Rate::of(is_taken)),
                Upgrade::Relic(id) => {
                    note_relic(run, id, is_taken, summary);
                    self.waiting_relic = is_taken.then_some(id).or(self.waiting_relic);
                }
                // These have been chosen or paid for already.
                _ if upgrades.iter().all(|it| matches!(it, Upgrade::Carving(_))) => {}
                _ if upgrades.len() == 1 => {}
                Upgrade::Material(id) => summary.material_picks.add(id, Rate::of(is_taken)),
                Upgrade::Carving(it) => {
                    summary.carving_picks.add(it.value.pips(), Rate::of(is_taken));
                }
                _ => {}
            }
        }
    }

    /// As the player walks in.
    fn note_shop(&mut self, run: &Run, wares: &[Ware], summary: &mut Summary) {
        if std::mem::replace(&mut self.last_shop_floor, run.floor()) == run.floor() {
            return;
        }
        let is_lasting = |ware: &&Ware| {
            use WareKind::{Carving, Level, Material, Relic};
            matches!(ware.kind, Relic(_) | Level(_) | Carving(_) | Material(_))
        };
        let mut goods = wares.iter().filter(is_lasting);
        let can_pay = goods.any(|ware| run.price(ware.kind) <= run.hero().gold);
        summary.affordable_shops.add(run.act(), Rate::of(can_pay));
    }

    pub(super) fn finish(self, run: &Run, summary: &mut Summary) {
        if let Some(modifier) = self.last_modifier {
            summary.modifier_deaths.add(modifier, Rate::of(!run.hero().body.is_alive()));
        }
    }
}
