use std::ops::BitOr;
use std::sync::OnceLock;

use enumset::EnumSet;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Entries, Hook, Loadout, Potency, Rules, Side, Source, SourceKind, Stat, Table, Trait};
use crate::value::{Decimal, DiceSet, Element, Id, Pool};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Combo {
    pub id: Id,
    pub name: String,
    pub icon: String,
    /// The dice that it takes: two alike, two different, three alike, or all four.
    pub elements: Vec<Element>,
    /// What it does for the player.
    pub(crate) effects: Entries,
    /// What it does for The Curse. Unless given, those of its effects that have a meaning for it.
    pub(crate) against_player: Option<Entries>,
    /// The hooks of those two lists.
    #[serde(skip)]
    compiled: [OnceLock<Vec<Hook>>; 2],
}

impl Combo {
    pub(crate) fn kinds(&self) -> EnumSet<Element> {
        self.elements.iter().copied().collect()
    }

    /// Of the combos in a roll, the one of the highest tier triggers.
    pub(crate) fn tier(&self) -> Option<u8> {
        match (self.elements.len(), self.kinds().len()) {
            (2, 1) => Some(1),
            (2, 2) => Some(2),
            (3, 1) => Some(3),
            (4, 4) => Some(4),
            _ => None,
        }
    }

    pub(crate) fn hooks(&self, by: Side) -> &[Hook] {
        let hooks = |it| Hook::all(Source::new(SourceKind::Combo, self.id), it, Potency::BASE);
        let compile = || match (by, &self.against_player) {
            (Side::Hero, _) => hooks(&self.effects).collect(),
            (Side::Enemy(_), Some(entries)) => hooks(entries).collect(),
            (Side::Enemy(_), None) => {
                hooks(&self.effects).filter(|hook| hook.traits.contains(Trait::ForCurse)).collect()
            }
        };
        self.compiled[usize::from(by != Side::Hero)].get_or_init(compile)
    }
}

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

impl ComboMatch {
    pub(crate) fn combo(self, rules: &Rules) -> &Combo {
        rules.combos.at(self.position.into())
    }

    /// What multiplies the combo's damage, block, healing and Burn.
    pub(crate) fn power(self, loadout: &Loadout) -> Decimal {
        let powers = self.elements.iter().map(|element| loadout.stat(Stat::power_of(element)));
        powers.fold(loadout.stat(Stat::ComboPower), |total, power| total * power)
    }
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
