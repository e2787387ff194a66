//! From room to room, and from act to act.

use std::sync::Arc;

use super::generate_map;
use crate::content::{FLOORS_PER_ACT, FLOORS_PER_CYCLE, Period, Rank, Room, Side, Trigger};
use crate::play::{Engine, Event, FloorSummary};
use crate::scoring::Cause;
use crate::state::{Ending, Figures, Loot, Stage};
use crate::value::{Amount, Rng, Stream};

impl Engine<'_> {
    pub(crate) fn begin_act(&mut self, act: u8) {
        let state = &mut *self.state;
        let rng = Rng::new(state.seed, Stream::Map, [state.cycle, act.into()]);
        state.act = act;
        state.map = generate_map(&self.rules.game, act, rng).into();
        state.stage = Stage::Map;
        state.hero.body.renew(Period::Act);
        let spent = state.hero.stats().max_parries.saturating_sub(state.hero.parries);

        self.emit(|| Event::ActStarted { act });
        self.add_parries(spent.into());
        self.fire(Side::Hero, Trigger::ActStart, &Cause::default());
    }

    pub(crate) fn enter(&mut self, node: usize) {
        let state = &mut *self.state;
        Arc::make_mut(&mut state.map).path.push(node);
        state.floor += 1;
        state.boon_offer.clear();
        (state.effect_draws, state.restocks) = (0, 0);
        let (floor, room) = (state.floor, state.map.nodes[node].room);
        self.emit(|| Event::FloorEntered { floor, room });
        self.fire(Side::Hero, Trigger::Enter, &Cause::default());
        self.open_room(room);
    }

    pub(crate) fn open_room(&mut self, room: Room) {
        // A reward screen shows only what its own room paid.
        self.state.loot.forget_paid();
        match room {
            Room::Fight => self.begin_encounter(Rank::Common),
            Room::Elite => self.begin_encounter(Rank::Elite),
            Room::Boss => self.begin_encounter(Rank::Boss),
            Room::Curse => self.begin_curse(),
            Room::Event => self.begin_visit(),
            Room::Shop => self.state.stage = Stage::Shop(self.now().stock_shop()),
            Room::Rest => self.state.stage = Stage::Rest,
            Room::Treasure => self.open_treasure(),
        }
    }

    pub(crate) fn leave(&mut self) {
        if self.state.stage == Stage::Reward {
            // Only the upgrades that are in sight are passed by.
            if !self.state.loot.later_upgrades.is_empty() {
                return self.state.loot.next_upgrades();
            }
            self.state.loot = Loot::default();
        }
        match self.state.interrupted.take() {
            Some(stage) => self.state.stage = stage,
            None => self.move_on(),
        }
    }

    /// After the choice in a room: offers its loot, then starts its ambush, then ends the floor.
    pub(crate) fn move_on(&mut self) {
        if self.state.loot.needs_choice() {
            self.state.stage = Stage::Reward;
        } else if let Some(rank) = self.state.ambush.take() {
            self.state.loot.forget_paid();
            self.begin_encounter(rank);
        } else {
            self.finish_floor();
        }
    }

    /// Loot that turns up on the map or in a shop is offered at once.
    pub(crate) fn offer_pending_loot(&mut self) {
        let state = &mut *self.state;
        if state.loot.needs_choice() && matches!(state.stage, Stage::Map | Stage::Shop(_)) {
            state.interrupted = Some(std::mem::replace(&mut state.stage, Stage::Reward));
        }
    }

    pub(crate) fn finish_floor(&mut self) {
        self.report_floor();
        let (act, floor) = (self.state.act, self.state.floor);
        if floor == FLOORS_PER_CYCLE {
            self.finish_cycle();
        } else if floor == act * FLOORS_PER_ACT {
            self.heal(Side::Hero, Amount::MAX);
            self.begin_act(act + 1);
        } else {
            self.state.stage = Stage::Map;
        }
    }

    fn report_floor(&mut self) {
        let state = &mut *self.state;
        let Some(room) = state.room() else {
            return;
        };
        let summary = FloorSummary {
            cycle: state.cycle,
            floor: state.floor,
            room,
            hp: state.hero.body.hp,
            max_hp: state.hero.body.max_hp,
            gold: state.hero.gold,
            damage: state.tally.floor.damage,
        };
        state.tally.floor = Figures::default();
        self.emit(|| Event::FloorEnded { summary });
    }

    pub(crate) fn end_run(&mut self, ending: Ending) {
        let stage = self.state.interrupted.as_ref().unwrap_or(&self.state.stage);
        let is_between_floors = matches!(
            stage,
            Stage::Map | Stage::EndlessPrompt | Stage::FirstModifier(_) | Stage::CycleComplete(_)
        );
        if !is_between_floors {
            self.report_floor();
        }
        self.state.stage = Stage::Over(ending);
        self.emit(|| Event::RunEnded { ending });
    }
}
