use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Rules;
use crate::language::phrase;
use crate::value::FaceSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, JsonSchema, TS, strum::VariantArray, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Interference {
    /// A die cannot be rerolled, and takes no hold.
    Lock,
    /// A die sits out.
    Steal,
    /// One reroll fewer.
    Jam,
    /// Scoring this die costs HP.
    Hex,
    /// A die rolls only low faces.
    Crack,
    /// No elements.
    Douse,
    /// Each reroll also rolls one held die.
    Chaos,
    /// Locks a die and its neighbour.
    ChainLock,
    /// A die rolls only 1.
    Corrupt,
    /// The hand last scored cannot be scored.
    Seal,
    /// One relic is off.
    Silence,
}

impl Interference {
    pub(crate) fn touches_dice(self) -> bool {
        matches!(
            self,
            Self::Lock | Self::Steal | Self::Hex | Self::Crack | Self::ChainLock | Self::Corrupt
        )
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Lock => phrase("Lock"),
            Self::Steal => phrase("Steal"),
            Self::Jam => phrase("Jam"),
            Self::Hex => phrase("Hex"),
            Self::Crack => phrase("Crack"),
            Self::Douse => phrase("Douse"),
            Self::Chaos => phrase("Chaos"),
            Self::ChainLock => phrase("Chain Lock"),
            Self::Corrupt => phrase("Corrupt"),
            Self::Seal => phrase("Seal"),
            Self::Silence => phrase("Silence"),
        }
    }
}

impl Rules {
    /// Those of `faces` that a cracked die can roll.
    pub(crate) fn cracked(&self, faces: FaceSet) -> FaceSet {
        faces.within(FaceSet::up_to(self.game.combat.crack_face))
    }

    /// Before modifiers.
    pub(crate) fn interference_turns(&self, kind: Interference) -> u8 {
        self.game.combat.interference_turns.get(&kind).map_or(1, |turns| turns.get())
    }
}
