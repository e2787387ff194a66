//! What scoring each hand would do.

use serde::Serialize;
use ts_rs::TS;

use super::{Forecaster, Loss};
use crate::content::{Count, Effect, Side, Stat, Trait};
use crate::language::Text;
use crate::play::Harm;
use crate::scoring::{Cause, Facts, Score, Step};
use crate::state::Stage;
use crate::text::{Voice, Writer};
use crate::value::{Amount, Decimal, DiceSet, Id};

/// A hand that can be scored now against one enemy, and what will surely follow from it up to the
/// next roll: combos, triggers, Burn and the enemies' moves.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct HandOffer {
    pub score: Score,
    pub steps: Vec<Step>,
    /// What the target would lose to the hand itself, after its block.
    pub hp_taken: Amount,
    /// The block that the player would gain from what the target's crown stops of the hand.
    pub crown_block: Amount,
    /// What the target would lose in all.
    pub total_taken: Amount,
    /// Whether the target would die, and not rise again.
    pub lethal: bool,
    /// Whether the target would lose all its HP, but rise again.
    pub rises: bool,
    /// The HP that the player would lose in all.
    pub unblocked: Amount,
    /// The same, by how it is lost.
    pub losses: Vec<Loss>,
    /// Whether the player would die.
    pub fatal: bool,
    /// Whether these figures leave out something that hangs on chance, such as The Curse's hand.
    pub has_chance: bool,
}

/// The combo that the dice make now.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ComboPreview {
    pub id: Id,
    pub dice: DiceSet,
    /// With this build's figures, in English.
    pub text: String,
    /// The same, for any language.
    pub wording: Text,
}

impl<'a> Forecaster<'a> {
    pub(crate) fn offers(self, target: usize, parry: bool) -> Vec<HandOffer> {
        if self.stage != Stage::Combat || target >= self.combat.enemies.len() {
            return Vec::new();
        }
        let (scorer, foe) = (self.scorer(target, parry), Side::Enemy(target));
        let offer = |score: Score| {
            let turn = self.foresee(|it| it.score(score.hand, target, parry));
            let to_hand = turn.losses(foe).into_iter().find(|loss| loss.harm == Harm::Hand);
            HandOffer {
                score,
                steps: self.explain(&scorer, &score, target),
                hp_taken: to_hand.map_or(Amount::ZERO, |loss| loss.hp),
                crown_block: self.crown_on(&score, target).block,
                total_taken: turn.lost(foe),
                lethal: turn.dies(foe),
                rises: turn.rises(foe),
                unblocked: turn.lost(Side::Hero),
                losses: turn.losses(Side::Hero),
                fatal: turn.dies(Side::Hero),
                has_chance: turn.has_chance,
            }
        };
        scorer.offers().into_iter().map(offer).collect()
    }

    pub(crate) fn strongest(self, target: usize) -> Option<Score> {
        self.check_fight().ok()?;
        self.scorer(target, false).strongest()
    }

    pub(crate) fn combo(self) -> Option<ComboPreview> {
        let found = self.rules.combos_by_dice.in_pool(&self.combat.throw.pool)?;
        let combo = found.combo(self.rules);
        let power = found.power(&self.hero.body.loadout);
        let cause = Cause { combo: Some(found), ..Cause::default() };
        let facts = Facts::of(self.state, Side::Hero, &cause);
        let writer = Writer::new(self.rules, Voice::Player);
        let phrases = combo.hooks(Side::Hero).iter().filter_map(|hook| {
            // That depends on which hand is scored.
            if hook.entry.per == Some(Count::HandDamage) {
                return Some(writer.effect(&hook.entry, hook.amount * power));
            }
            let amount = facts.amount(hook)?;
            let is_powered = hook.entry.effect.is(Trait::Points);
            let mut amount = if is_powered { amount * power } else { amount };
            // As for a foe that resists nothing; each offer has the figure for its own target.
            if hook.entry.effect == Effect::Damage {
                amount =
                    Decimal::from(amount.floor()) * facts.owner.loadout.stat(Stat::DamageDealt);
            }
            Some(writer.settled(&hook.entry, amount))
        });
        let wording = Writer::sentence(phrases.collect());
        Some(ComboPreview { id: combo.id, dice: found.dice, text: wording.to_string(), wording })
    }
}
