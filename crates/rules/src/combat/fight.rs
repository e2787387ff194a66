//! How a fight begins and ends.

use super::MAX_ENEMIES;
use crate::content::Lasts;
use crate::effect::{Cause, Rule, Stat, Trigger};
use crate::engine::Engine;
use crate::luck::{Luck, Purpose};
use crate::run::State;
use crate::{Amount, Combat, Encounter, Ending, Enemy, Event, Id, Rank, Room, Rules, Side, Stage};

/// How many fights pass before an encounter can come again, where there are others to meet.
const ENCOUNTER_MEMORY: usize = 4;

impl State {
    /// Whether this side is alive in a fight that is still undecided.
    pub(crate) fn is_fighting(&self, side: Side) -> bool {
        self.fighter(side).is_alive() && self.hero.body.is_alive() && !self.combat.is_won()
    }

    /// A boss is settled with the map, so that the map can show it.
    pub(crate) fn boss_on<'a>(&self, rules: &'a Rules, act_floor: u8) -> Option<&'a Encounter> {
        let place = [self.cycle, self.act.into(), act_floor.into()];
        let mut luck = Luck::new(self.seed, Purpose::Encounter, place);
        luck.pick(rules.encounters.iter().filter(|it| it.fits(self.act, act_floor, Rank::Boss)))
    }

    fn draw_encounter<'a>(
        &self,
        rules: &'a Rules,
        rank: Rank,
        luck: &mut Luck,
    ) -> Option<&'a Encounter> {
        if rank == Rank::Boss {
            return self.boss_on(rules, self.act_floor());
        }
        let fitting =
            rules.encounters.iter().filter(|it| it.fits(self.act, self.act_floor(), rank));
        let fresh = fitting.clone().filter(|it| !self.recent_encounters.contains(&it.id));
        luck.pick(fresh).or_else(|| luck.pick(fitting))
    }

    /// The enemies that modifiers add to an encounter.
    fn reinforcements(&self, rules: &Rules, rank: Rank, luck: &mut Luck) -> Vec<Id> {
        let loadout = &self.hero.body.loadout;
        let count = match rank {
            Rank::Common => loadout.count(Stat::ExtraEnemies),
            Rank::Elite => loadout.has(Rule::ElitePairs).into(),
            Rank::Boss => 0,
        };
        let peers =
            rules.enemies.iter().filter(|it| it.act == self.act && it.rank == rank && !it.minion);
        (0..count).filter_map(|_| Some(luck.pick(peers.clone())?.id)).collect()
    }
}

impl Engine<'_> {
    pub(crate) fn begin_encounter(&mut self, rank: Rank) {
        let (rules, state) = (self.rules, &mut *self.state);
        let mut luck = state.luck(Purpose::Encounter, [state.lane().into(), rank as u32]);
        let Some(encounter) = state.draw_encounter(rules, rank, &mut luck) else {
            return self.finish_floor();
        };
        if state.recent_encounters.len() == ENCOUNTER_MEMORY {
            state.recent_encounters.remove(0);
        }
        state.recent_encounters.push(encounter.id);

        let mut ids = encounter.enemies.clone();
        ids.extend(state.reinforcements(rules, rank, &mut luck));
        ids.truncate(MAX_ENEMIES);
        self.begin_fight_with(rank, &ids);
    }

    pub(crate) fn begin_fight_with(&mut self, rank: Rank, ids: &[Id]) {
        let enemies = ids.iter().map(|&id| self.state.spawn(self.rules, id)).collect();
        let bounty = ids.iter().map(|&id| self.rules.enemies[id].base.gold).sum();
        self.begin_fight(rank, enemies, bounty);
    }

    pub(crate) fn begin_fight(&mut self, rank: Rank, enemies: Vec<Enemy>, bounty: Amount) {
        self.state.combat = Combat { rank, enemies, bounty, ..Combat::default() };
        self.state.stage = Stage::Combat;
        self.state.tally.hp_lost_in_fight = Amount::ZERO;
        self.emit(|| Event::FightStarted { rank });
        self.begin_turn();
        self.settle();
    }

    /// Ends the fight if one side has lost, and says whether it goes on. When both sides fall
    /// together the player wins, with 1 HP.
    pub(crate) fn settle(&mut self) -> bool {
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
        self.fire(Side::Hero, Trigger::FightWon, Cause::default());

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

    pub(super) fn end_turn_boons(&mut self) {
        let boons = &mut self.state.combat.boons;
        let before = boons.len();
        boons.retain(|&id| self.rules.consumables[id].lasts == Lasts::Fight);
        if boons.len() != before {
            self.state.rebuild_loadout(self.rules);
        }
    }
}
