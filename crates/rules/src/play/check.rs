//! The validator: whether a command is legal now, and if not, why.

use super::{Command, Item, Refusal, Situation, Tool, entry, require};
use crate::language::phrase;
use crate::state::Stage;
use crate::value::{DiceSet, Hand};

impl<'a> Situation<'a> {
    /// Whether `apply` would accept the command. It draws no chance.
    pub(crate) fn check(self, command: Command) -> Result<(), Refusal> {
        let state = self.state;
        let at = |stage: Stage, missing| require(state.stage == stage, Refusal::NotNow(missing));
        require(self.ending().is_none(), Refusal::RunOver)?;
        match command {
            Command::Enter { node } => {
                at(Stage::Map, phrase("path to choose now"))?;
                entry(&state.map.nodes, node, phrase("node"))?;
                require(state.map.open().any(|open| open == node), Refusal::Unreachable(node))
            }
            Command::Reroll { hold } => self.check_reroll(hold),
            Command::Score { hand, target, parry } => self.check_score(hand, target, parry),
            Command::UseConsumable { slot, die, target } => {
                self.check_use(Item::Consumable(slot).into(), die, target)
            }
            Command::UseRelic { slot, die, target } => {
                self.check_use(Item::Relic(slot).into(), die, target)
            }
            Command::DiscardConsumable { slot } => {
                entry(&state.hero.consumables, slot, phrase("consumable")).map(drop)
            }
            Command::TakeRelic { choice, replace } => {
                let id = *entry(self.relic_offer()?, choice, phrase("choice"))?;
                self.check_gain_relic(id, replace, "replace")
            }
            Command::SkipRelics => self.relic_offer().map(drop),
            Command::TakeConsumable => {
                let is_waiting = state.stage == Stage::Reward && !state.loot.waiting.is_empty();
                require(is_waiting, Refusal::NotNow(phrase("consumable to take")))?;
                self.check_consumable_room()
            }
            Command::Buy { item, slot } => self.check_buy(item, slot),
            Command::Rest => at(Stage::Rest, phrase("rest site here")),
            Command::Temper { slot } => {
                at(Stage::Rest, phrase("rest site here"))?;
                self.check_temper(slot)
            }
            Command::RegainParry => {
                at(Stage::Rest, phrase("rest site here"))?;
                require(state.hero.parries < state.hero.stats().max_parries, Refusal::ParriesFull)
            }
            Command::Choose { option } => self.check_option(option),
            Command::Leave => self.check_leave(),
            Command::ContinueEndless | Command::ClaimVictory => {
                at(Stage::EndlessPrompt, phrase("Endless prompt to answer"))
            }
            Command::ChooseModifier { choice } => {
                let offer = state.stage.modifier_offer();
                require(!offer.is_empty(), Refusal::NotNow(phrase("modifier to choose now")))?;
                entry(offer, choice, phrase("choice")).map(drop)
            }
            Command::EndRun => {
                let is_between = matches!(state.stage, Stage::CycleComplete(_));
                require(
                    is_between,
                    Refusal::NotNow(phrase("Cycle Complete screen to end the run from")),
                )
            }
            Command::Abandon => Ok(()),
            Command::TakeUpgrade { choice, die, face } => self.check_upgrade(choice, die, face),
            Command::MoveRelic { from, to } => self.check_move(from, to),
            Command::SellRelic { slot } => self.sale_price(slot).map(drop),
            Command::Restock => self.check_restock(),
            Command::TakeBoon { choice } => self.check_boon(choice),
            Command::UseKnack { die, target } => self.check_use(Tool::Knack, die, target),
            Command::Carve => {
                at(Stage::Rest, phrase("rest site here"))?;
                self.check_rest_carving()
            }
        }
    }

    pub(crate) fn check_fight(self) -> Result<(), Refusal> {
        require(matches!(self.stage, Stage::Combat), Refusal::NotNow(phrase("fight on")))
    }

    pub(crate) fn check_reroll(self, hold: DiceSet) -> Result<(), Refusal> {
        self.check_fight()?;
        let (throw, locked) = (&self.combat.throw, self.combat.locked());
        require(throw.rerolls_left > 0, Refusal::NoRerolls)?;
        for die in (hold - (throw.pool.in_play() - locked)).iter() {
            require(throw.pool.get(die).is_some(), Refusal::NoSuch(phrase("die in play at"), die))?;
            require(!locked.contains(die), Refusal::Locked(die))?;
        }
        let limit = self.hero.hold_limit();
        let is_within = hold.len() <= limit || (hold - self.free_holds()).len() <= limit;
        require(is_within, Refusal::HoldLimit(limit))?;
        require(!(throw.pool.in_play() - hold - locked).is_empty(), Refusal::NothingToRoll)
    }

    fn check_score(self, hand: Hand, target: usize, parry: bool) -> Result<(), Refusal> {
        self.check_fight()?;
        self.check_target(target)?;
        require(!parry || self.hero.parries > 0, Refusal::NoParries)?;
        let (made, allowed) = self.hands_in(&self.combat.throw.pool);
        if allowed.contains(hand) {
            return Ok(());
        }
        require(made.contains(hand), Refusal::HandMissing(hand))?;
        Err(Refusal::HandForbidden(hand))
    }

    pub(crate) fn check_target(self, target: usize) -> Result<(), Refusal> {
        let enemy = entry(&self.combat.enemies, target, phrase("enemy"))?;
        require(enemy.body.is_alive(), Refusal::Dead(target))?;
        require(self.combat.targets().any(|open| open == target), Refusal::Guarded)
    }

    fn check_leave(self) -> Result<(), Refusal> {
        match &self.stage {
            Stage::Shop(_) => Ok(()),
            Stage::Reward => require(self.loot.offers.is_empty(), Refusal::RelicsWaiting),
            Stage::Event(visit) => require(visit.answer.is_some(), Refusal::ChoiceWaiting),
            _ => Err(Refusal::NotNow(phrase("reward, shop or event to leave"))),
        }
    }
}
