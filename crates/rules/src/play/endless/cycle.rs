//! From the fall of The Curse to the first floor of the next Cycle.

use crate::content::{Rarity, Rule};
use crate::play::{Engine, Event};
use crate::state::{Ending, Figures, Stage};
use crate::value::{Amount, Id};

impl Engine<'_> {
    pub(crate) fn defeat_curse(&mut self, bounty: Amount) {
        if self.state.is_duel {
            return self.end_run(Ending::DuelWon);
        }
        let cycle = self.state.cycle;
        self.pay_gold(bounty);
        self.state.cycles_cleared = cycle;
        self.state.has_won = true;
        self.emit(|| Event::CurseDefeated { cycle });
        if self.state.premise.challenge.is_some() {
            return self.end_run(Ending::Victory);
        }
        if self.state.hero.body.loadout.has(Rule::EchoChamber) {
            self.offer_by_effect(self.state.hero.relic_choices(), Some(Rarity::Rare));
        }
        // Nothing may come between the standard run's kill and its ceremony.
        if cycle > 0 && self.state.loot.needs_choice() {
            self.state.stage = Stage::Reward;
        } else {
            self.finish_floor();
        }
    }

    pub(crate) fn finish_cycle(&mut self) {
        let (rules, state) = (self.rules, &mut *self.state);
        state.echoes.remember(state.hero.echo(rules));
        if state.cycle == 0 {
            state.stage = Stage::EndlessPrompt;
            return;
        }
        let offer = self.now().draw_modifiers(self.state.cycle.saturating_add(1));
        self.state.stage = Stage::CycleComplete(offer);
    }

    /// Leaves HP, relics, consumables and gold exactly as they are.
    pub(crate) fn continue_endless(&mut self) {
        self.next_cycle();
        self.state.stage = Stage::FirstModifier(self.now().draw_modifiers(1));
    }

    pub(crate) fn choose_modifier(&mut self, id: Id) {
        if matches!(self.state.stage, Stage::CycleComplete(_)) {
            self.next_cycle();
        }
        self.state.expire_modifiers(self.rules);
        self.take_modifier(id);
        let (cycle, hp) = (self.state.cycle, self.state.hero.body.hp);
        self.emit(|| Event::CycleStarted { cycle, hp });
        self.begin_act(1);
    }

    pub(crate) fn take_modifier(&mut self, id: Id) {
        self.state.stack_modifier(id);
        self.emit(|| Event::ModifierTaken { id });
        self.refresh_build();
        self.pick_up(self.rules.modifiers[id].hooks());
    }

    fn next_cycle(&mut self) {
        let state = &mut *self.state;
        state.cycle = state.cycle.saturating_add(1);
        state.growth = self.rules.hp_growth(state.cycle);
        state.act = 1;
        state.floor = 0;
        state.tally.cycle = Figures::default();
        self.refresh_build();
    }
}
