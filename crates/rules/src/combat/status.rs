use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};
use ts_rs::TS;

use crate::effect::{Cause, Rule, Stat};
use crate::engine::Engine;
use crate::number::Round;
use crate::{Amount, Event, Harm, Side};

/// A status stacks, and ends with the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, JsonSchema, TS, EnumCount, VariantArray, strum::Display)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// Loses this much HP each turn, through block, and then it fades.
    Burn,
    /// This many of the fighter's hands or attacks deal less.
    Weak,
    /// This many hands, or turns of attacks, on the fighter deal more.
    Exposed,
    /// Adds chips to each hand, or damage to each hit.
    Might,
    /// Heals this much each turn, and then drops by one.
    Regen,
    /// Stops this many interferences.
    Ward,
    /// This many more rerolls next turn.
    Tailwind,
}

impl Status {
    pub fn is_harmful(self) -> bool {
        matches!(self, Self::Burn | Self::Weak | Self::Exposed)
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Status, Amount>", into = "BTreeMap<Status, Amount>")]
pub struct Statuses([Amount; Status::COUNT]);

impl Statuses {
    pub fn get(&self, status: Status) -> Amount {
        self.0[status as usize]
    }

    pub(crate) fn has(&self, status: Status) -> bool {
        !self.get(status).is_zero()
    }

    /// The statuses that have stacks.
    pub fn iter(&self) -> impl Iterator<Item = (Status, Amount)> {
        let present = Status::VARIANTS.iter().filter(|&&status| self.has(status));
        present.map(|&status| (status, self.get(status)))
    }
}

impl From<BTreeMap<Status, Amount>> for Statuses {
    fn from(stacks: BTreeMap<Status, Amount>) -> Self {
        let stacks_of = |index: usize| stacks.get(&Status::VARIANTS[index]).copied();
        Self(std::array::from_fn(|index| stacks_of(index).unwrap_or_default()))
    }
}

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
        if let (Side::Enemy(position), true) = (who, self.rules.is_enemies_own(owner, who)) {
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

    pub(super) fn set_status(&mut self, who: Side, status: Status, stacks: Amount) {
        let held = &mut self.state.fighter_mut(who).statuses.0[status as usize];
        let before = std::mem::replace(held, stacks);
        if stacks != before {
            self.emit(|| Event::StatusChanged { who, status, gained: stacks > before, stacks });
        }
    }

    /// Burn, then Regen.
    pub(super) fn tick_statuses(&mut self, who: Side) {
        let statuses = self.state.fighter(who).statuses;
        let cause = self.state.cause(self.rules);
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
            self.hurt(who, self.state.amplified(who, Harm::Burn, burn - own, own), cause);
        }
        if statuses.has(Status::Regen) && self.state.fighter(who).is_alive() {
            self.spend_status(who, Status::Regen);
            self.heal(who, statuses.get(Status::Regen));
        }
    }

    pub(super) fn fade_block(&mut self, who: Side) {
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
