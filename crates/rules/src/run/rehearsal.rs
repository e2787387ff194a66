//! Copies of a run, on which a bot tries out its choices.

use std::ops::Deref;

use super::Run;
use crate::content::{ACTS, FLOORS_PER_ACT, OwnedRelic, Period, Rank, Room};
use crate::play::{Command, Refusal};
use crate::scoring::{Facts, Score, Scorer};
use crate::state::{Combat, Loot, Map, Stage};
use crate::value::{Amount, Decimal, Die, DieChange, Face, Id, Round, Seed, Throw};

/// A practice fight. Those with the same seed roll the same dice, so that builds can be compared.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Bout {
    pub act: u8,
    /// Of the act, 1 to 15.
    pub floor: u8,
    pub rank: Rank,
    /// The player's HP, as a percentage of the max.
    pub hp_percent: u8,
    pub seed: u64,
}

impl Bout {
    /// On the act's first floor, at full HP.
    pub fn new(act: u8, rank: Rank, seed: u64) -> Self {
        Self { act, floor: 1, rank, hp_percent: 100, seed }
    }
}

/// A copy of a run with the caller's seed in place of its own, so it tells nothing of the real
/// run's coming dice or rooms.
#[derive(Clone, Debug)]
pub struct Rehearsal(Run);

impl Run {
    pub fn rehearse(&self, seed: u64) -> Rehearsal {
        let mut run = self.clone();
        run.state.seed = Seed::from_number(seed);
        Rehearsal(run)
    }
}

impl Rehearsal {
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.0.apply(command, None)
    }

    /// Sets aside all but the build, the modifiers and the Cycle, so that bouts depend on those
    /// alone. A build that neither counts nor spends gold is left with `gold`.
    pub fn keep_only_build(&mut self, gold: Amount) {
        let hero = &mut self.0.state.hero;
        hero.consumables.clear();
        hero.body.set_stacks(hero.knack_source(), Amount::ZERO);
        hero.body.renew(Period::Run);
        if !hero.body.loadout.uses_gold() {
            hero.gold = gold;
        }
    }

    /// Moves large counts of charges and gold by a quarter at most, so that a build which has only
    /// grown a little is the same build.
    pub fn round_counts(&mut self) {
        // A purchase still shows in a lighter purse.
        const HEAVY_PURSE: Amount = Amount::new(512);
        let hero = &mut self.0.state.hero;
        hero.body.round_stacks();
        if hero.gold >= HEAVY_PURSE {
            hero.gold = hero.gold.roughly();
        }
    }

    /// Adds a relic that these rules know, even past the last slot. One that is owned is tempered.
    pub fn give_relic(&mut self, id: Id) {
        if self.rules().relics.contains(id) {
            self.0.engine(None).gain_relic(id, None);
        }
    }

    /// Does nothing for an empty slot.
    pub fn take_away_relic(&mut self, slot: usize) {
        if let Some(source) = self.hero().relics.get(slot).map(OwnedRelic::source) {
            self.0.engine(None).lose_relic(source);
        }
    }

    /// As an upgrade would, whether or not one is on offer.
    pub fn change_die(&mut self, die: usize, change: DieChange) -> Result<(), Refusal> {
        self.check_die_change(die, change)?;
        self.0.engine(None).change_die(die, change);
        Ok(())
    }

    /// As [`Run::strongest`], but quicker: where different dice could make a hand, only the
    /// likeliest are tried. Scoring it still takes the best.
    pub fn glance_at_strongest(&self, target: usize) -> Option<Score> {
        self.now().check_fight().ok()?;
        self.now().scorer(target, false).glance(false)
    }

    /// The same for [`Run::highest`].
    pub fn glance_at_highest(&self, target: usize) -> Option<Score> {
        self.now().check_fight().ok()?;
        self.now().scorer(target, false).glance(true)
    }

    /// The strongest hand that plain dice with these faces would make now, against no enemy.
    pub fn strongest_with(&self, faces: &[Face]) -> Option<Score> {
        let pool = faces.iter().copied().map(Die::plain).collect();
        let throw = &Throw { pool, ..self.combat().throw };
        let (now, facts) = (self.now(), Facts { throw, ..Facts::of_hero(&self.state) });
        Scorer::new(self.rules(), facts, now.setting(), None).for_plain_dice(throw).strongest()
    }

    #[deprecated(note = "use `keep_only_build`")]
    pub fn strip_to_build(&mut self) {
        self.keep_only_build(Amount::new(100));
    }

    #[deprecated(note = "use `begin`")]
    pub fn begin_bout(&mut self, act: u8, rank: Rank, seed: u64) {
        self.begin(Bout { floor: 9, hp_percent: 70, ..Bout::new(act, rank, seed) });
    }

    /// Drops whatever was going on, and begins the bout with the same build.
    pub fn begin(&mut self, Bout { act, floor, rank, hp_percent, seed }: Bout) {
        let floor = floor.clamp(1, FLOORS_PER_ACT);
        let hp_share = Decimal::from_raw(i64::from(hp_percent.clamp(1, 100)) * 100);
        let Run { rules, state } = &mut self.0;
        let was_altered = !state.combat.boons.is_empty() || !state.combat.afflictions.is_empty();
        state.seed = Seed::from_number(seed);
        state.act = act.clamp(1, ACTS);
        state.floor = (state.act - 1) * FLOORS_PER_ACT + floor;
        state.map = Map::single(floor, Room::Fight);
        (state.stage, state.interrupted, state.ambush) = (Stage::Map, None, None);
        (state.combat, state.loot) = (Combat::default(), Loot::default());
        state.effect_draws = 0;
        state.boon_offer.clear();
        state.recent_encounters.clear();
        if was_altered {
            state.rebuild_loadout(rules);
        }

        state.hero.parries = state.hero.stats().max_parries;
        let body = &mut state.hero.body;
        body.hp = body.max_hp.scaled(hp_share, Round::Up);
        body.leave_fight();
        self.0.engine(None).begin_encounter(rank);
    }
}

impl Deref for Rehearsal {
    type Target = Run;

    fn deref(&self) -> &Run {
        &self.0
    }
}
