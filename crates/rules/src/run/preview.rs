//! What the player may know of a choice before making it. Nothing here draws chance.

use serde::Serialize;
use ts_rs::TS;

use super::{Loss, Run};
use crate::effect::{Cause, Effect, Rule, Scale, Stat};
use crate::text::{Voice, Writer};
use crate::{
    Amount, Decimal, DiceSet, Echo, EchoOrigin, Encounter, Harm, Id, Room, RunScore, Score, Side,
    Stage, Step,
};

/// A hand that can be scored now against one enemy, and what will surely follow from it up to the
/// next roll: combos, triggers, Burn and the enemies' moves.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct HandOffer {
    pub score: Score,
    pub steps: Vec<Step>,
    /// What the target would lose to the hand itself, after its block.
    pub hp_taken: Amount,
    /// What the target would lose in all.
    pub total_taken: Amount,
    /// Whether the target would die, and not rise again.
    pub lethal: bool,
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
    /// With this build's figures.
    pub text: String,
}

impl Run {
    /// Most damage first. Empty outside a fight, or for an enemy that is not there.
    pub fn offers(&self, target: usize, parry: bool) -> Vec<HandOffer> {
        if self.state.stage != Stage::Combat || target >= self.state.combat.enemies.len() {
            return Vec::new();
        }
        let (cause, foe) = (Cause::default(), Side::Enemy(target));
        let scorer = self.state.scorer(self.rules(), target, &cause);
        let offer = |score: Score| {
            let turn = self.state.foresee(self.rules(), |it| it.score(score.hand, target, parry));
            let to_hand = turn.losses(foe).into_iter().find(|loss| loss.harm == Harm::Hand);
            HandOffer {
                score,
                steps: scorer.explain(&score),
                hp_taken: to_hand.map_or(Amount::ZERO, |loss| loss.hp),
                total_taken: turn.lost(foe),
                lethal: turn.dies(foe),
                unblocked: turn.lost(Side::Hero),
                losses: turn.losses(Side::Hero),
                fatal: turn.dies(Side::Hero),
                has_chance: turn.has_chance,
            }
        };
        scorer.offers(parry).into_iter().map(offer).collect()
    }

    /// The scores of `offers`, without their arithmetic.
    pub fn scores(&self, target: usize, parry: bool) -> Vec<Score> {
        if self.state.stage != Stage::Combat {
            return Vec::new();
        }
        self.state.scorer(self.rules(), target, &Cause::default()).offers(parry)
    }

    /// The first of `scores`; `None` outside a fight.
    pub fn strongest(&self, target: usize) -> Option<Score> {
        self.state.check_fight().ok()?;
        self.state.scorer(self.rules(), target, &Cause::default()).strongest()
    }

    /// The hand of the highest rank on offer; `None` outside a fight.
    pub fn highest(&self, target: usize) -> Option<Score> {
        self.state.check_fight().ok()?;
        let cause = Cause::default();
        let scorer = self.state.scorer(self.rules(), target, &cause);
        scorer.best(scorer.allowed().iter().next_back()?, false)
    }

    pub fn combo(&self) -> Option<ComboPreview> {
        let found = self.rules().combos_by_dice.in_pool(&self.state.combat.throw.pool)?;
        let combo = found.combo(self.rules());
        let power = found.power(&self.state.hero.body.loadout);
        let cause = Cause { combo: Some(found), ..Cause::default() };
        let facts = self.state.facts(Side::Hero, &cause);
        let writer = Writer::new(self.rules(), Voice::Player);
        let phrases = combo.hooks(Side::Hero).filter_map(|hook| {
            let amount = facts.amount(&hook)?;
            let is_powered = hook.entry.effect.scale() == Scale::Points;
            let mut amount = if is_powered { amount * power } else { amount };
            // As for a foe that resists nothing; each offer has the figure for its own target.
            if hook.entry.effect == Effect::Damage {
                amount =
                    Decimal::from(amount.floor()) * facts.owner.loadout.stat(Stat::DamageDealt);
            }
            Some(writer.settled(&hook.entry, amount))
        });
        Some(ComboPreview {
            id: combo.id,
            dice: found.dice,
            text: Writer::sentence(phrases.collect()),
        })
    }

    /// The dice that can be held without counting against the hold limit.
    pub fn free_holds(&self) -> DiceSet {
        self.state.free_holds()
    }

    /// The dice that stand for any face.
    pub fn wild_dice(&self) -> DiceSet {
        self.state.hero.body.loadout.leeway().wild_in(&self.state.combat.throw.pool)
    }

    /// What each enemy hit has gained because the fight has gone on too long.
    pub fn enrage(&self) -> Amount {
        self.state.enrage(self.rules())
    }

    /// Whether hands take the values of the opposite rank.
    pub fn is_mirrored(&self) -> bool {
        self.state.hero.body.loadout.has(Rule::Mirror)
    }

    /// The archetype's rules text, with the max HP that this player has.
    pub fn archetype_text(&self) -> String {
        let (rules, hero) = (self.rules(), self.hero());
        rules.archetype_text_at(&rules.archetypes[hero.archetype], hero.body.max_hp)
    }

    /// What skipping a choice of relics pays.
    pub fn skip_gold(&self) -> Amount {
        self.state.reward_gold(self.rules(), self.state.hero.body.loadout.whole(Stat::SkipGold))
    }

    /// Who waits in a boss room of this act's map.
    pub fn boss_at(&self, node: usize) -> Option<&Encounter> {
        let node = self.state.map.nodes.get(node).filter(|node| node.room == Room::Boss)?;
        self.state.boss_on(self.rules(), node.floor)
    }

    /// How often this Cycle's Curse must be felled.
    pub fn curse_phases(&self) -> u8 {
        self.state.curse_phases()
    }

    /// The echo that this Cycle's last fight begins with.
    pub fn coming_echo(&self) -> (&Echo, EchoOrigin) {
        let state = &self.state;
        state.echoes.for_cycle(self.rules(), state.cycle, state.curse_phases() - 1)
    }

    /// The score for going on from here and falling on the first floor of the next Cycle.
    pub fn score_for_falling_next(&self) -> RunScore {
        self.rules().run_score(self.state.cycles_cleared, 1, self.state.tally.run.damage)
    }
}
