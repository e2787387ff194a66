use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Fighter, MAX_ENEMIES};
use crate::effect::{Hook, Loadout, LoadoutBuilder, Potency, Stat};
use crate::engine::Engine;
use crate::number::{Product, Round};
use crate::run::State;
use crate::{
    Amount, Curse, EnemyDef, Event, Id, Interference, Rank, Rules, Source, SourceKind, Status,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Enemy {
    pub id: Id,
    pub rank: Rank,
    pub body: Fighter,
    /// Of each hit, after the act, the Cycle and modifiers. The Curse adds it to each hand.
    pub damage: Amount,
    pub turn_limit: u8,
    /// Turns until it attacks, this one included.
    pub countdown: u8,
    pub intent: Intent,
    /// Summons give no gold, score or lasting gain.
    pub summoned: bool,
    pub curse: Option<Box<Curse>>,
    /// How many moves of its pattern it has made.
    pub(crate) moves_made: usize,
    /// Whether this countdown has already been delayed.
    pub delayed: bool,
    /// The part of its Burn that came from its own side.
    #[serde(default)]
    pub(crate) own_burn: Amount,
}

/// What an enemy will do once the player has scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Intent {
    /// Nothing; its countdown stands still.
    Wait,
    Attack,
    /// A move of its pattern, and the Endless interference that it adds.
    Move {
        index: usize,
        escalation: Option<Interference>,
    },
    /// The Curse rolls and scores.
    Hand,
    /// The Curse interferes.
    Interfere {
        kind: Interference,
        count: u8,
    },
}

impl Enemy {
    pub(crate) fn new(id: Id, rank: Rank, body: Fighter, damage: Amount) -> Self {
        Self {
            id,
            rank,
            body,
            damage,
            turn_limit: 0,
            countdown: 0,
            intent: Intent::Wait,
            summoned: false,
            curse: None,
            moves_made: 0,
            delayed: false,
            own_burn: Amount::ZERO,
        }
    }

    pub(crate) fn will_attack(&self) -> bool {
        matches!(self.intent, Intent::Attack | Intent::Hand)
    }

    pub(crate) fn source(&self) -> Source {
        Source::new(SourceKind::Enemy, self.id)
    }
}

impl EnemyDef {
    pub(crate) fn loadout(&self) -> Arc<Loadout> {
        let compile = || {
            let mut builder = LoadoutBuilder::default();
            let source = Source::new(SourceKind::Enemy, self.id);
            builder.add(Hook::all(source, &self.traits, Potency::BASE));
            Arc::new(builder.finish())
        };
        Arc::clone(self.compiled_traits.get_or_init(compile))
    }
}

impl State {
    /// What each hit has gained because the fight has gone on too long.
    pub(crate) fn enrage(&self, rules: &Rules) -> Amount {
        let config = &rules.game.combat;
        let turns = (self.combat.turn + 1).saturating_sub(config.enrage_turn.get().into());
        Amount::from(turns) * u32::from(config.enrage_damage.get()).into()
    }

    /// The damage of one hit of this enemy's attack, before block.
    pub(crate) fn hit_damage(&self, rules: &Rules, enemy: &Enemy) -> Amount {
        let (config, hero) = (&rules.game.combat, &self.hero.body);
        let might = enemy.body.statuses.get(Status::Might);
        let mut damage = Product::of(enemy.damage + might + self.enrage(rules))
            .times(enemy.body.loadout.stat(Stat::DamageDealt))
            .times(hero.loadout.stat(Stat::DamageTaken));
        if enemy.body.statuses.has(Status::Weak) {
            damage = damage.times(config.weak_factor);
        }
        if hero.statuses.has(Status::Exposed) {
            damage = damage.times(config.exposed_factor);
        }
        damage.round(Round::Down)
    }

    pub(super) fn spawn(&self, rules: &Rules, id: Id) -> Enemy {
        let def = &rules.enemies[id];
        let modifiers = &self.hero.body.loadout;
        let growth = self.growth.clone().times(modifiers.stat(Stat::EnemyHp));
        let stats = rules.scale_enemy_by(def.base, self.act, self.cycle, growth);
        let body = Fighter::new(stats.hp, def.loadout());
        let damage = stats.damage + modifiers.whole(Stat::EnemyDamage);
        Enemy {
            turn_limit: stats.turn_limit,
            countdown: stats.turn_limit,
            ..Enemy::new(id, def.rank, body, damage)
        }
    }
}

impl Engine<'_> {
    /// Does nothing on a full field. The summon first acts on the next turn.
    pub(crate) fn summon(&mut self, id: Id) {
        let summon = Enemy { summoned: true, ..self.state.spawn(self.rules, id) };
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

    pub(crate) fn delay(&mut self, position: usize) {
        let enemy = &mut self.state.combat.enemies[position];
        if enemy.delayed || enemy.curse.is_some() {
            return;
        }
        enemy.delayed = true;
        match enemy.intent {
            Intent::Attack => enemy.intent = Intent::Wait,
            _ => enemy.countdown = enemy.countdown.saturating_add(1),
        }
        self.emit(|| Event::Delayed { enemy: position });
    }

    /// Stops short of 1, so that no attack comes without having been shown.
    pub(crate) fn hasten(&mut self, position: usize) {
        let enemy = &mut self.state.combat.enemies[position];
        if enemy.countdown > 2 {
            enemy.countdown -= 1;
            self.emit(|| Event::Hastened { enemy: position });
        }
    }
}
