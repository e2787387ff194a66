//! Rolls of known worth, and shorthand for trying a build on them.

use crate::tests::scene::*;
use crate::*;

/// Dice as [`pool`] reads them, and the hand to score from them.
pub(super) type Roll = (&'static str, Hand);

/// 8 × 1.
pub(super) const HIGH_DIE: Roll = ("6 4 3 2 2", Hand::HighDie);
/// 13 × 1, with 9 spare pips.
pub(super) const PAIR: Roll = ("4 4 1 2 6", Hand::Pair);
/// [`PAIR`], with a combo of 5 damage.
pub(super) const SPARK: Roll = ("4l 4l 1 2 6", Hand::Pair);
/// 22 × 1.5.
pub(super) const TRIPLE: Roll = ("4 4 4 1 2", Hand::ThreeOfAKind);
/// 33 × 2.
pub(super) const HOUSE: Roll = ("3 3 3 5 5", Hand::FullHouse);
/// 37 × 2.
pub(super) const STRAIGHT: Roll = ("2 3 4 5 6", Hand::LargeStraight);

pub(super) const FOE: Side = Side::Enemy(0);
/// The second enemy, at which no hand is aimed.
pub(super) const BYSTANDER: Side = Side::Enemy(1);

/// A fight against the dummy with this one relic.
pub(super) fn holding(relic: &str) -> Scene {
    Scene::new().relic(relic).spar()
}

/// A fight against the echo of a Wanderer with 200 HP and nothing but these relics.
pub(super) fn facing_echo_with(relics: &[OwnedRelic]) -> Scene {
    let mut scene = Scene::new();
    let bare = Echo::bare(&rules(), id("wanderer")).unwrap();
    scene.run.state.echoes.stored = Some(Echo { relics: relics.to_vec(), ..bare });
    scene.enter(Room::Curse)
}

impl Scene {
    pub(super) fn damage_of(&mut self, (dice, hand): Roll) -> Amount {
        self.dice(dice).preview(hand).damage
    }

    pub(super) fn block_of(&mut self, (dice, hand): Roll) -> Amount {
        self.dice(dice).preview(hand).block
    }

    pub(super) fn score_roll(&mut self, (dice, hand): Roll) -> &mut Self {
        self.dice(dice).score(hand)
    }

    pub(super) fn guard_enemy(&mut self, block: u64) -> &mut Self {
        self.act(|engine| engine.gain_block(FOE, block.into()))
    }

    pub(super) fn element_chance(&self) -> String {
        self.run.hero().stats().element_chance.to_string()
    }
}
