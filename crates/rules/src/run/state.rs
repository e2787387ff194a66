use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Hero, Loot, Tally, Visit, Ware};
use crate::curse::Echoes;
use crate::effect::{Cause, Facts};
use crate::luck::{Luck, Purpose, Seed};
use crate::number::Product;
use crate::{Combat, FLOORS_PER_ACT, Fighter, Id, Map, Rank, Room, Rules, Side, Stacked};

/// What the run is waiting for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    Map,
    Combat,
    /// The run's loot is on offer.
    Reward,
    Shop(Vec<Ware>),
    Rest,
    Event(Visit),
    EndlessPrompt,
    /// The modifiers on offer for Cycle 1.
    FirstModifier(Vec<Id>),
    /// The modifiers on offer for the next Cycle.
    CycleComplete(Vec<Id>),
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The victory was claimed at the Endless prompt.
    Victory,
    /// `by` is the enemy that last drew blood.
    Fell {
        by: Option<Id>,
    },
    /// Death on that floor.
    Abandoned,
    /// Ended by choice between two Cycles.
    Retired,
    DuelWon,
}

/// All that a save holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct State {
    pub(crate) seed: Seed,
    pub(crate) is_duel: bool,
    pub(crate) cycle: u32,
    pub(crate) act: u8,
    pub(crate) floor: u8,
    pub(crate) has_won: bool,
    pub(crate) cycles_cleared: u32,
    pub(crate) stage: Stage,
    /// The stage that loot broke into, to go back to.
    pub(crate) interrupted: Option<Stage>,
    /// The fight that an event leads to.
    pub(crate) ambush: Option<Rank>,
    pub(crate) hero: Hero,
    pub(crate) modifiers: Vec<Stacked>,
    pub(crate) map: Map,
    pub(crate) combat: Combat,
    pub(crate) loot: Loot,
    pub(crate) tally: Tally,
    pub(crate) echoes: Echoes,
    pub(crate) recent_encounters: Vec<Id>,
    pub(crate) seen_events: Vec<Id>,
    /// How many effects have drawn chance on this floor.
    pub(crate) effect_draws: u32,
    /// What the Cycle multiplies enemy HP by; worked out once per Cycle.
    #[serde(skip)]
    pub(crate) growth: Product,
}

impl State {
    pub(crate) fn fighter(&self, side: Side) -> &Fighter {
        match side {
            Side::Hero => &self.hero.body,
            Side::Enemy(position) => &self.combat.enemies[position].body,
        }
    }

    pub(crate) fn fighter_mut(&mut self, side: Side) -> &mut Fighter {
        match side {
            Side::Hero => &mut self.hero.body,
            Side::Enemy(position) => &mut self.combat.enemies[position].body,
        }
    }

    pub(crate) fn is_in_fight(&self) -> bool {
        !self.combat.enemies.is_empty()
    }

    pub(crate) fn room(&self) -> Option<Room> {
        self.map.current().map(|node| node.room)
    }

    pub(crate) fn lane(&self) -> u8 {
        self.map.current().map_or(0, |node| node.lane)
    }

    /// 1 to 15; 0 before the act's first room.
    pub(crate) fn act_floor(&self) -> u8 {
        self.floor - (self.act - 1) * FLOORS_PER_ACT
    }

    /// The stream for one purpose and place on this floor of this Cycle.
    pub(crate) fn luck<const N: usize>(&self, purpose: Purpose, place: [u32; N]) -> Luck {
        Luck::new(self.seed, purpose, [self.cycle, self.floor.into()].into_iter().chain(place))
    }

    /// The cause of something that the turn itself sets off. A fight that has gone on for long
    /// enough to enrage its enemies pays nothing lasting.
    pub(crate) fn cause(&self, rules: &Rules) -> Cause {
        Cause { farmed: !self.enrage(rules).is_zero(), ..Cause::default() }
    }

    pub(crate) fn facts<'a>(&'a self, owner: Side, cause: &'a Cause) -> Facts<'a> {
        let (foe, enemy) = match (owner, cause.foe) {
            (Side::Enemy(position), _) => {
                (Some(&self.hero.body), self.combat.enemies.get(position))
            }
            (Side::Hero, Some(Side::Enemy(position))) => {
                let enemy = self.combat.enemies.get(position);
                (enemy.map(|enemy| &enemy.body), enemy)
            }
            (Side::Hero, _) => (None, None),
        };
        Facts {
            owner: self.fighter(owner),
            foe,
            enemy,
            hero: Some(&self.hero),
            combat: self.is_in_fight().then_some(&self.combat),
            room: self.room(),
            throw: cause.throw.as_ref().unwrap_or(&self.combat.throw),
            play: cause.play,
            combo: cause.combo,
            overkill: cause.overkill,
        }
    }
}
