//! What a move will surely do, found by playing it on a copy of the run.

use serde::Serialize;
use ts_rs::TS;

use super::Forecaster;
use crate::content::Side;
use crate::play::{Engine, Event, Harm, Mode};
use crate::value::Amount;

/// HP that the player will lose in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Loss {
    pub harm: Harm,
    pub hp: Amount,
}

/// The events of a move, up to the next roll or the end of the fight.
pub(crate) struct Prediction {
    pub(crate) events: Vec<Event>,
    /// Whether something was left out because it hangs on chance.
    pub(crate) has_chance: bool,
}

impl<'a> Forecaster<'a> {
    pub(crate) fn foresee(self, play: impl FnOnce(&mut Engine)) -> Prediction {
        let (mut copy, mut events) = (self.copy_with_other_seed(), Vec::new());
        let mut engine = Engine::new(self.rules, &mut copy, Some(&mut events));
        engine.mode = Mode::Foresee { has_chance: false };
        play(&mut engine);
        let has_chance = engine.mode == Mode::Foresee { has_chance: true };
        Prediction { events, has_chance }
    }
}

impl Prediction {
    /// By how it is lost, in the order in which each first happens.
    pub(crate) fn losses(&self, side: Side) -> Vec<Loss> {
        let mut losses: Vec<Loss> = Vec::new();
        for event in self.until_death_of(side) {
            if let Event::Damaged { who, harm, lost, .. } = *event
                && who == side
                && !lost.is_zero()
            {
                match losses.iter_mut().find(|loss| loss.harm == harm) {
                    Some(loss) => loss.hp += lost,
                    None => losses.push(Loss { harm, hp: lost }),
                }
            }
        }
        losses
    }

    pub(crate) fn lost(&self, side: Side) -> Amount {
        self.losses(side).iter().map(|loss| loss.hp).sum()
    }

    pub(crate) fn healed(&self, side: Side) -> Amount {
        let healing = |event: &Event| match *event {
            Event::Healed { who, amount, .. } if who == side => amount,
            _ => Amount::ZERO,
        };
        self.events.iter().map(healing).sum()
    }

    /// False for The Curse when it rises in another phase.
    pub(crate) fn dies(&self, side: Side) -> bool {
        let has_risen = |event: &Event| matches!(event, Event::PhaseStarted { .. });
        self.events.contains(&Event::Died { who: side })
            && (side == Side::Hero || !self.events.iter().any(has_risen))
    }

    pub(crate) fn rises(&self, side: Side) -> bool {
        let fells = |event: &Event| match *event {
            Event::Damaged { who, hp, .. } => who == side && hp.is_zero(),
            _ => false,
        };
        self.events.iter().any(fells) && !self.dies(side)
    }

    /// Another may take a dead enemy's place in the same turn.
    fn until_death_of(&self, side: Side) -> impl Iterator<Item = &Event> {
        self.events.iter().take_while(move |event| **event != Event::Died { who: side })
    }
}
