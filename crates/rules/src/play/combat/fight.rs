//! How a fight begins and ends.

use crate::content::{Lasts, Rank, Room, Side, Trigger};
use crate::play::{Engine, Event};
use crate::scoring::Cause;
use crate::state::{Combat, Ending, Enemy, Stage};
use crate::value::Amount;

impl Engine<'_> {
    pub(crate) fn begin_fight(&mut self, rank: Rank, enemies: Vec<Enemy>, bounty: Amount) {
        self.state.combat = Combat { rank, enemies, bounty, ..Combat::default() };
        self.state.stage = Stage::Combat;
        self.state.tally.hp_lost_in_fight = Amount::ZERO;
        self.emit(|| Event::FightStarted { rank });
        self.begin_turn();
        self.resolve_fight();
    }

    /// Ends the fight if one side has lost, and says whether it goes on. When both sides fall
    /// together the player wins, with 1 HP.
    pub(crate) fn resolve_fight(&mut self) -> bool {
        if self.state.combat.is_won() {
            if !self.state.hero.body.is_alive() {
                self.heal(Side::Hero, Amount::ONE);
            }
            if self.begin_next_phase() {
                return true;
            }
            self.win_fight();
            return false;
        }
        if !self.state.hero.body.is_alive() {
            self.emit(|| Event::Died { who: Side::Hero });
            // Burn can kill a player whom no enemy has struck.
            let combat = &self.state.combat;
            let survivor = combat.living().next().map(|position| combat.enemies[position].id);
            let by = combat.last_attacker.or(survivor);
            self.end_run(Ending::Fell { by });
            return false;
        }
        true
    }

    fn win_fight(&mut self) {
        for position in self.state.combat.living().collect::<Vec<_>>() {
            self.state.combat.enemies[position].body.hp = Amount::ZERO;
            self.emit(|| Event::Died { who: Side::Enemy(position) });
        }
        let Combat { rank, turn, bounty, .. } = self.state.combat;
        let hp_lost = self.state.tally.hp_lost_in_fight;
        self.emit(|| Event::FightWon { rank, turns: turn, hp_lost });
        if self.is_foreseeing() {
            return;
        }
        self.end_afflictions(|_| true);
        self.fire(Side::Hero, Trigger::FightWon, &Cause::default());

        let had_boons = !std::mem::take(&mut self.state.combat).boons.is_empty();
        self.state.hero.body.leave_fight();
        if had_boons {
            self.state.rebuild_loadout(self.rules);
        }
        if self.state.room() == Some(Room::Curse) {
            return self.defeat_curse(bounty);
        }
        self.drop_loot(rank, bounty);
        self.state.stage = Stage::Reward;
    }

    pub(crate) fn end_turn_boons(&mut self) {
        let boons = &mut self.state.combat.boons;
        let before = boons.len();
        boons.retain(|&id| self.rules.consumables[id].lasts == Lasts::Fight);
        if boons.len() != before {
            self.state.rebuild_loadout(self.rules);
        }
    }
}
