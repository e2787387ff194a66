//! Rolling, rerolling and scoring.

use enumset::EnumSet;

use super::Hit;
use crate::content::{Count, Interference, Period, Side, Status, Trigger, keystone_multiplier};
use crate::play::{Engine, Event, Harm, Situation};
use crate::scoring::{Cause, Facts, Score, Scorer, Setting};
use crate::value::{Amount, Decimal, DiceSet, Die, Hand, Pool, Rng, Stream, Throw};

impl<'a> Situation<'a> {
    pub(crate) fn facts_against(self, target: usize) -> Facts<'a> {
        let enemy = self.state.combat.enemies.get(target);
        Facts { foe: enemy.map(|enemy| &enemy.body), enemy, ..Facts::of_hero(self.state) }
    }

    /// The hands that `pool` makes for the player, and those of them that may be scored.
    pub(crate) fn hands_in(self, pool: &Pool) -> (EnumSet<Hand>, EnumSet<Hand>) {
        let made = self.rules.hand_table.find(pool, self.hero.body.loadout.hand_rules()).hands;
        (made, self.setting().allowed(made))
    }

    pub(crate) fn setting(self) -> Setting {
        Setting {
            mirrored: self.is_mirrored(),
            forbidden: self.forbidden_hands(),
            hexed: self.combat.afflicted(Interference::Hex),
            ..Setting::default()
        }
    }

    /// The player's dice against one enemy: the preview and the real thing alike.
    pub(crate) fn scorer(self, target: usize, parry: bool) -> Scorer<'a> {
        let crown = self.crown_of(target).filter(|_| parry).map(|crown| crown.left);
        let setting = Setting { parry, crown, ..self.setting() };
        Scorer::new(self.rules, self.facts_against(target), setting, None)
    }
}

impl Engine<'_> {
    /// Every position takes its draws whether it is rolled or not, so a hold changes no other die.
    pub(crate) fn roll(&mut self, dice: DiceSet, rng: &mut Rng) {
        let odds = self.state.element_odds();
        for position in 0..dice.iter().next_back().map_or(0, |last| last + 1) {
            if !dice.contains(position) {
                Die::skip_roll(rng);
                continue;
            }
            let (state, own) = (&*self.state, &self.state.hero.body.loadout.dice);
            let allowed = state.allowed_faces(self.rules, position);
            let face = if own.carved.contains(position) {
                own.get(position).draw(allowed, rng)
            } else {
                allowed.draw(rng)
            };
            let mut die = Die::landing_on(face, rng, &odds);
            die.element = state.bound_element(position).or(die.element);
            self.state.combat.throw.pool.set(position, Some(die));
        }
    }

    pub(crate) fn begin_turn(&mut self) {
        self.state.combat.turn += 1;
        self.state.combat.knack_used = false;
        let turn = self.state.combat.turn;
        self.emit(|| Event::TurnStarted { turn });
        self.fade_block(Side::Hero);
        self.state.hero.body.renew(Period::Turn);
        for position in 0..self.state.combat.enemies.len() {
            if self.state.is_fighting(Side::Enemy(position)) {
                self.state.combat.enemies[position].body.renew(Period::Turn);
                self.mend_crown(position);
                self.plan_enemy(position);
            }
        }
        self.first_roll();

        let cause = self.now().cause();
        if turn == 1 {
            self.fire_for_all(Trigger::FightStart, &cause);
        }
        self.fire_for_all(Trigger::TurnStart, &cause);
    }

    fn first_roll(&mut self) {
        let (hero, combat) = (&self.state.hero, &mut self.state.combat);
        let size = hero.pool_size();
        let unstolen = DiceSet::first(size) - combat.afflicted(Interference::Steal);
        let in_play = if unstolen.is_empty() { DiceSet::one(0) } else { unstolen };
        let kept = std::mem::take(&mut combat.kept) & in_play & combat.throw.pool.in_play();
        let pool = combat.throw.pool.keeping(kept, size);

        let rerolls = hero.rerolls_due(&hero.body.loadout);
        let rerolls_left = (rerolls - Amount::count(combat.count_of(Interference::Jam))).as_u8();
        combat.throw = Throw { pool, held: kept, rerolls_left, ..Throw::default() };
        self.state.combat.withheld = self.now().withheld(in_play);
        self.set_status(Side::Hero, Status::Tailwind, Amount::ZERO);
        let mut rng = self.dice_rng();
        self.throw_dice(in_play - kept, &mut rng);
    }

    pub(crate) fn reroll(&mut self, hold: DiceSet) {
        let throw = &mut self.state.combat.throw;
        throw.rerolls_left -= 1;
        throw.rerolls_used = throw.rerolls_used.saturating_add(1);

        let mut held = hold;
        if self.state.combat.count_of(Interference::Chaos) > 0 {
            held = held - self.effect_rng().pick(hold.iter()).into_iter().collect();
        }
        let combat = &mut self.state.combat;
        combat.throw.held = held;
        let rolled = combat.throw.pool.in_play() - held - combat.locked();
        let mut rng = self.dice_rng();
        self.throw_dice(rolled, &mut rng);
        self.fire_for_all(Trigger::Reroll, &self.now().cause());
        self.resolve_fight();
    }

    fn dice_rng(&self) -> Rng {
        let combat = &self.state.combat;
        self.state.rng(Stream::Dice, [combat.turn, combat.throw.rerolls_used.into()])
    }

    fn throw_dice(&mut self, rolled: DiceSet, rng: &mut Rng) {
        self.roll(rolled, rng);
        let Throw { pool: dice, rerolls_used, .. } = self.state.combat.throw;
        self.emit(|| Event::Rolled { by: Side::Hero, dice, rolled, reroll: rerolls_used > 0 });
    }

    pub(crate) fn score(&mut self, hand: Hand, target: usize, parry: bool) {
        let mut cause = self.now().cause();
        let scorer = self.now().scorer(target, parry);
        let Some(score) = scorer.best(hand) else {
            return;
        };
        let steps = if self.is_logging() {
            self.now().explain(&scorer, &score, target)
        } else {
            Vec::new()
        };
        cause = Cause {
            foe: Some(Side::Enemy(target)),
            farmed: cause.farmed || self.state.combat.enemies[target].summoned,
            earns_crown_block: !parry,
            ..scorer.cause_of(&score, cause)
        };
        drop(scorer);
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
        self.fire_for_enemies(Trigger::FoeScored, &cause);
        self.end_turn();
    }

    /// All that follows from a counted hand, for the player and The Curse alike. Returns the HP
    /// that the hand itself took, with what a crown stopped.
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

        let hit = Hit { pierces: score.pierces, ..Hit::new(Harm::Hand, score.damage) };
        let taken = self.hurt(target, hit, Cause { foe: Some(by), ..cause });
        self.fire(by, Trigger::Scored, &cause);
        self.trigger_combo(by, cause);
        taken
    }

    fn end_turn(&mut self) {
        self.end_afflictions(|affliction| affliction.turns == 0);
        if self.state.is_fighting(Side::Hero) {
            self.tick_statuses(Side::Hero);
        }
        self.enemies_act();
        if self.resolve_fight() && !self.is_foreseeing() {
            self.end_turn_boons();
            self.begin_turn();
            self.resolve_fight();
        }
    }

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
        let multiplier = match by {
            Side::Enemy(_) if self.rules.echo.keystones_multiply_combos => {
                keystone_multiplier(&self.state.fighter(by).loadout)
            }
            _ => Decimal::ONE,
        };
        for hook in combo.hooks(by) {
            // A share of the hand's damage has been multiplied with the hand.
            let is_multiplied = multiplier != Decimal::ONE
                && hook.entry.is_harm()
                && !hook.entry.counts(Count::HandDamage);
            let power = if is_multiplied { power * multiplier } else { power };
            self.perform(by, std::slice::from_ref(hook), &cause, power);
        }
        self.fire(by, Trigger::Combo, &cause);
    }
}
