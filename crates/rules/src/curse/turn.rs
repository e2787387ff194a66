//! The Curse's own dice: roll, hold, reroll, score.

use crate::dice::{FaceCounts, FaceSet};
use crate::effect::{Cause, Facts, Rule, Stat};
use crate::engine::Engine;
use crate::luck::{Luck, Purpose};
use crate::number::Round;
use crate::odds::HoldSolver;
use crate::run::State;
use crate::scoring::{CurseTerms, Scorer};
use crate::{
    Amount, Curse, DiceSet, Die, Echo, Enemy, Event, Face, Fighter, Interference, Pool, Rules,
    Score, Side, Throw,
};

/// Its dice after the one reroll.
pub(super) fn final_throw(body: &Fighter, pool: Pool) -> Throw {
    let rerolls_left = (body.loadout.whole(Stat::Rerolls) - Amount::ONE).as_u8();
    Throw { pool, held: DiceSet::EMPTY, rerolls_left, rerolls_used: 1 }
}

/// Dice with these faces, and only the element that they are sure to have.
pub(super) fn imagined_throw(body: &Fighter, counts: FaceCounts) -> Throw {
    final_throw(body, Pool::alike(counts, body.loadout.element_odds().certain()))
}

impl Rules {
    /// Every hand that `echo` may score from `faces` on its first turn of a standard run, most
    /// damage first. Combos are not counted.
    pub fn echo_hands(&self, echo: &Echo, faces: &[Face], mirrored: bool) -> Vec<Score> {
        let body = self.curse_sheet(echo, 0).fighter();
        let element = body.loadout.element_odds().certain();
        let throw = final_throw(&body, faces.iter().map(|&face| Die { face, element }).collect());
        self.bare_curse_scorer(Facts::alone(&body, &throw), mirrored).offers(false)
    }

    /// Without the Cycle's bonus, enrage or the cap.
    pub(super) fn bare_curse_scorer<'a>(&'a self, facts: Facts<'a>, mirrored: bool) -> Scorer<'a> {
        Scorer::new(self, facts, mirrored).for_curse(CurseTerms::default())
    }
}

impl State {
    /// It holds as it would at the start of the fight, so nothing that the player does can
    /// change its dice for a given turn.
    pub(super) fn hold_solver<'a>(
        &self,
        rules: &Rules,
        enemy: &Enemy,
        curse: &'a Curse,
    ) -> &'a HoldSolver {
        curse.solver.get_or_init(|| {
            let fresh = Fighter::new(enemy.body.max_hp, enemy.body.loadout.clone());
            let mirrored = self.hero.body.loadout.has(Rule::Mirror);
            let mut ceilings = None;
            HoldSolver::new(&rules.rolls, curse.echo.dice.into(), |counts| {
                let throw = imagined_throw(&fresh, counts);
                let scorer = rules.bare_curse_scorer(Facts::alone(&fresh, &throw), mirrored);
                let ceilings = ceilings.get_or_insert_with(|| scorer.ceilings());
                scorer.strongest_under(ceilings).map_or(Amount::ZERO, |score| score.damage)
            })
        })
    }

    pub(super) fn curse_scorer<'a>(
        &'a self,
        rules: &'a Rules,
        position: usize,
        cause: &'a Cause,
    ) -> Scorer<'a> {
        let (hero, config) = (&self.hero.body, &rules.echo);
        let cap = || hero.max_hp.scaled(config.damage_cap_share, Round::Down);
        let terms = CurseTerms {
            cycle_bonus: self.combat.enemies[position].damage,
            enrage: self.enrage(rules),
            cap: config.damage_cap_enabled.then(cap),
        };
        let facts = self.facts(Side::Enemy(position), cause);
        Scorer::new(rules, facts, hero.loadout.has(Rule::Mirror)).for_curse(terms)
    }
}

pub(super) fn damage_of(scorer: &Scorer) -> Amount {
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
        let mut luck =
            self.state.luck(Purpose::CurseDice, [curse.phase.into(), self.state.combat.turn]);
        let first = roll_pool(&mut luck, &enemy.body, curse.echo.dice);
        let second = roll_pool(&mut luck, &enemy.body, curse.echo.dice);

        let all = first.in_play();
        let solver = self.state.hold_solver(self.rules, enemy, curse);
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
        let cause =
            Cause { throw: Some(throw), foe: Some(Side::Hero), ..self.state.cause(self.rules) };
        let scorer = self.state.curse_scorer(self.rules, position, &cause);
        let Some(score) = scorer.strongest() else {
            return;
        };
        let steps = if self.is_watched() { scorer.explain(&score) } else { Vec::new() };
        let cause = scorer.cause_of(&score, cause);
        self.emit(|| Event::HandScored { by, target: Side::Hero, score, steps });
        self.land_hand(by, Side::Hero, &score, cause);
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
        self.interfere(Side::Enemy(position), kind, count, self.state.cause(self.rules));
    }
}

fn roll_pool(luck: &mut Luck, body: &Fighter, dice: u8) -> Pool {
    let odds = body.loadout.element_odds();
    (0..dice).map(|_| Die::roll(luck, FaceSet::ALL, odds)).collect()
}

/// The leftmost dice that show `counts`.
fn dice_showing(pool: &Pool, counts: FaceCounts) -> DiceSet {
    let of_face = |face| pool.showing(face).take(counts.of(face).into());
    Face::ALL.into_iter().fold(DiceSet::EMPTY, |dice, face| dice | of_face(face))
}
