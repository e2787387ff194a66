//! The crown, which limits what The Curse can lose in a turn.

use crate::content::Side;
use crate::play::{Engine, Event, Situation};
use crate::scoring::{CROWN, Op, Score, Scorer, Step};
use crate::state::Crown;
use crate::value::{Amount, Round};

#[derive(Default)]
pub(crate) struct Crowning {
    /// What gets through, if that is less than the hand.
    limit: Option<Amount>,
    /// For the player.
    pub(crate) block: Amount,
}

impl<'a> Situation<'a> {
    pub(crate) fn crown_of(self, target: usize) -> Option<Crown> {
        self.combat.enemies.get(target)?.crown()
    }

    /// What the player gains for damage of a hand or a combo that the crown has stopped.
    pub(crate) fn crown_block(self, stopped: Amount) -> Amount {
        self.rules.echo.crown.map_or(Amount::ZERO, |it| stopped.scaled(it.block_share, Round::Down))
    }

    /// What the target's crown, if it has one, would do to a hand of the player's.
    pub(crate) fn crown_on(self, score: &Score, target: usize) -> Crowning {
        let Some(crown) = self.crown_of(target) else {
            return Crowning::default();
        };
        let guard =
            if score.pierces { Amount::ZERO } else { self.combat.enemies[target].body.block };
        let stopped = crown.stops(score.damage - guard);
        Crowning {
            limit: (!stopped.is_zero()).then_some(crown.left),
            block: if score.parry { Amount::ZERO } else { self.crown_block(stopped) },
        }
    }

    /// The arithmetic of a hand of the player's, with what the target's crown does to it.
    pub(crate) fn explain(self, scorer: &Scorer, score: &Score, target: usize) -> Vec<Step> {
        let (mut steps, Crowning { limit, block }) =
            (scorer.explain(score), self.crown_on(score, target));
        steps.extend(limit.map(|limit| score.step(CROWN, Op::Crown, limit.into())));
        steps.extend((!block.is_zero()).then(|| score.step(CROWN, Op::Block, block.into())));
        steps
    }
}

impl Engine<'_> {
    /// For damage that has got past block. Returns the part that a crown stops.
    pub(crate) fn stop_by_crown(&mut self, who: Side, damage: Amount) -> Amount {
        let Side::Enemy(position) = who else {
            return Amount::ZERO;
        };
        let Some(crown) = self.state.combat.enemies[position].crown_mut() else {
            return Amount::ZERO;
        };
        let stopped = crown.stops(damage);
        crown.left -= damage;
        if !stopped.is_zero() {
            self.emit(|| Event::CrownStopped { stopped });
        }
        stopped
    }

    pub(crate) fn mend_crown(&mut self, position: usize) {
        if let Some(crown) = self.state.combat.enemies[position].crown_mut() {
            crown.left = crown.limit;
        }
    }
}
