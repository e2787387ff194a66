use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Engine, Item, Tool};
use crate::state::{Ending, Stage};
use crate::value::{DiceSet, Hand};

/// One decision of the player. Every position is counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    Enter {
        node: usize,
    },
    /// Rolls every die that is neither held nor locked.
    Reroll {
        hold: DiceSet,
    },
    Score {
        hand: Hand,
        #[serde(default)]
        target: usize,
        #[serde(default)]
        parry: bool,
    },
    UseConsumable {
        slot: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        die: Option<usize>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        target: Option<usize>,
    },
    UseRelic {
        slot: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        die: Option<usize>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        target: Option<usize>,
    },
    DiscardConsumable {
        slot: usize,
    },
    TakeRelic {
        choice: usize,
        /// The relic to give up; needed exactly when every slot is full and the choice is new.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        replace: Option<usize>,
    },
    /// Takes gold in place of the relics on offer.
    SkipRelics,
    /// Takes the consumable that there was no room for.
    TakeConsumable,
    Buy {
        item: usize,
        /// The relic to temper, or the one to give up for a new one when every slot is full.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        slot: Option<usize>,
    },
    Rest,
    Temper {
        slot: usize,
    },
    RegainParry,
    /// Answers an event.
    Choose {
        option: usize,
    },
    /// Goes on from a reward, a shop or the end of an event.
    Leave,
    ContinueEndless,
    ClaimVictory,
    ChooseModifier {
        choice: usize,
    },
    EndRun,
    Abandon,
    TakeUpgrade {
        choice: usize,
        /// For an upgrade that changes a die, the die and the face.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        die: Option<usize>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        face: Option<usize>,
    },
    /// Takes a relic out of its slot and puts it in another. Those between them shift by one.
    MoveRelic {
        from: usize,
        to: usize,
    },
    SellRelic {
        slot: usize,
    },
    /// Has the shop put out new goods.
    Restock,
    /// At a rest site. The carving then waits as an upgrade.
    Carve,
    /// On the map, before the first room. `enter` passes the boons by.
    TakeBoon {
        choice: usize,
    },
    UseKnack {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        die: Option<usize>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        target: Option<usize>,
    },
}

impl Command {
    /// For an upgrade that changes no die.
    pub fn take_upgrade(choice: usize) -> Self {
        Self::TakeUpgrade { choice, die: None, face: None }
    }
}

impl Engine<'_> {
    /// The command has passed `Run::check`.
    pub(crate) fn execute(&mut self, command: Command) {
        match command {
            Command::Enter { node } => self.enter(node),
            Command::Reroll { hold } => self.reroll(hold),
            Command::Score { hand, target, parry } => self.score(hand, target, parry),
            Command::UseConsumable { slot, die, target } => {
                self.use_tool(Item::Consumable(slot).into(), die, target);
            }
            Command::UseRelic { slot, die, target } => {
                self.use_tool(Item::Relic(slot).into(), die, target);
            }
            Command::DiscardConsumable { slot } => {
                self.state.hero.consumables.remove(slot);
            }
            Command::TakeRelic { choice, replace } => self.take_offered_relic(choice, replace),
            Command::SkipRelics => self.skip_relics(),
            Command::TakeConsumable => self.take_waiting_consumable(),
            Command::Buy { item, slot } => self.buy(item, slot),
            Command::Rest | Command::Temper { .. } | Command::RegainParry | Command::Carve => {
                self.rest(command);
            }
            Command::Choose { option } => self.choose_option(option),
            Command::Leave => self.leave(),
            Command::ContinueEndless => self.continue_endless(),
            Command::ClaimVictory => self.end_run(Ending::Victory),
            Command::ChooseModifier { choice } => {
                self.choose_modifier(self.state.stage.modifier_offer()[choice]);
            }
            Command::EndRun => self.end_run(Ending::Retired),
            // The run is already won, so there is nothing left to give up.
            Command::Abandon if self.state.stage == Stage::EndlessPrompt => {
                self.end_run(Ending::Victory);
            }
            Command::Abandon => self.end_run(Ending::Abandoned),
            Command::TakeUpgrade { choice, die, face } => self.take_upgrade(choice, die, face),
            Command::MoveRelic { from, to } => self.move_relic(from, to),
            Command::SellRelic { slot } => self.sell_relic(slot),
            Command::Restock => self.restock(),
            Command::TakeBoon { choice } => self.take_boon(choice),
            Command::UseKnack { die, target } => self.use_tool(Tool::Knack, die, target),
        }
        self.offer_pending_loot();
    }
}
