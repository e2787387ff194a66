//! Hand levels.

use bonecrown_rules::{
    Amount, Conjunction, Decimal, Family, Hand, HandLevels, Rules, Run, Text, text,
};
use serde::Serialize;
use ts_rs::TS;

/// A family of hands at one level.
#[derive(Serialize, TS)]
pub(super) struct LevelView {
    family: Family,
    name: Text,
    /// From 0.
    level: u16,
    /// What all those levels add to each of its hands.
    chips: Amount,
    mult: Decimal,
    hands: Vec<Hand>,
    text: Text,
}

impl LevelView {
    pub(super) fn new(rules: &Rules, family: Family, level: u16) -> Self {
        let (chips, mult) = rules.level_bonus(family, level);
        let text = match level {
            0 => text!("level-each", bonus = rules.describe().levels(family, 1)),
            _ => rules.describe().levels(family, level).sentence(),
        };
        let (name, text) = (rules.describe().family_name(family), text.marked());
        let hands = family.hands().into_iter().collect();
        Self { family, name, level, chips, mult, hands, text }
    }

    /// Every family that can gain levels.
    pub(super) fn all(rules: &Rules, levels: &HandLevels) -> Vec<Self> {
        rules.levelled_families().map(|it| Self::new(rules, it, levels.of(it))).collect()
    }

    /// As the family would be with one more level. The text says what that adds, and to which hands.
    pub(super) fn next(run: &Run, family: Family) -> Self {
        let (rules, hero) = (run.rules(), run.hero());
        let in_reach =
            family.hands().into_iter().filter(|it| it.example().len() <= hero.stats().dice);
        let names =
            Text::list(in_reach.map(|it| Text::named(&rules.hand(it).name)), Conjunction::None);
        let hands = if names.is_empty() { rules.describe().family_name(family) } else { names };
        let text = Text::lines([
            text!("level-next", bonus = rules.describe().levels(family, 1), hands),
            text!("level-cap", used = hero.levels.total(), cap = hero.level_cap()),
        ])
        .marked();
        Self { text, ..Self::new(rules, family, hero.levels.of(family).saturating_add(1)) }
    }
}
