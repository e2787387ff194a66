use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Deserialize, JsonSchema, strum::EnumCount)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Trigger {
    /// When the relic or consumable is used, the option chosen, or the move or combo made.
    #[default]
    Use,
    /// For stats and rules.
    Always,
    /// Once, when the relic or modifier is first taken, or the run begins with it.
    Pickup,
    /// At the start of each act.
    ActStart,
    /// On entering a room.
    Enter,
    /// After the first roll of a fight, before `turn_start`.
    FightStart,
    /// After the first roll of each turn.
    TurnStart,
    /// After each of the player's rerolls.
    Reroll,
    /// While the owner's hand is counted; previews show these.
    Scoring,
    /// While a hand aimed at the owner is counted; previews show these.
    Struck,
    /// After the owner's hand lands.
    Scored,
    /// After the player's hand lands, whoever it was aimed at. For enemies.
    FoeScored,
    /// After the owner's combo.
    Combo,
    /// After the owner loses HP to a foe.
    Hurt,
    /// After the owner blocks a whole hit.
    Blocked,
    /// After the player is interfered with.
    Interfered,
    /// After an enemy that was not summoned dies. For the player.
    Kill,
    /// When the owner reaches 0 HP; healing now saves it.
    Lethal,
    /// When the owner dies. For enemies.
    Death,
    /// After another enemy dies. For enemies.
    AllyDeath,
    /// After a won fight.
    FightWon,
    /// After a consumable is used.
    Consume,
    /// After the choice at a rest site.
    Rest,
    /// After a purchase.
    Purchase,
    /// After a choice of relics is skipped.
    Skip,
    /// After a face is carved, or a die is given a material.
    DieChanged,
    /// After a die's material breaks or is taken.
    MaterialLost,
    /// After the player's knack is used.
    Knack,
}

impl Trigger {
    /// Whether entries only add to a hand's arithmetic, and change nothing.
    pub(crate) fn is_arithmetic(self) -> bool {
        matches!(self, Self::Scoring | Self::Struck)
    }

    pub(crate) fn has_hand(self) -> bool {
        self.is_arithmetic() || matches!(self, Self::Scored | Self::FoeScored | Self::Combo)
    }

    pub(crate) fn may_be_in_fight(self) -> bool {
        !matches!(
            self,
            Self::Pickup
                | Self::ActStart
                | Self::Enter
                | Self::FightWon
                | Self::Rest
                | Self::Purchase
                | Self::Skip
                | Self::DieChanged
        )
    }
}
