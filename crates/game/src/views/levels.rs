//! Hand levels.

use bonecrown_rules::{Amount, Decimal, Family, Hand, HandLevels, Rules, Run};
use serde::Serialize;
use ts_rs::TS;

/// A family of hands at one level.
#[derive(Serialize, TS)]
pub(super) struct LevelView {
    family: Family,
    name: &'static str,
    /// From 0.
    level: u16,
    /// What all those levels add to each of its hands.
    chips: Amount,
    mult: Decimal,
    hands: Vec<Hand>,
    text: String,
}

impl LevelView {
    pub(super) fn new(rules: &Rules, family: Family, level: u16) -> Self {
        let (chips, mult) = rules.level_bonus(family, level);
        let text = match level {
            0 => format!("Each level adds {}.", rules.level_text(family, 1)),
            _ => format!("{}.", rules.level_text(family, level)),
        };
        let hands = family.hands().into_iter().collect();
        Self { family, name: family.name(), level, chips, mult, hands, text }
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
        let names: Vec<_> = in_reach.map(|hand| rules.hand(hand).name.as_str()).collect();
        let (used, cap) = (hero.levels.total(), hero.level_cap());
        let hands = if names.is_empty() { family.name().into() } else { names.join(", ") };
        let text = format!(
            "{} for {hands}.\nYou have {used} of {cap} levels.",
            rules.level_text(family, 1)
        );
        Self { text, ..Self::new(rules, family, hero.levels.of(family).saturating_add(1)) }
    }
}
