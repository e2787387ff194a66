//! Gaining, tempering, moving and losing relics.

use crate::content::{Correction, Hook, OwnedRelic, Side, Source, Trigger};
use crate::language::phrase;
use crate::play::{Engine, Event, Refusal, Situation, entry, require};
use crate::scoring::Cause;
use crate::value::{Amount, Decimal, Id};

/// Far past any run, and small enough for a save to hold exactly.
const MAX_BOOST: Decimal = Decimal::whole(1_000_000_000);

impl<'a> Situation<'a> {
    /// `field` is the command's name for `replace`.
    pub(crate) fn check_gain_relic(
        self,
        id: Id,
        replace: Option<usize>,
        field: &'static str,
    ) -> Result<(), Refusal> {
        let hero = &self.hero;
        self.check_second_copy(id)?;
        let needs_room = self.needs_room_for(id);
        match replace {
            Some(slot) if needs_room => entry(&hero.relics, slot, phrase("relic")).map(drop),
            Some(_) => Err(Refusal::Unwanted(field)),
            None => require(!needs_room, Refusal::RelicsFull(field)),
        }
    }

    pub(crate) fn check_temper(self, slot: usize) -> Result<(), Refusal> {
        self.check_growth(entry(&self.hero.relics, slot, phrase("relic"))?)
    }

    pub(crate) fn check_growth(self, relic: &OwnedRelic) -> Result<(), Refusal> {
        require(self.rules.relics[relic.id].can_be_tempered(), Refusal::CannotTemper)?;
        require(!self.hero.has_mastered(self.rules, relic), Refusal::Mastered)
    }

    /// Refuses a relic that the player owns, unless a second copy would temper it.
    pub(crate) fn check_second_copy(self, id: Id) -> Result<(), Refusal> {
        self.hero.relic(id).map_or(Ok(()), |relic| self.check_growth(relic))
    }

    pub(crate) fn needs_room_for(self, id: Id) -> bool {
        let hero = &self.hero;
        hero.relic(id).is_none() && hero.relics.len() >= hero.stats().relic_slots
    }

    pub(crate) fn check_move(self, from: usize, to: usize) -> Result<(), Refusal> {
        require(self.rules.game.relics_move, Refusal::NotInRules(phrase("moving of relics")))?;
        require(!self.is_in_fight(), Refusal::InFight)?;
        entry(&self.hero.relics, from, phrase("relic"))?;
        entry(&self.hero.relics, to, phrase("relic"))?;
        require(from != to, Refusal::Futile(phrase("it is already there")))
    }
}

impl Engine<'_> {
    /// A second copy tempers the first.
    pub(crate) fn gain_relic(&mut self, id: Id, replace: Option<usize>) {
        self.state.tally.relics_picked = self.state.tally.relics_picked.saturating_add(1);
        match self.state.hero.relics.iter().position(|relic| relic.id == id) {
            Some(slot) => self.temper(slot),
            None => self.add_relic(id, replace),
        }
    }

    /// A new relic, with counters of its own even if another has its id.
    pub(crate) fn add_relic(&mut self, id: Id, replace: Option<usize>) {
        let namesakes = self.state.hero.relics.iter().filter(|relic| relic.id == id);
        let copy = namesakes.map(|relic| relic.copy.saturating_add(1)).max().unwrap_or(0);
        let relic = OwnedRelic { copy, ..OwnedRelic::new(id) };
        if let Some(slot) = replace {
            self.remove_relic(slot);
        }
        self.note_seniority();
        let relics = &mut self.state.hero.relics;
        relics.insert(replace.unwrap_or(relics.len()), relic);
        self.note_seniority();
        self.emit(|| Event::RelicGained { id });
        self.refresh_build();
        self.pick_up(relic.hooks(self.rules));
    }

    /// Lists last those relics that are not listed yet.
    fn note_seniority(&mut self) {
        let hero = &mut self.state.hero;
        for relic in hero.relics.iter().filter(|_| self.rules.game.relics_move) {
            if !hero.seniority.contains(&relic.source()) {
                hero.seniority.push(relic.source());
            }
        }
    }

    pub(crate) fn move_relic(&mut self, from: usize, to: usize) {
        self.note_seniority();
        let relic = self.state.hero.relics.remove(from);
        self.state.hero.relics.insert(to, relic);
        self.emit(|| Event::RelicMoved { id: relic.id, from, to });
        self.refresh_build();
    }

    pub(crate) fn pick_up(&mut self, hooks: impl Iterator<Item = Hook>) {
        let on_pickup: Vec<_> = hooks.filter(|hook| hook.entry.when == Trigger::Pickup).collect();
        self.perform(Side::Hero, &on_pickup, &Cause::default(), Decimal::ONE);
    }

    pub(crate) fn temper(&mut self, slot: usize) {
        let relic = &mut self.state.hero.relics[slot];
        *relic = relic.tempered();
        let OwnedRelic { id, level, .. } = *relic;
        self.emit(|| Event::RelicTempered { id, level });
        self.refresh_build();
    }

    pub(crate) fn temper_at_random(&mut self) {
        let mut rng = self.effect_rng();
        let slots = 0..self.state.hero.relics.len();
        let temperable = slots.filter(|&slot| self.now().check_temper(slot).is_ok());
        if let Some(slot) = rng.pick(temperable) {
            self.temper(slot);
        }
    }

    pub(crate) fn lose_relic(&mut self, source: Source) {
        let relics = &self.state.hero.relics;
        if let Some(slot) = relics.iter().position(|relic| relic.source() == source) {
            self.remove_relic(slot);
            self.refresh_build();
        }
    }

    pub(crate) fn lose_relics(&mut self, count: usize) {
        let mut rng = self.effect_rng();
        for _ in 0..count {
            if let Some(slot) = rng.pick(0..self.state.hero.relics.len()) {
                self.remove_relic(slot);
            }
        }
        self.refresh_build();
    }

    /// Of an odd number of relics, the larger half stays.
    pub(crate) fn purge(&mut self, gain: Decimal) {
        for relic in &mut self.state.hero.relics {
            relic.boost = (relic.boost * (Decimal::ONE + gain)).min(MAX_BOOST);
        }
        self.lose_relics(self.state.hero.relics.len() / 2);
    }

    fn remove_relic(&mut self, slot: usize) {
        let relic = self.state.hero.relics.remove(slot);
        self.state.hero.body.set_stacks(relic.source(), Amount::ZERO);
        self.state.hero.seniority.retain(|&source| source != relic.source());
        self.emit(|| Event::RelicLost { id: relic.id });
        if self.rules.corrects(Correction::LostRelicsLeaveNothing) {
            self.state.hero.body.forget_uses_of(relic.source());
            self.regain_max_hp_unfilled();
            self.forfeit_levels_past_cap();
        }
    }
}
