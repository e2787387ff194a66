//! Rolling, rerolling and scoring.

use enumset::EnumSet;

use super::Blow;
use crate::dice::{ElementOdds, MAX_DICE};
use crate::effect::{Cause, Facts, Period, Rule, Trigger};
use crate::engine::Engine;
use crate::luck::{Luck, Purpose};
use crate::run::State;
use crate::scoring::Scorer;
use crate::{
    Amount, DiceSet, Die, Event, Face, Hand, Harm, Interference, Pool, Rules, Score, Side, Status,
    Throw,
};

impl State {
    /// Every position takes its draws whether it is rolled or not, so holds shift no luck.
    pub(super) fn roll(&mut self, rules: &Rules, dice: DiceSet, luck: &mut Luck) {
        let odds = self.element_odds();
        let (loadout, combat) = (&self.hero.body.loadout, &mut self.combat);
        let cracked = combat.afflicted(Interference::Crack);
        let corrupted = combat.afflicted(Interference::Corrupt);

        for position in 0..dice.iter().next_back().map_or(0, |last| last + 1) {
            let is_cracked = cracked.contains(position);
            let faces = if is_cracked { rules.cracked(loadout.faces) } else { loadout.faces };
            let mut die = Die::roll(luck, faces, odds);
            if corrupted.contains(position) {
                die.face = Face::ONE;
            }
            if dice.contains(position) {
                combat.throw.pool.set(position, Some(die));
            }
        }
    }

    pub(crate) fn element_odds(&self) -> ElementOdds {
        let is_doused = self.combat.count_of(Interference::Douse) > 0;
        if is_doused { ElementOdds::default() } else { self.hero.body.loadout.element_odds() }
    }

    pub(crate) fn forbidden_hands(&self) -> EnumSet<Hand> {
        let body = &self.hero.body;
        let repeat = body.last_hand.filter(|_| body.loadout.has(Rule::NoRepeats));
        self.combat.sealed().into_iter().chain(repeat).collect()
    }

    pub(crate) fn facts_against<'a>(&'a self, target: usize, cause: &'a Cause) -> Facts<'a> {
        let enemy = self.combat.enemies.get(target);
        Facts { foe: enemy.map(|enemy| &enemy.body), enemy, ..self.facts(Side::Hero, cause) }
    }

    /// The dice that stay through a reroll without counting against the hold limit.
    pub(crate) fn free_holds(&self) -> DiceSet {
        self.combat.throw.pool.showing_any(self.hero.body.loadout.free_holds)
    }

    /// The player's dice against one enemy: the preview and the real thing alike.
    pub(crate) fn scorer<'a>(
        &'a self,
        rules: &'a Rules,
        target: usize,
        cause: &'a Cause,
    ) -> Scorer<'a> {
        let mirrored = self.hero.body.loadout.has(Rule::Mirror);
        Scorer::new(rules, self.facts_against(target, cause), mirrored)
            .hindered(self.forbidden_hands(), self.combat.afflicted(Interference::Hex))
    }
}

impl Engine<'_> {
    pub(super) fn begin_turn(&mut self) {
        self.state.combat.turn += 1;
        let turn = self.state.combat.turn;
        self.emit(|| Event::TurnStarted { turn });
        self.fade_block(Side::Hero);
        self.state.hero.body.renew(Period::Turn);
        for position in 0..self.state.combat.enemies.len() {
            if self.state.is_fighting(Side::Enemy(position)) {
                self.state.combat.enemies[position].body.renew(Period::Turn);
                self.plan_enemy(position);
            }
        }
        self.first_roll();

        let cause = self.state.cause(self.rules);
        if turn == 1 {
            self.fire_for_all(Trigger::FightStart, cause);
        }
        self.fire_for_all(Trigger::TurnStart, cause);
    }

    fn first_roll(&mut self) {
        let (hero, combat) = (&self.state.hero, &mut self.state.combat);
        let size = hero.pool_size();
        let unstolen = DiceSet::first(size) - combat.afflicted(Interference::Steal);
        let in_play = if unstolen.is_empty() { DiceSet::one(0) } else { unstolen };
        let kept = std::mem::take(&mut combat.kept) & in_play & combat.throw.pool.in_play();
        let mut pool = Pool::default();
        for position in 0..size.min(MAX_DICE) {
            pool.set(position, combat.throw.pool.get(position).filter(|_| kept.contains(position)));
        }

        let rerolls = hero.rerolls_due(&hero.body.loadout);
        let rerolls_left = (rerolls - Amount::count(combat.count_of(Interference::Jam))).as_u8();
        combat.throw = Throw { pool, held: kept, rerolls_left, rerolls_used: 0 };
        self.state.combat.withheld = self.state.withheld(self.rules, in_play);
        self.set_status(Side::Hero, Status::Tailwind, Amount::ZERO);
        let mut luck = self.dice_luck();
        self.throw_dice(in_play - kept, &mut luck);
    }

    pub(crate) fn reroll(&mut self, hold: DiceSet) {
        let throw = &mut self.state.combat.throw;
        throw.rerolls_left -= 1;
        throw.rerolls_used = throw.rerolls_used.saturating_add(1);

        let mut held = hold;
        if self.state.combat.count_of(Interference::Chaos) > 0 {
            held = held - self.effect_luck().pick(hold.iter()).into_iter().collect();
        }
        let combat = &mut self.state.combat;
        combat.throw.held = held;
        let rolled = combat.throw.pool.in_play() - held - combat.locked();
        let mut luck = self.dice_luck();
        self.throw_dice(rolled, &mut luck);
        self.fire_for_all(Trigger::Reroll, self.state.cause(self.rules));
        self.settle();
    }

    fn dice_luck(&self) -> Luck {
        let combat = &self.state.combat;
        self.state.luck(Purpose::Dice, [combat.turn, combat.throw.rerolls_used.into()])
    }

    fn throw_dice(&mut self, rolled: DiceSet, luck: &mut Luck) {
        self.state.roll(self.rules, rolled, luck);
        let Throw { pool: dice, rerolls_used, .. } = self.state.combat.throw;
        self.emit(|| Event::Rolled { by: Side::Hero, dice, rolled, reroll: rerolls_used > 0 });
    }

    pub(crate) fn score(&mut self, hand: Hand, target: usize, parry: bool) {
        let mut cause = self.state.cause(self.rules);
        let scorer = self.state.scorer(self.rules, target, &cause);
        let Some(score) = scorer.best(hand, parry) else {
            return;
        };
        let steps = if self.is_watched() { scorer.explain(&score) } else { Vec::new() };
        cause = Cause {
            foe: Some(Side::Enemy(target)),
            farmed: cause.farmed || self.state.combat.enemies[target].summoned,
            ..scorer.cause_of(&score, cause)
        };
        self.emit(|| Event::HandScored {
            by: Side::Hero,
            target: Side::Enemy(target),
            score,
            steps,
        });

        self.age_afflictions();
        if parry {
            self.add_parries(-1);
        }
        self.state.tally.best_hand = self.state.tally.best_hand.max(score.worth);
        let taken = self.land_hand(Side::Hero, Side::Enemy(target), &score, cause);
        if let Some(curse) = &mut self.state.combat.enemies[target].curse {
            curse.last_blow = taken;
        }
        self.fire_for_enemies(Trigger::FoeScored, cause);
        self.end_turn();
    }

    /// All that follows from a counted hand, for the player and The Curse alike. Returns the HP
    /// that the hand itself took.
    pub(crate) fn land_hand(
        &mut self,
        by: Side,
        target: Side,
        score: &Score,
        cause: Cause,
    ) -> Amount {
        self.state.fighter_mut(by).record_hand(score.hand);
        self.spend_attack_statuses(by, cause);
        self.pay_hp(by, score.hp_cost);
        self.gain_block(by, score.block);

        let blow = Blow { pierces: score.pierces, ..Blow::new(Harm::Hand, score.damage) };
        let taken = self.hurt(target, blow, Cause { foe: Some(by), ..cause });
        self.fire(by, Trigger::Scored, cause);
        self.trigger_combo(by, cause);
        taken
    }

    fn end_turn(&mut self) {
        self.end_afflictions(|affliction| affliction.turns == 0);
        if self.state.is_fighting(Side::Hero) {
            self.tick_statuses(Side::Hero);
        }
        self.enemies_act();
        if self.settle() && !self.is_foreseeing() {
            self.end_turn_boons();
            self.begin_turn();
            self.settle();
        }
    }
}
