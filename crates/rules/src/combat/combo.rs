use enumset::EnumSet;

use crate::effect::{Cause, Hook, Loadout, Potency, Stat, Trigger};
use crate::engine::Engine;
use crate::{
    Amount, Combo, Decimal, DiceSet, Element, Event, Pool, Rules, Side, Source, SourceKind,
};

/// The dice that make a combo.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ComboMatch {
    pub(crate) elements: EnumSet<Element>,
    pub(crate) dice: DiceSet,
}

impl Rules {
    /// The one combo that a pool triggers: the highest tier, and on a tie the most pips.
    pub(crate) fn combo_in(&self, pool: &Pool) -> Option<(&Combo, ComboMatch)> {
        if pool.elemental().len() < 2 {
            return None;
        }
        let showing = Element::ALL.map(|element| pool.of_element(element).len() as u8);
        let is_made = |combo: &&Combo| {
            let needs = showing.iter().zip(combo.needs());
            needs.fold(true, |is_made, (has, needs)| is_made & (has >= needs))
        };
        let matched = self.combos.iter().filter(is_made).map(|combo| {
            let elements = combo.kinds();
            let dice = elements.iter().fold(DiceSet::EMPTY, |dice, it| dice | pool.of_element(it));
            (combo, ComboMatch { elements, dice })
        });
        matched.max_by_key(|(combo, found)| (combo.tier(), pool.pips(found.dice)))
    }
}

impl ComboMatch {
    /// What multiplies the combo's damage, block, healing and Burn.
    pub(crate) fn power(self, loadout: &Loadout) -> Decimal {
        let powers = self.elements.iter().map(|element| loadout.stat(Stat::power_of(element)));
        powers.fold(loadout.stat(Stat::ComboPower), |total, power| total * power)
    }
}

impl Combo {
    pub(crate) fn hooks(&self, by: Side) -> impl Iterator<Item = Hook> + Clone {
        let entries = if by == Side::Hero { &self.effects } else { &self.against_player };
        Hook::all(Source::new(SourceKind::Combo, self.id), entries, Potency::BASE)
    }
}

impl Engine<'_> {
    pub(crate) fn trigger_combo(&mut self, by: Side, pool: &Pool, cause: Cause) {
        let Some((combo, found)) = cause.combo.and_then(|_| self.rules.combo_in(pool)) else {
            return;
        };
        if !self.state.is_fighting(by) {
            return;
        }
        if by == Side::Hero {
            self.state.tally.add(|figures| figures.combos += Amount::ONE);
        }
        self.emit(|| Event::ComboTriggered { by, combo: combo.id, dice: found.dice });
        let power = found.power(&self.state.fighter(by).loadout);
        self.perform(by, combo.hooks(by), cause, power);
        self.fire(by, Trigger::Combo, cause);
    }
}
