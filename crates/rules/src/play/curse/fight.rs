//! Putting The Curse on the field, phase by phase.

use std::sync::Arc;

use crate::content::{Rank, Rule, Side, Stat, Trigger};
use crate::play::{Engine, Event, Situation};
use crate::state::{Crown, Curse, Enemy, Fighter};
use crate::value::Amount;

impl<'a> Situation<'a> {
    pub(crate) fn curse_phases(self) -> u8 {
        let has_two_selves = self.cycle >= 2;
        if has_two_selves && self.hero.body.loadout.has(Rule::EchoChamber) { 2 } else { 1 }
    }

    fn spawn_curse(self, phase: u8, phases: u8) -> Enemy {
        let (echo, origin) = self.echoes.for_cycle(self.rules, self.cycle, phases - phase);
        let modifiers = &self.hero.body.loadout;
        let growth = self.growth.clone().times(modifiers.stat(Stat::EnemyHp));
        let sheet = self.rules.curse_sheet_by(echo, self.cycle, growth);
        let damage = sheet.damage_bonus + modifiers.whole(Stat::EnemyDamage);
        let curse = Curse {
            echo: echo.clone(),
            origin,
            phase,
            phases,
            turns_since_interference: self.rules.echo.governor.starting_count,
            scored_last_turn: false,
            crown: sheet.crown.map(|limit| Crown { limit, left: limit }),
            last_blow: Amount::ZERO,
            solver: Arc::default(),
        };
        Enemy {
            curse: Some(Box::new(curse)),
            ..Enemy::new(Curse::ID, Rank::Boss, Fighter::of_curse(&sheet), damage)
        }
    }
}

impl Engine<'_> {
    pub(crate) fn begin_curse(&mut self) {
        let curse = self.now().spawn_curse(1, self.now().curse_phases());
        self.begin_fight(Rank::Boss, vec![curse], self.rules.echo.gold);
    }

    /// Whether The Curse had another phase to rise in. It first acts on the next turn.
    pub(crate) fn begin_next_phase(&mut self) -> bool {
        let fallen = self.state.combat.enemies.first().and_then(|enemy| enemy.curse.as_ref());
        let Some(curse) = fallen.filter(|curse| curse.phase < curse.phases) else {
            return false;
        };
        let phase = curse.phase + 1;
        self.state.combat.enemies[0] = self.now().spawn_curse(phase, curse.phases);
        self.emit(|| Event::PhaseStarted { phase });
        self.fire(Side::Enemy(0), Trigger::FightStart, &self.now().cause());
        self.resolve_fight()
    }
}
