//! The Curse's own dice: roll, hold, reroll, score.

use crate::content::{Interference, Rules, Side, Stat};
use crate::play::{Engine, Event, Situation};
use crate::scoring::{Cause, CurseBonuses, Facts, Scorer, Setting};
use crate::state::{Curse, Enemy, Fighter};
use crate::value::{
    Amount, DiceSet, Die, Face, FaceCounts, FaceSet, HoldSolver, Pool, Rng, Round, Stream, Throw,
};

/// Its dice after the one reroll.
pub(crate) fn final_throw(body: &Fighter, pool: Pool) -> Throw {
    let rerolls_left = (body.loadout.whole(Stat::Rerolls) - Amount::ONE).as_u8();
    Throw { pool, rerolls_left, rerolls_used: 1, ..Throw::default() }
}

/// Dice with these faces, and only the element that they are sure to have.
pub(crate) fn imagined_throw(body: &Fighter, counts: FaceCounts) -> Throw {
    final_throw(body, Pool::alike(counts, body.loadout.element_odds().certain()))
}

impl<'a> Situation<'a> {
    /// It holds as it would at the start of the fight, so nothing that the player does can
    /// change its dice for a given turn.
    pub(crate) fn hold_solver(self, enemy: &Enemy, curse: &'a Curse) -> &'a HoldSolver {
        curse.solver.get_or_init(|| {
            let fresh = Fighter::new(enemy.body.max_hp, enemy.body.loadout.clone());
            let size = curse.echo.dice;
            let throw = imagined_throw(&fresh, FaceCounts::default().with(Face::ONE, size));
            let scorer =
                bare_curse_scorer(self.rules, Facts::alone(&fresh, &throw), self.is_mirrored());
            let payoffs: Vec<_> =
                scorer.strongest_of_every_roll().iter().map(|it| it.damage).collect();
            HoldSolver::new(&self.rules.rolls, size.into(), &payoffs)
        })
    }

    pub(crate) fn curse_scorer(self, position: usize, cause: &'a Cause) -> Scorer<'a> {
        let (hero, config) = (&self.hero.body, &self.rules.echo);
        let cap = || hero.max_hp.scaled(config.damage_cap_share, Round::Down);
        let bonuses = CurseBonuses {
            cycle: self.combat.enemies[position].damage,
            enrage: self.enrage(self.rules),
            cap: config.caps_damage_in(self.cycle).then(cap),
        };
        let facts = Facts::of(self.state, Side::Enemy(position), cause);
        let setting = Setting { mirrored: self.is_mirrored(), ..Setting::default() };
        Scorer::new(self.rules, facts, setting, Some(bonuses))
    }
}

pub(crate) fn damage_of(scorer: &Scorer) -> Amount {
    scorer.strongest().map_or(Amount::ZERO, |score| score.damage)
}

impl Engine<'_> {
    pub(crate) fn curse_scores(&mut self, position: usize) {
        if self.leaves_out_chance() {
            return;
        }
        let Some(pool) = self.curse_rolls(position) else {
            return;
        };
        if let Some(curse) = &mut self.state.combat.enemies[position].curse {
            curse.turns_since_interference = curse.turns_since_interference.saturating_add(1);
            curse.scored_last_turn = true;
        }
        self.curse_plays(position, pool);
    }

    fn curse_rolls(&mut self, position: usize) -> Option<Pool> {
        let by = Side::Enemy(position);
        let enemy = &self.state.combat.enemies[position];
        let curse = enemy.curse.as_ref()?;
        let mut rng =
            self.state.rng(Stream::CurseDice, [curse.phase.into(), self.state.combat.turn]);
        let first = roll_pool(&mut rng, &enemy.body, curse.echo.dice);
        let second = roll_pool(&mut rng, &enemy.body, curse.echo.dice);

        let all = first.in_play();
        let solver = self.now().hold_solver(enemy, curse);
        let held = dice_showing(&first, solver.best_hold(&self.rules.rolls, first.counts(all)));
        let mut last = first;
        for position in (all - held).iter() {
            last.set(position, second.get(position));
        }

        self.emit(|| Event::Rolled { by, dice: first, rolled: all, reroll: false });
        self.emit(|| Event::Held { by, dice: held });
        if held != all {
            self.emit(|| Event::Rolled { by, dice: last, rolled: all - held, reroll: true });
        }
        Some(last)
    }

    pub(crate) fn curse_plays(&mut self, position: usize, pool: Pool) {
        let by = Side::Enemy(position);
        let throw = final_throw(self.state.fighter(by), pool);
        let cause = Cause { throw: Some(throw), foe: Some(Side::Hero), ..self.now().cause() };
        let scorer = self.now().curse_scorer(position, &cause);
        let Some(score) = scorer.strongest() else {
            return;
        };
        let steps = if self.is_logging() { scorer.explain(&score) } else { Vec::new() };
        let after = scorer.cause_of(&score, cause);
        drop(scorer);
        self.emit(|| Event::HandScored { by, target: Side::Hero, score, steps });
        self.land_hand(by, Side::Hero, &score, after);
    }

    pub(crate) fn curse_interferes(&mut self, position: usize, kind: Interference, count: u8) {
        if let Some(curse) = &mut self.state.combat.enemies[position].curse {
            curse.turns_since_interference = 0;
            curse.scored_last_turn = false;
        }
        self.emit(|| Event::EnemyActed {
            enemy: position,
            name: kind.name().into(),
            attack: false,
        });
        self.interfere(Side::Enemy(position), kind, count, self.now().cause());
    }
}

fn roll_pool(rng: &mut Rng, body: &Fighter, dice: u8) -> Pool {
    let odds = body.loadout.element_odds();
    (0..dice).map(|_| Die::roll(rng, FaceSet::ALL, &odds)).collect()
}

/// The leftmost dice that show `counts`.
fn dice_showing(pool: &Pool, counts: FaceCounts) -> DiceSet {
    let of_face = |face| pool.showing(face).take(counts.of(face).into());
    Face::ALL.into_iter().fold(DiceSet::EMPTY, |dice, face| dice | of_face(face))
}

/// Without the Cycle's bonus, enrage or the cap.
pub(crate) fn bare_curse_scorer<'a>(
    rules: &'a Rules,
    facts: Facts<'a>,
    mirrored: bool,
) -> Scorer<'a> {
    let setting = Setting { mirrored, ..Setting::default() };
    Scorer::new(rules, facts, setting, Some(CurseBonuses::default()))
}
