//! The choice of boons that opens a run.

use crate::content::Boon;
use crate::language::phrase;
use crate::play::{Engine, Event, Refusal, Situation, entry, require};
use crate::state::Stage;
use crate::value::Stream;

/// Whether each place in the choice has a price.
const PRICES: [bool; 3] = [false, false, true];

impl Situation<'_> {
    pub(crate) fn check_boon(self, choice: usize) -> Result<(), Refusal> {
        let is_offered = self.stage == Stage::Map && !self.boon_offer.is_empty();
        require(is_offered, Refusal::NotNow(phrase("boon on offer")))?;
        entry(&self.boon_offer, choice, phrase("choice")).map(drop)
    }
}

impl Engine<'_> {
    pub(crate) fn offer_boons(&mut self) {
        let state = &mut *self.state;
        let mut rng = state.rng(Stream::Boons, []);
        for has_price in PRICES {
            let fits = |boon: &&Boon| {
                boon.has_price == has_price
                    && state.premise.has_unlocked(boon.unlocked_by)
                    && !state.boon_offer.contains(&boon.id)
            };
            let drawn = rng.pick(self.rules.boons.iter().filter(fits));
            state.boon_offer.extend(drawn.map(|boon| boon.id));
        }
    }

    pub(crate) fn take_boon(&mut self, choice: usize) {
        let id = std::mem::take(&mut self.state.boon_offer)[choice];
        self.state.hero.boon = Some(id);
        self.emit(|| Event::BoonTaken { id });
        self.refresh_build();
        self.pick_up(self.rules.boons[id].hooks());
    }
}
