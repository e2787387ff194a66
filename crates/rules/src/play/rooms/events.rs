//! Event rooms.

use crate::content::Side;
use crate::language::phrase;
use crate::play::{Engine, Event, Refusal, Situation, entry, require};
use crate::scoring::{Cause, Facts};
use crate::state::{Stage, Visit};
use crate::value::{Decimal, Stream};

impl<'a> Situation<'a> {
    fn open_visit(self) -> Option<Visit> {
        match self.stage {
            Stage::Event(visit) if visit.answer.is_none() => Some(visit),
            _ => None,
        }
    }

    pub(crate) fn check_option(self, option: usize) -> Result<(), Refusal> {
        let visit = self.open_visit().ok_or(Refusal::NotNow(phrase("event to answer")))?;
        let option = entry(&self.rules.events[visit.event].options, option, phrase("option"))?;
        let is_open = Facts::of_hero(self.state).all_hold(&option.conditions, &visit.source());
        require(is_open, Refusal::Unmet)?;
        self.check_prices(&visit.hooks(&option.effects))?;
        // A free option stays open, since a player must be able to leave.
        if !option.effects.iter().any(|entry| entry.payment().is_some()) {
            return Ok(());
        }
        let outcomes = option.outcomes.iter().flat_map(|outcome| visit.hooks(&outcome.effects));
        let hooks: Vec<_> = visit.hooks(&option.effects).into_iter().chain(outcomes).collect();
        self.check_gains(&hooks, Cause::default())
    }
}

impl Engine<'_> {
    /// No event comes again until every one of the act has been seen.
    pub(crate) fn begin_visit(&mut self) {
        let state = &mut *self.state;
        let mut rng = state.rng(Stream::Event, [state.lane().into()]);
        let act = state.act;
        let of_act = self.rules.events.iter().filter(|event| event.is_in_act(act));
        if of_act.clone().all(|event| state.seen_events.contains(&event.id)) {
            state.seen_events.clear();
        }
        let Some(event) = rng.pick(of_act.filter(|event| !state.seen_events.contains(&event.id)))
        else {
            return self.finish_floor();
        };
        state.seen_events.push(event.id);
        state.stage = Stage::Event(Visit { event: event.id, answer: None });
    }

    pub(crate) fn choose_option(&mut self, chosen: usize) {
        let Some(visit) = self.now().open_visit() else {
            return;
        };
        let option = &self.rules.events[visit.event].options[chosen];
        let mut rng = self.state.rng(Stream::Event, [self.state.lane().into(), chosen as u32]);
        let weights = option.outcomes.iter().map(|outcome| outcome.weight.get().into());
        let outcome = rng.weighted(weights.enumerate()).unwrap_or_default();

        self.state.stage = Stage::Event(Visit { answer: Some((chosen, outcome)), ..visit });
        self.emit(|| Event::OptionChosen { event: visit.event });
        for entries in [&option.effects, &option.outcomes[outcome].effects] {
            self.perform(Side::Hero, &visit.hooks(entries), &Cause::default(), Decimal::ONE);
        }
    }
}
