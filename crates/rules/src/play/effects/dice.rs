//! Effects that turn, copy, add or fix the player's dice.

use crate::content::{Change, Correction, DiceEffect, Hook, Pick, Side, Source};
use crate::play::{Engine, Event, Situation};
use crate::scoring::{Cause, Facts};
use crate::value::{Amount, DiceSet, Die, Face, FaceCounts, MAX_DICE, Pool};

impl Situation<'_> {
    /// Whether the hook, which has this effect, is sure to change the die that the player named.
    pub(super) fn turns_chosen_die(self, effect: DiceEffect, hook: &Hook, cause: Cause) -> bool {
        let (facts, pool) = (Facts::of_hero(self.state), &self.combat.throw.pool);
        let is_turned = |die| {
            facts.amount(hook).is_some_and(|dice| !dice.floor().is_zero())
                && facts.dice(&effect.of, &hook.source).contains(die)
                && changed(pool, die, effect.change) != pool.get(die)
        };
        effect.pick == Pick::Chosen && cause.chosen_die.is_some_and(is_turned)
    }
}

impl Engine<'_> {
    pub(crate) fn change_dice(
        &mut self,
        effect: DiceEffect,
        source: &Source,
        count: usize,
        cause: Cause,
    ) {
        let mut matching = Facts::of(self.state, Side::Hero, &cause).dice(&effect.of, source);
        let is_reroll = matches!(effect.change, Change::Reroll)
            && self.rules.corrects(Correction::EffectsRerollAsThePlayerDoes);
        if is_reroll {
            matching = matching - self.state.combat.locked();
        }
        let picked = self.pick_dice(effect.pick, matching, count, cause);
        if is_reroll {
            self.state.combat.throw.held = self.state.combat.throw.held - picked;
        }
        match effect.change {
            Change::Reroll => return self.roll_by_effect(picked),
            Change::Keep => self.state.combat.kept |= picked,
            Change::Mark => self.state.combat.throw.marked |= picked,
            _ => {}
        }
        let pool = &mut self.state.combat.throw.pool;
        for position in picked.iter() {
            pool.set(position, changed(pool, position, effect.change));
        }
        self.report_change(picked);
    }

    fn pick_dice(&mut self, pick: Pick, mut left: DiceSet, count: usize, cause: Cause) -> DiceSet {
        let pool = self.state.combat.throw.pool;
        let face = |position: &usize| pool.get(*position).map(|die| die.face);
        let count = if pick == Pick::All { MAX_DICE } else { count.min(MAX_DICE) };

        let mut picked = DiceSet::EMPTY;
        for _ in 0..count {
            let next = match pick {
                Pick::Chosen => cause.chosen_die.filter(|&die| left.contains(die)),
                Pick::Lowest => left.iter().min_by_key(face),
                Pick::Highest => left.iter().max_by_key(face),
                Pick::All | Pick::Leftmost => left.iter().next(),
                Pick::Rightmost => left.iter().next_back(),
                Pick::Random => self.effect_rng().pick(left.iter()),
            };
            picked |= next.into_iter().collect();
            left = left - picked;
        }
        picked
    }

    pub(crate) fn add_dice(&mut self, count: usize) {
        let size = self.state.combat.throw.pool.slots().len();
        self.roll_by_effect((size..MAX_DICE).take(count).collect());
    }

    pub(crate) fn roll_by_effect(&mut self, dice: DiceSet) {
        if !dice.is_empty() && !self.leaves_out_chance() {
            let mut rng = self.effect_rng();
            self.roll(dice, &mut rng);
            self.report_change(dice);
        }
    }

    fn report_change(&mut self, changed: DiceSet) {
        let dice = self.state.combat.throw.pool;
        if !changed.is_empty() {
            self.emit(|| Event::DiceChanged { dice, changed });
        }
    }

    pub(crate) fn add_rerolls(&mut self, change: i64) {
        let throw = &mut self.state.combat.throw;
        let rerolls = Amount::from(throw.rerolls_left).offset(change).as_u8();
        if std::mem::replace(&mut throw.rerolls_left, rerolls) != rerolls {
            self.emit(|| Event::RerollsChanged { rerolls });
        }
    }
}

fn changed(pool: &Pool, position: usize, change: Change) -> Option<Die> {
    let die = pool.get(position)?;
    let others = pool.in_play() - DiceSet::one(position);
    let counts = pool.counts(others);
    let best_face =
        |worth: &dyn Fn(Face) -> usize| Face::ALL.into_iter().max_by_key(|&it| worth(it));
    let commonest = || best_face(&|face| counts.of(face).into());
    let face = match change {
        Change::Set(face) => face,
        Change::Flip => die.face.opposite(),
        Change::Raise => die.face.shifted(1),
        Change::Lower => die.face.shifted(-1),
        Change::Match => commonest()?,
        Change::Transmute => return commonest().map(Die::plain),
        Change::Bridge => best_face(&|face| longest_run(counts.with(face, 1)))?,
        Change::CopyLeft => {
            let left = others.iter().rfind(|&other| other < position);
            return pool.get(left.or(others.iter().next_back()).unwrap_or(position));
        }
        Change::Infuse(element) => return Some(Die { element: Some(element), ..die }),
        Change::Reroll | Change::Keep | Change::Mark => die.face,
    };
    Some(Die { face, ..die })
}

fn longest_run(counts: FaceCounts) -> usize {
    let runs = Face::ALL.split(|&face| counts.of(face) == 0);
    runs.map(<[Face]>::len).max().unwrap_or(0)
}
