use std::sync::Arc;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::Statuses;
use crate::content::{CurseSheet, Effect, Hook, Loadout, Period, Source, Trigger};
use crate::value::{Amount, Hand};

/// What the player and the enemies have in common.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fighter {
    pub hp: Amount,
    pub max_hp: Amount,
    pub block: Amount,
    pub statuses: Statuses,
    /// In this fight.
    pub last_hand: Option<Hand>,
    pub(crate) hands_scored: EnumSet<Hand>,
    stacks: Vec<(Source, Amount)>,
    spent: Vec<Spent>,
    /// Derived from content, and rebuilt when a save is resumed.
    #[serde(skip)]
    pub(crate) loadout: Arc<Loadout>,
}

/// How often an entry with a limit has fired in its period.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Spent {
    source: Source,
    entry: u8,
    period: Period,
    times: u32,
}

impl Spent {
    fn is_of(&self, hook: &Hook) -> bool {
        self.entry == hook.index && self.source == hook.source
    }
}

impl Fighter {
    pub(crate) fn new(max_hp: Amount, loadout: Arc<Loadout>) -> Self {
        Self {
            hp: max_hp,
            max_hp,
            block: Amount::ZERO,
            statuses: Statuses::default(),
            last_hand: None,
            hands_scored: EnumSet::new(),
            stacks: Vec::new(),
            spent: Vec::new(),
            loadout,
        }
    }

    pub fn is_alive(&self) -> bool {
        !self.hp.is_zero()
    }

    pub(crate) fn missing_hp(&self) -> Amount {
        self.max_hp - self.hp
    }

    pub(crate) fn stacks(&self, source: Source) -> Amount {
        let found = self.stacks.iter().find(|(owner, _)| *owner == source);
        found.map_or(Amount::ZERO, |&(_, stacks)| stacks)
    }

    pub(crate) fn set_stacks(&mut self, source: Source, stacks: Amount) {
        self.stacks.retain(|(owner, _)| *owner != source);
        if !stacks.is_zero() {
            self.stacks.push((source, stacks));
        }
    }

    pub(crate) fn add_stacks(&mut self, source: Source, change: i64) {
        self.set_stacks(source, self.stacks(source).offset(change));
    }

    pub(crate) fn round_stacks(&mut self) {
        for (_, stacks) in &mut self.stacks {
            *stacks = stacks.roughly();
        }
    }

    /// `None` for a hook with no limit.
    pub(crate) fn uses_left(&self, hook: &Hook) -> Option<u32> {
        let uses = hook.uses?;
        let spent = self.spent.iter().find(|spent| spent.is_of(hook));
        Some(uses.saturating_sub(spent.map_or(0, |spent| spent.times)))
    }

    /// Whether an effect would bring it back from 0 HP.
    pub fn can_cheat_death(&self) -> bool {
        let revives =
            |hook: &Hook| hook.entry.effect == Effect::Heal && self.uses_left(hook) != Some(0);
        self.loadout.hooks(Trigger::Lethal).iter().any(revives)
    }

    pub(crate) fn spend(&mut self, hook: &Hook) {
        let Some(limit) = hook.entry.limit else {
            return;
        };
        match self.spent.iter_mut().find(|spent| spent.is_of(hook)) {
            Some(spent) => spent.times += 1,
            None => self.spent.push(Spent {
                source: hook.source,
                entry: hook.index,
                period: limit.per,
                times: 1,
            }),
        }
    }

    pub(crate) fn forget_uses_of(&mut self, source: Source) {
        self.spent.retain(|spent| spent.source != source);
    }

    /// Gives back the uses of every limit that runs for `period` or less.
    pub(crate) fn renew(&mut self, period: Period) {
        self.spent.retain(|spent| spent.period > period);
    }

    pub(crate) fn record_hand(&mut self, hand: Hand) {
        self.last_hand = Some(hand);
        self.hands_scored.insert(hand);
    }

    pub(crate) fn leave_fight(&mut self) {
        self.block = Amount::ZERO;
        self.statuses = Statuses::default();
        self.last_hand = None;
        self.hands_scored.clear();
        self.renew(Period::Fight);
    }

    pub(crate) fn of_curse(sheet: &CurseSheet) -> Self {
        Self::new(sheet.max_hp, Arc::clone(&sheet.loadout))
    }
}
