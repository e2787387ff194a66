//! What the player's build would score from every roll.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::dice::FaceCounts;
use crate::effect::{Cause, Effect, Facts, Hook, Reads, Rule, Stat, Trigger};
use crate::{Die, Face, Fighter, Hand, Interference, Run, Score, Status, Throw};

/// The strongest hand of a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Payoff {
    pub damage: f64,
    pub block: f64,
}

/// A table of every roll's payoff. Making one is most of the cost of advice, so keep it, and let
/// [`Run::update_payoffs`] make it again only when it no longer holds.
#[derive(Clone, Debug, Default)]
pub struct Payoffs {
    is_sketch: bool,
    basis: Basis,
    first_roll: usize,
    /// By rerolls left, if those matter; otherwise one table.
    tables: Vec<Vec<Payoff>>,
}

/// All that a table depends on.
#[derive(Clone, Debug, Default)]
struct Basis {
    hooks: Vec<Hook>,
    figures: Vec<u64>,
}

impl PartialEq for Basis {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |(one, other): (&Hook, &Hook)| {
            Arc::ptr_eq(&one.entry, &other.entry) && one.amount == other.amount
        };
        self.figures == other.figures
            && self.hooks.len() == other.hooks.len()
            && self.hooks.iter().zip(&other.hooks).all(is_same)
    }
}

impl Payoffs {
    /// A table that tries only the likeliest hands of each roll: far cheaper, but not exact.
    pub fn sketch() -> Self {
        Self { is_sketch: true, ..Self::default() }
    }

    /// The mean damage over the distinct rolls, each counted once. That favours the rarer rolls
    /// much as rerolling does, which makes it a fair guess at a turn.
    pub fn typical_damage(&self) -> f64 {
        let table = self.tables.first().map_or(&[][..], Vec::as_slice);
        table.iter().map(|payoff| payoff.damage).sum::<f64>() / table.len().max(1) as f64
    }

    pub(super) fn of(&self, roll: usize, rerolls_left: u8) -> Payoff {
        let table = self.tables.get(usize::from(rerolls_left)).or(self.tables.last());
        table
            .and_then(|table| table.get(roll.checked_sub(self.first_roll)?))
            .copied()
            .unwrap_or_default()
    }
}

/// The hooks that count a hand, each with the facts as its owner sees them.
fn arithmetic<'a>(facts: Facts<'a>) -> impl Iterator<Item = (Facts<'a>, &'a Hook)> {
    let of = |facts: Facts<'a>, trigger| {
        facts.owner.loadout.hooks(trigger).iter().map(move |hook| (facts, hook))
    };
    of(facts, Trigger::Scoring)
        .chain(facts.reversed().into_iter().flat_map(move |foe| of(foe, Trigger::Struck)))
}

impl Run {
    /// Makes `payoffs` hold for the player's hands against `target` this turn.
    pub fn update_payoffs(&self, payoffs: &mut Payoffs, target: usize) {
        let basis = self.basis(target);
        if basis == payoffs.basis {
            return;
        }
        let throw = self.state.combat.throw;
        let rolls = self.rules().rolls.of_size(throw.pool.in_play().len());
        let cause = Cause::default();
        let reads = self.state.facts_against(target, &cause).counting_reads();
        let rerolls_matter = reads.contains(Reads::Rerolls);
        let stops = if rerolls_matter { throw.rerolls_left.max(1) } else { 1 };
        let is_sketch = payoffs.is_sketch;
        let table = |left| {
            let shortlist = is_sketch.then(|| self.likeliest_hands(left, target));
            let payoff = |roll| {
                self.payoff(self.rules().rolls.counts(roll), left, target, shortlist.as_deref())
            };
            rolls.clone().map(payoff).collect()
        };
        *payoffs = Payoffs {
            is_sketch,
            basis,
            first_roll: rolls.start,
            tables: (0..stops).map(table).collect(),
        };
    }

    fn payoff(
        &self,
        counts: FaceCounts,
        rerolls_left: u8,
        target: usize,
        shortlist: Option<&[(Hand, FaceCounts)]>,
    ) -> Payoff {
        let cause =
            Cause { throw: Some(self.imagined(counts.faces(), rerolls_left)), ..Cause::default() };
        let scorer = self.state.scorer(self.rules(), target, &cause);
        let likeliest = shortlist
            .into_iter()
            .flatten()
            .find_map(|&(hand, faces)| scorer.made_from(hand, faces));
        likeliest.or_else(|| scorer.strongest()).map(Payoff::from).unwrap_or_default()
    }

    /// Every way to make a hand that may be scored, best first by what it deals with no other die.
    fn likeliest_hands(&self, rerolls_left: u8, target: usize) -> Vec<(Hand, FaceCounts)> {
        let (rules, state) = (self.rules(), &self.state);
        let (size, forbidden) = (state.combat.throw.pool.in_play().len(), state.forbidden_hands());
        let mut ways = Vec::new();
        for &hand in Hand::ALL
            .iter()
            .filter(|&&it| usize::from(it.size()) <= size && !forbidden.contains(it))
        {
            ways.extend(
                rules
                    .patterns
                    .of(hand, state.hero.body.loadout.leeway())
                    .map(|faces| (hand, faces)),
            );
        }
        ways.sort_by_cached_key(|&(hand, faces)| {
            let cause = Cause {
                throw: Some(self.imagined(faces.faces(), rerolls_left)),
                ..Cause::default()
            };
            let score = state.scorer(rules, target, &cause).made_from(hand, faces);
            Reverse((self.is_mirrored().then_some(hand), score.map(|score| score.damage)))
        });
        ways
    }

    /// The player's dice with these faces, and only an element that they are sure to have.
    pub(super) fn imagined(&self, faces: impl Iterator<Item = Face>, rerolls_left: u8) -> Throw {
        let throw = self.state.combat.throw;
        let element = self.state.element_odds().certain();
        let spent = throw.rerolls_left.saturating_sub(rerolls_left);
        Throw {
            pool: faces.map(|face| Die { face, element }).collect(),
            rerolls_left,
            rerolls_used: throw.rerolls_used.saturating_add(spent),
            ..Throw::default()
        }
    }

    fn basis(&self, target: usize) -> Basis {
        let cause = Cause::default();
        let facts = self.state.facts_against(target, &cause);
        let (body, throw, reads) = (facts.owner, facts.throw, facts.counting_reads());
        let stat = |fighter: &Fighter, stat| fighter.loadout.stat(stat).raw().cast_unsigned();
        let leeway = body.loadout.leeway();

        let mut figures = vec![
            throw.pool.in_play().len() as u64,
            self.state.forbidden_hands().as_u64(),
            body.loadout.has(Rule::Mirror).into(),
            leeway.wild_elements.as_u64(),
            leeway.straights_wrap.into(),
            leeway.straights_skip.into(),
            self.state.element_odds().certain().map_or(0, |element| element as u64 + 1),
            stat(body, Stat::DamageDealt),
            stat(body, Stat::SpareBlock),
            body.statuses.get(Status::Might).get(),
            body.statuses.has(Status::Weak).into(),
            facts.foe.map_or(0, |foe| stat(foe, Stat::DamageTaken)),
            facts.foe.is_some_and(|foe| foe.statuses.has(Status::Exposed)).into(),
        ];
        figures.extend(Face::ALL.map(|face| u64::from(leeway.wild_faces.contains(face))));
        if reads.contains(Reads::History) {
            figures.extend([
                body.last_hand.map_or(0, |hand| hand.rank().into()),
                body.hands_scored.as_u64(),
            ]);
        }
        if reads.contains(Reads::Rerolls) {
            figures.extend([throw.rerolls_left, throw.rerolls_used].map(u64::from));
        }
        for (facts, hook) in arithmetic(facts) {
            figures.extend(facts.circumstances(hook));
        }
        Basis { hooks: arithmetic(facts).map(|(_, hook)| hook.clone()).collect(), figures }
    }

    /// Why the odds against `target` are an estimate this turn; `None` when they are exact.
    pub fn odds_caveat(&self, target: usize) -> Option<&'static str> {
        let (state, cause) = (&self.state, Cause::default());
        let (combat, loadout) = (&state.combat, &state.hero.body.loadout);
        let reads = state.facts_against(target, &cause).counting_reads();
        let uses_elements =
            reads.contains(Reads::Elements) || !loadout.leeway().wild_elements.is_empty();
        let odds = state.element_odds();
        let may_have_elements =
            !odds.total().is_zero() || !combat.throw.pool.elemental().is_empty();

        let fighters =
            combat.living().map(|enemy| &combat.enemies[enemy].body.loadout).chain([loadout]);
        let mut on_reroll = fighters.flat_map(|loadout| loadout.hooks(Trigger::Reroll));
        let alters_the_turn =
            |hook: &Hook| !matches!(hook.entry.effect, Effect::Heal | Effect::Gold);
        let corrupted = combat.afflicted(Interference::Corrupt) & combat.throw.pool.in_play();
        let is_turned = !(corrupted - combat.throw.pool.showing(Face::ONE)).is_empty();
        let is_shielded = !corrupted.is_empty() && combat.count_of(Interference::Chaos) > 0;

        let caveats = [
            (
                uses_elements && may_have_elements,
                "Elements can change what a hand deals, and are not counted.",
            ),
            (
                reads.contains(Reads::Holds),
                "An effect counts the dice that were held, and is left out.",
            ),
            (on_reroll.any(alters_the_turn), "An effect fires on each reroll, and is left out."),
            (is_turned || is_shielded, "A corrupted die is counted as if it were locked."),
        ];
        caveats.into_iter().find_map(|(applies, caveat)| applies.then_some(caveat))
    }
}

impl From<Score> for Payoff {
    fn from(score: Score) -> Self {
        Self { damage: score.damage.as_f64(), block: score.block.as_f64() }
    }
}
