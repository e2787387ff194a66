//! Putting The Curse on the field, phase by phase.

use std::sync::Arc;

use crate::effect::{Rule, Stat, Trigger};
use crate::engine::Engine;
use crate::run::State;
use crate::{Amount, Curse, Enemy, Event, Rank, Rules, Side};

impl State {
    pub(crate) fn curse_phases(&self) -> u8 {
        let has_two_selves = self.cycle >= 2;
        if has_two_selves && self.hero.body.loadout.has(Rule::EchoChamber) { 2 } else { 1 }
    }

    fn spawn_curse(&self, rules: &Rules, phase: u8, phases: u8) -> Enemy {
        let (echo, origin) = self.echoes.for_cycle(rules, self.cycle, phases - phase);
        let modifiers = &self.hero.body.loadout;
        let growth = self.growth.clone().times(modifiers.stat(Stat::EnemyHp));
        let sheet = rules.curse_sheet_by(echo, self.cycle, growth);
        let damage = sheet.damage_bonus + modifiers.whole(Stat::EnemyDamage);
        let curse = Curse {
            echo: echo.clone(),
            origin,
            phase,
            phases,
            turns_since_interference: rules.echo.governor.starting_count,
            scored_last_turn: false,
            last_blow: Amount::ZERO,
            solver: Arc::default(),
        };
        Enemy {
            curse: Some(Box::new(curse)),
            ..Enemy::new(Curse::ID, Rank::Boss, sheet.fighter(), damage)
        }
    }
}

impl Engine<'_> {
    pub(crate) fn begin_curse(&mut self) {
        let curse = self.state.spawn_curse(self.rules, 1, self.state.curse_phases());
        self.begin_fight(Rank::Boss, vec![curse], self.rules.echo.gold);
    }

    /// Whether The Curse had another phase to rise in. It first acts on the next turn.
    pub(crate) fn begin_next_phase(&mut self) -> bool {
        let fallen = self.state.combat.enemies.first().and_then(|enemy| enemy.curse.as_ref());
        let Some(curse) = fallen.filter(|curse| curse.phase < curse.phases) else {
            return false;
        };
        let phase = curse.phase + 1;
        self.state.combat.enemies[0] = self.state.spawn_curse(self.rules, phase, curse.phases);
        self.emit(|| Event::PhaseStarted { phase });
        self.fire(Side::Enemy(0), Trigger::FightStart, self.state.cause(self.rules));
        self.settle()
    }
}
