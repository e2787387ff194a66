//! How strong a build is, measured by fighting with it. Every build fights the same bouts with the
//! same dice, so a small difference in strength shows in a few of them.

use std::collections::VecDeque;

use bonecrown_rules::{Amount, Bout, Build, Item, Rank, Rehearsal, Run, Stacked, Tool};

use super::bout::BoutTotals;
use super::endless;
use super::worth::temper_price;

pub(super) const BOUTS: u32 = 12;
/// Enough to tell the options that are worth a whole series.
pub(super) const TRIAL_BOUTS: u32 = 4;
/// A relic or a material makes way only for one that gains this much, since less may be luck.
pub(super) const WORTH_A_SWAP: f64 = 0.03;
const MEASUREMENTS_KEPT: usize = 96;
/// The floor of an act on which bouts are fought: far enough in for every encounter.
const BOUT_FLOOR: u8 = 9;
/// Neither unhurt nor desperate, like most fights.
const BOUT_HP_PERCENT: u8 = 70;
/// Enough for thieves to take.
const BOUT_GOLD: Amount = Amount::new(100);
/// One bout in this many is against an elite.
const ELITE_EVERY: u32 = 4;
/// What losing all one's HP in each fight takes off the strength.
const HARM_WEIGHT: f64 = 1.8;
const TOUGHNESS_WEIGHT: f64 = 0.45;
const PARRY_WEIGHT: f64 = 0.07;
/// No bout is close enough to show what cheating death is worth.
const SECOND_LIFE_WEIGHT: f64 = 0.12;
/// Per temper that the income of each fight would buy.
const INCOME_WEIGHT: f64 = 0.8;

/// All that a build's bouts depend on.
#[derive(PartialEq)]
struct Conditions {
    place: (u32, u8),
    gold: Amount,
    build: Build,
    modifiers: Vec<Stacked>,
}

impl Conditions {
    fn of(stripped: &Run, act: u8) -> Self {
        Self {
            place: (stripped.cycle(), act),
            gold: stripped.hero().gold,
            build: stripped.hero().build(),
            modifiers: stripped.modifiers().to_vec(),
        }
    }
}

/// The builds that have sparred lately, latest first. A shop asks for the same ones again after each
/// purchase, and a short trial is the start of a longer one.
#[derive(Default)]
pub(super) struct Measurements(VecDeque<Box<(Conditions, Sparring)>>);

impl Measurements {
    pub(super) fn strength(&mut self, run: &Run, act: u8, bouts: u32) -> f64 {
        self.sparring(stripped(run), act).result(bouts).strength
    }

    /// How much stronger `after` is than `before`. The same build needs no bouts.
    pub(super) fn gain(&mut self, before: &Run, after: &Run, act: u8, bouts: u32) -> f64 {
        let (before, after) = (stripped(before), stripped(after));
        if Conditions::of(&before, act) == Conditions::of(&after, act) {
            return 0.0;
        }
        let mut strength = |build| self.sparring(build, act).result(bouts).strength;
        strength(after) - strength(before)
    }

    /// The share of max HP that a bout of this act takes on average, elites included.
    pub(super) fn harm(&mut self, run: &Run) -> f64 {
        self.sparring(stripped(run), run.act()).result(TRIAL_BOUTS).harm
    }

    fn sparring(&mut self, stripped: Rehearsal, act: u8) -> &mut Sparring {
        let conditions = Conditions::of(&stripped, act);
        let position = self.0.iter().position(|known| known.0 == conditions);
        let known = position.and_then(|position| self.0.remove(position));
        self.0.truncate(MEASUREMENTS_KEPT);
        let begun = || Box::new((conditions, Sparring::new(stripped, act)));
        self.0.push_front(known.unwrap_or_else(begun));
        &mut self.0[0].1
    }
}

/// On a scale where 0.1 is about a tenth more damage. Only differences mean anything.
pub(crate) fn strength(run: &Run, act: u8, bouts: u32) -> f64 {
    Sparring::new(stripped(run), act).result(bouts).strength
}

fn stripped(run: &Run) -> Rehearsal {
    let mut rehearsal = run.rehearse(0);
    rehearsal.keep_only_build(BOUT_GOLD);
    rehearsal.round_counts();
    rehearsal
}

/// One build's series of bouts, as far as it has come.
struct Sparring {
    rehearsal: Rehearsal,
    act: u8,
    start: Rehearsal,
    totals: BoutTotals,
    bouts: u32,
    /// Each number of bouts that has been asked for, with the result after so many.
    results: Vec<(u32, SeriesResult)>,
}

#[derive(Clone, Copy)]
struct SeriesResult {
    strength: f64,
    /// The share of max HP that a bout takes.
    harm: f64,
}

impl Sparring {
    fn new(rehearsal: Rehearsal, act: u8) -> Self {
        let relics = rehearsal.hero().relics.iter().enumerate();
        let usable = relics.filter(|(_, relic)| rehearsal.rules().relics[relic.id].is_usable());
        let tools = usable.map(|(slot, _)| Item::Relic(slot).into()).chain([Tool::Knack]);
        let totals = BoutTotals::new(tools.collect());
        Self { start: rehearsal.clone(), rehearsal, act, totals, bouts: 0, results: Vec::new() }
    }

    fn result(&mut self, bouts: u32) -> SeriesResult {
        if let Some(&(_, result)) = self.results.iter().find(|(after, _)| *after == bouts) {
            return result;
        }
        if bouts < self.bouts {
            return Self::new(self.start.clone(), self.act).result(bouts);
        }
        while self.bouts < bouts {
            self.fight_next();
        }
        let result = self.result_so_far();
        self.results.push((self.bouts, result));
        result
    }

    fn fight_next(&mut self) {
        let is_elite = self.bouts % ELITE_EVERY == ELITE_EVERY - 1;
        let place = [self.rehearsal.cycle(), self.act.into(), self.bouts];
        let seed = place.into_iter().fold(0, |seed, part| (seed << 20) + u64::from(part));
        let mut bout = Bout::new(self.act, if is_elite { Rank::Elite } else { Rank::Common }, seed);
        (bout.floor, bout.hp_percent) = (BOUT_FLOOR, BOUT_HP_PERCENT);
        self.rehearsal.begin(bout);
        self.totals.fight(&mut self.rehearsal);
        self.bouts += 1;
    }

    fn result_so_far(&self) -> SeriesResult {
        let (rehearsal, before, totals) = (&self.rehearsal, self.start.hero(), &self.totals);
        let (after, cycle, bouts) = (rehearsal.hero(), rehearsal.cycle(), f64::from(self.bouts));
        let max_hp = (before.body.max_hp.as_f64() + after.body.max_hp.as_f64()) / 2.0;
        let hand = totals.damage.max(1.0) / totals.turns.max(1.0);
        let pace = hand / (totals.enemy_hp / bouts);
        let echo = if cycle > 0 { endless::echo_danger(rehearsal, hand) } else { 0.0 };
        let income =
            (after.gold.as_f64() - before.gold.as_f64()) / bouts / (1.0 + f64::from(cycle));
        let harm = totals.hp_lost / bouts / max_hp;
        // Bosses land the hits that a bout is too short for.
        let hits_withstood = max_hp / (totals.hit_size / bouts).max(1.0);
        let strength = pace.ln() - HARM_WEIGHT * harm
            + TOUGHNESS_WEIGHT * hits_withstood.ln()
            + PARRY_WEIGHT * f64::from(before.stats().max_parries)
            + SECOND_LIFE_WEIGHT * f64::from(before.body.can_cheat_death())
            + INCOME_WEIGHT * income / temper_price(&self.start)
            - echo;
        SeriesResult { strength, harm }
    }
}
