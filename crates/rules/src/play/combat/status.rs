use std::collections::BTreeMap;

use crate::content::{Rule, Side, Stat, Status};
use crate::play::{Engine, Event, Harm};
use crate::scoring::Cause;
use crate::state::Statuses;
use crate::value::{Amount, Round};

impl From<Statuses> for BTreeMap<Status, Amount> {
    fn from(statuses: Statuses) -> Self {
        statuses.iter().collect()
    }
}

impl Engine<'_> {
    /// As `add_status`, for an effect of `owner`.
    pub(crate) fn inflict(&mut self, owner: Side, who: Side, status: Status, stacks: Amount) {
        let burn_before = self.state.fighter(who).statuses.get(Status::Burn);
        self.add_status(who, status, stacks);
        if let (Side::Enemy(position), true) = (who, self.now().is_enemies_own(owner, who)) {
            let enemy = &mut self.state.combat.enemies[position];
            enemy.own_burn += enemy.body.statuses.get(Status::Burn) - burn_before;
        }
    }

    pub(crate) fn add_status(&mut self, who: Side, status: Status, stacks: Amount) {
        let fighter = self.state.fighter(who);
        let all_enemies_immune = self.state.hero.body.loadout.has(Rule::EnemiesImmune(status));
        if fighter.loadout.has(Rule::Immune(status)) || (who != Side::Hero && all_enemies_immune) {
            return;
        }
        self.set_status(who, status, fighter.statuses.get(status) + stacks);
    }

    /// Whether there was a stack to spend.
    pub(crate) fn spend_status(&mut self, who: Side, status: Status) -> bool {
        let stacks = self.state.fighter(who).statuses.get(status);
        self.set_status(who, status, stacks - Amount::ONE);
        !stacks.is_zero()
    }

    pub(crate) fn set_status(&mut self, who: Side, status: Status, stacks: Amount) {
        let before = self.state.fighter_mut(who).statuses.replace(status, stacks);
        if stacks != before {
            self.emit(|| Event::StatusChanged { who, status, gained: stacks > before, stacks });
        }
    }

    /// Burn, then Regen.
    pub(crate) fn tick_statuses(&mut self, who: Side) {
        let statuses = self.state.fighter(who).statuses;
        let cause = self.now().cause();
        if statuses.has(Status::Burn) {
            let burn = statuses.get(Status::Burn);
            let faded = |burn: Amount| burn.scaled(self.rules.game.combat.burn_kept, Round::Down);
            let mut own = Amount::ZERO;
            if let Side::Enemy(position) = who {
                let enemy = &mut self.state.combat.enemies[position];
                own = enemy.own_burn.min(burn);
                enemy.own_burn = faded(burn) - faded(burn - own);
            }
            self.set_status(who, Status::Burn, faded(burn));
            self.hurt(who, self.now().amplified(who, Harm::Burn, burn - own, own), cause);
        }
        if statuses.has(Status::Regen) && self.state.fighter(who).is_alive() {
            self.spend_status(who, Status::Regen);
            self.heal(who, statuses.get(Status::Regen));
        }
    }

    pub(crate) fn fade_block(&mut self, who: Side) {
        let fighter = self.state.fighter(who);
        let kept = fighter.block.scaled(fighter.loadout.stat(Stat::BlockKept), Round::Down);
        self.set_block(who, kept.min(fighter.block));
    }

    /// A hand uses up one Weak of its maker and one Exposed of its target.
    pub(crate) fn spend_attack_statuses(&mut self, attacker: Side, cause: Cause) {
        self.spend_status(attacker, Status::Weak);
        if let Some(target) = cause.foe {
            self.spend_status(target, Status::Exposed);
        }
    }
}
