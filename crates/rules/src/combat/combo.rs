use std::ops::BitOr;

use enumset::EnumSet;

use crate::content::Table;
use crate::effect::{Cause, Hook, Loadout, Potency, Stat, Trigger};
use crate::engine::Engine;
use crate::{
    Amount, Combo, Decimal, DiceSet, Element, Event, Pool, Rules, Side, Source, SourceKind,
};

/// No combo takes more dice of one element than this.
const MOST_ALIKE: usize = 3;

/// The dice that make a combo.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ComboMatch {
    /// Of the combo, in its file.
    position: u16,
    pub(crate) elements: EnumSet<Element>,
    pub(crate) dice: DiceSet,
}

/// For each number of dice of each element, the combos of the highest tier that they make.
#[derive(Debug)]
pub(crate) struct CombosByDice(Vec<Vec<ComboMatch>>);

impl CombosByDice {
    pub(crate) fn new(combos: &Table<Combo>) -> Self {
        let made_by = |key: usize| {
            let showing = |element| key / place_of(element) % (MOST_ALIKE + 1);
            let is_made = |combo: &Combo| {
                let needs = |kind| combo.elements.iter().filter(|&&it| it == kind).count();
                combo.elements.iter().all(|&element| showing(element) >= needs(element))
            };
            let made = (0..=u16::MAX).zip(combos).filter(|(_, combo)| is_made(combo));
            let top_tier = made.clone().filter_map(|(_, combo)| combo.tier()).max();
            let unplaced = |(position, combo): (u16, &Combo)| ComboMatch {
                position,
                elements: combo.kinds(),
                dice: DiceSet::EMPTY,
            };
            made.filter(|(_, combo)| combo.tier() == top_tier).map(unplaced).collect()
        };
        Self((0..(MOST_ALIKE + 1).pow(Element::ALL.len() as u32)).map(made_by).collect())
    }

    /// The one combo that a pool triggers: the highest tier, and on a tie the most pips.
    pub(crate) fn in_pool(&self, pool: &Pool) -> Option<ComboMatch> {
        let digit = |element| pool.of_element(element).len().min(MOST_ALIKE) * place_of(element);
        let placed = |found: &ComboMatch| {
            let dice = found.elements.iter().map(|element| pool.of_element(element));
            ComboMatch { dice: dice.fold(DiceSet::EMPTY, BitOr::bitor), ..*found }
        };
        let made = &self.0[Element::ALL.into_iter().map(digit).sum::<usize>()];
        made.iter().map(placed).max_by_key(|found| pool.pips(found.dice))
    }
}

/// A key has one digit for each element.
fn place_of(element: Element) -> usize {
    (MOST_ALIKE + 1).pow(element as u32)
}

impl ComboMatch {
    pub(crate) fn combo(self, rules: &Rules) -> &Combo {
        &rules.combos.iter().as_slice()[usize::from(self.position)]
    }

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
    pub(crate) fn trigger_combo(&mut self, by: Side, cause: Cause) {
        let Some(found) = cause.combo.filter(|_| self.state.is_fighting(by)) else {
            return;
        };
        let combo = found.combo(self.rules);
        if by == Side::Hero {
            self.state.tally.add(|figures| figures.combos += Amount::ONE);
        }
        self.emit(|| Event::ComboTriggered { by, combo: combo.id, dice: found.dice });
        let power = found.power(&self.state.fighter(by).loadout);
        self.perform(by, combo.hooks(by), cause, power);
        self.fire(by, Trigger::Combo, cause);
    }
}
