//! All that a save holds, with the queries that need nothing but it and the data files.

mod combat;
mod echoes;
mod enemy;
mod fighter;
mod fitting;
mod hero;
mod loot;
mod map;
mod modifiers;
mod possible;
mod premise;
mod stage;
mod statuses;
mod tally;

use std::sync::Arc;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

pub use combat::*;
pub(crate) use echoes::*;
pub use enemy::*;
pub use fighter::*;
pub use hero::*;
pub use loot::*;
pub use map::*;
pub use modifiers::*;
pub(crate) use premise::*;
pub use stage::*;
pub use statuses::*;
pub use tally::*;

use crate::content::{FLOORS_PER_ACT, Interference, Rank, Room, Rule, Rules, Side};
use crate::value::{
    Amount, DiceSet, Element, ElementOdds, FaceSet, Hand, Id, Product, Rng, Seed, Stream,
};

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
    /// The stage to go back to once loot that turned up in it has been taken.
    pub(crate) interrupted: Option<Stage>,
    /// The fight that an event leads to.
    pub(crate) ambush: Option<Rank>,
    pub(crate) hero: Hero,
    pub(crate) modifiers: Vec<Stacked>,
    /// Shared, so that the copy of a fight does not copy it.
    pub(crate) map: Arc<Map>,
    pub(crate) combat: Combat,
    pub(crate) loot: Loot,
    pub(crate) tally: Tally,
    pub(crate) echoes: Echoes,
    pub(crate) recent_encounters: Vec<Id>,
    pub(crate) seen_events: Vec<Id>,
    /// How many effects have drawn chance on this floor.
    pub(crate) effect_draws: u32,
    /// How often the shop on this floor has been restocked.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) restocks: u16,
    #[serde(default, skip_serializing_if = "Premise::is_default")]
    pub(crate) premise: Premise,
    /// Until one is taken, or the first room is entered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) boon_offer: Vec<Id>,
    /// What the Cycle multiplies enemy HP by; worked out once per Cycle.
    #[serde(skip)]
    pub(crate) growth: Product,
}

fn is_zero(count: &u16) -> bool {
    *count == 0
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

    pub(crate) fn ending(&self) -> Option<Ending> {
        match self.stage {
            Stage::Over(ending) => Some(ending),
            _ => None,
        }
    }

    /// Whether hands take the values of the opposite rank.
    pub(crate) fn is_mirrored(&self) -> bool {
        self.hero.body.loadout.has(Rule::Mirror)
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
    pub(crate) fn rng<const N: usize>(&self, stream: Stream, place: [u32; N]) -> Rng {
        Rng::new(self.seed, stream, [self.cycle, self.floor.into()].into_iter().chain(place))
    }

    /// Whether this side is alive in a fight that is still undecided.
    pub(crate) fn is_fighting(&self, side: Side) -> bool {
        self.fighter(side).is_alive() && self.hero.body.is_alive() && !self.combat.is_won()
    }

    /// Whether the fight has gone on so long that it pays nothing lasting.
    pub(crate) fn is_drawn_out(&self, rules: &Rules) -> bool {
        self.combat.turn >= rules.game.combat.enrage_turn.get().into()
    }

    /// What each hit has gained because the fight has gone on too long.
    pub(crate) fn enrage(&self, rules: &Rules) -> Amount {
        if !rules.echo.enrages && self.combat.enemies.first().is_some_and(|it| it.curse.is_some()) {
            return Amount::ZERO;
        }
        let config = &rules.game.combat;
        let turns = (self.combat.turn + 1).saturating_sub(config.enrage_turn.get().into());
        Amount::from(turns) * u32::from(config.enrage_damage.get()).into()
    }

    /// Nothing that the copy draws tells what the real run will draw.
    pub(crate) fn copy_with_other_seed(&self) -> Self {
        Self { seed: Seed::from_number(0), ..self.clone() }
    }

    pub(crate) fn element_odds(&self) -> ElementOdds {
        let is_doused = self.combat.count_of(Interference::Douse) > 0;
        if is_doused { ElementOdds::default() } else { self.hero.body.loadout.element_odds() }
    }

    pub(crate) fn forbidden_hands(&self) -> EnumSet<Hand> {
        let body = &self.hero.body;
        let repeat = body.last_hand.filter(|_| body.loadout.has(Rule::NoRepeats));
        self.combat.sealed().into_iter().chain(repeat).collect()
    }

    /// The dice that stay through a reroll without counting against the hold limit.
    pub(crate) fn free_holds(&self) -> DiceSet {
        let (pool, loadout) = (&self.combat.throw.pool, &self.hero.body.loadout);
        pool.showing_any(loadout.free_holds) | (pool.in_play() & loadout.dice.takes_no_hold)
    }

    /// The element that the die's material gives it on each roll, unless no die may have one.
    pub(crate) fn bound_element(&self, die: usize) -> Option<Element> {
        let loadout = &self.hero.body.loadout;
        let element = loadout.dice.elements[die]?;
        let is_doused = self.combat.count_of(Interference::Douse) > 0;
        (!is_doused && !loadout.has(Rule::NoElements)).then_some(element)
    }

    /// The values that the die may roll, if it has them.
    pub(crate) fn allowed_faces(&self, rules: &Rules, die: usize) -> FaceSet {
        let faces = self.hero.body.loadout.faces;
        if self.combat.afflictions.is_empty() {
            faces
        } else if self.combat.afflicted(Interference::Corrupt).contains(die) {
            FaceSet::default()
        } else if self.combat.afflicted(Interference::Crack).contains(die) {
            rules.cracked(faces)
        } else {
            faces
        }
    }
}
