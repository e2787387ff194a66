//! Which enemies a fight has.

use crate::content::{ACTS, Encounter, MAX_ENEMIES, Rank, Room, Rule, Rules, Stat};
use crate::play::{Engine, Event, Situation};
use crate::state::{Enemy, Fighter, State};
use crate::value::{Id, Rng, Seed, Stream};

/// How many fights pass before an encounter can come again, where there are others to meet.
const ENCOUNTER_MEMORY: usize = 4;

/// A boss is drawn with the map, so that the map can show it.
pub(crate) fn boss_on<'a>(rules: &'a Rules, state: &State, act_floor: u8) -> Option<&'a Encounter> {
    rules.draw_boss(state.seed, state.cycle, state.act, act_floor)
}

impl Rules {
    fn draw_boss(&self, seed: Seed, cycle: u32, act: u8, act_floor: u8) -> Option<&Encounter> {
        let mut rng = Rng::new(seed, Stream::Encounter, [cycle, act.into(), act_floor.into()]);
        rng.pick(self.encounters.iter().filter(|it| it.fits(act, act_floor, Rank::Boss)))
    }

    /// The boss encounters of the standard run with this seed, in order.
    pub fn bosses_of_seed(&self, seed: &str) -> Vec<Id> {
        let mut bosses = Vec::new();
        for act in 1..=ACTS {
            let floors = self.game.act(act).set_floors.iter();
            for (&floor, _) in floors.filter(|&(_, &room)| room == Room::Boss) {
                bosses.extend(self.draw_boss(Seed::from_text(seed), 0, act, floor).map(|it| it.id));
            }
        }
        bosses
    }
}

/// The act whose enemies this room has. In Endless, those of later acts climb into earlier ones.
fn home_act(rules: &Rules, state: &State) -> u8 {
    if state.cycle == 0 {
        return state.act;
    }
    let mut rng = state.rng(Stream::Climb, [state.lane().into()]);
    let climbs = rng.chance(rules.endless.climb_chance);
    rng.pick(state.act + 1..=ACTS).filter(|_| climbs).unwrap_or(state.act)
}

fn draw_encounter<'a>(
    rules: &'a Rules,
    state: &State,
    rank: Rank,
    rng: &mut Rng,
) -> Option<&'a Encounter> {
    let floor = state.act_floor();
    if rank == Rank::Boss {
        return boss_on(rules, state, floor);
    }
    let act = home_act(rules, state);
    let fitting = rules.encounters.iter().filter(|it| it.fits(act, floor, rank));
    let mut fresh = Vec::with_capacity(16);
    fresh.extend(fitting.clone().filter(|it| !state.recent_encounters.contains(&it.id)));
    rng.pick(fresh.iter().copied()).or_else(|| rng.pick(fitting))
}

impl<'a> Situation<'a> {
    /// The enemies that modifiers add to an encounter.
    fn reinforcements(self, rank: Rank, rng: &mut Rng) -> Vec<Id> {
        let loadout = &self.hero.body.loadout;
        let count = match rank {
            Rank::Common => loadout.count(Stat::ExtraEnemies),
            Rank::Elite => loadout.has(Rule::ElitePairs).into(),
            Rank::Boss => 0,
        };
        let peers = self
            .rules
            .enemies
            .iter()
            .filter(|it| it.act == self.act && it.rank == rank && !it.minion);
        (0..count).filter_map(|_| Some(rng.pick(peers.clone())?.id)).collect()
    }

    pub(crate) fn spawn(self, id: Id) -> Enemy {
        let position_in_file = self.rules.enemies.position(id);
        let def = self.rules.enemies.at(position_in_file);
        let modifiers = &self.hero.body.loadout;
        let growth = self.growth.clone().times(modifiers.stat(Stat::EnemyHp));
        let stats = self.rules.scale_enemy_by(def.base, self.act, self.cycle, growth);
        let body = Fighter::new(stats.hp, def.loadout());
        let damage = stats.damage + modifiers.whole(Stat::EnemyDamage);
        Enemy {
            turn_limit: stats.turn_limit,
            countdown: stats.turn_limit,
            position_in_file,
            ..Enemy::new(id, def.rank, body, damage)
        }
    }
}

impl Engine<'_> {
    pub(crate) fn begin_encounter(&mut self, rank: Rank) {
        let mut rng = self.state.rng(Stream::Encounter, [self.state.lane().into(), rank as u32]);
        let Some(encounter) = draw_encounter(self.rules, self.state, rank, &mut rng) else {
            return self.finish_floor();
        };
        let recent = &mut self.state.recent_encounters;
        if recent.len() == ENCOUNTER_MEMORY {
            recent.remove(0);
        }
        recent.push(encounter.id);

        let mut ids = encounter.enemies.clone();
        ids.extend(self.now().reinforcements(rank, &mut rng));
        ids.truncate(MAX_ENEMIES);
        self.begin_fight_with(rank, &ids);
    }

    pub(crate) fn begin_fight_with(&mut self, rank: Rank, ids: &[Id]) {
        let enemies: Vec<_> = ids.iter().map(|&id| self.now().spawn(id)).collect();
        let bounty = enemies.iter().map(|enemy| enemy.def(self.rules).base.gold).sum();
        self.begin_fight(rank, enemies, bounty);
    }

    /// Does nothing on a full field. The summon first acts on the next turn.
    pub(crate) fn summon(&mut self, id: Id) {
        let summon = Enemy { summoned: true, ..self.now().spawn(id) };
        let enemies = &mut self.state.combat.enemies;
        // Only a summon's place is reused: a master may still be in the middle of dying.
        let vacancy = enemies.iter().position(|enemy| enemy.summoned && !enemy.body.is_alive());
        let enemy = vacancy.unwrap_or(enemies.len());
        match vacancy {
            Some(position) => enemies[position] = summon,
            None if enemies.len() < MAX_ENEMIES => enemies.push(summon),
            None => return,
        }
        self.emit(|| Event::Summoned { enemy, id });
    }
}
