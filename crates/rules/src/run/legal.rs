//! The validator, and the list of legal commands that is filtered through it.

use super::refusal::{entry, require};
use super::{Item, Refusal, Run, State};
use crate::effect::Cause;
use crate::{Command, DiceSet, Hand, Rules, Stage};

impl Run {
    /// Whether `apply` would accept the command. It draws no chance.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        let (rules, state) = (self.rules(), &self.state);
        let at = |stage: Stage, missing| require(state.stage == stage, Refusal::NotNow(missing));
        require(self.ending().is_none(), Refusal::RunOver)?;
        match command {
            Command::Enter { node } => {
                at(Stage::Map, "path to choose now")?;
                entry(&state.map.nodes, node, "node")?;
                require(state.map.open().any(|open| open == node), Refusal::Unreachable(node))
            }
            Command::Reroll { hold } => state.check_reroll(hold),
            Command::Score { hand, target, parry } => state.check_score(rules, hand, target, parry),
            Command::UseConsumable { slot, die, target } => {
                state.check_use(rules, Item::Consumable(slot), die, target)
            }
            Command::UseRelic { slot, die, target } => {
                state.check_use(rules, Item::Relic(slot), die, target)
            }
            Command::DiscardConsumable { slot } => {
                entry(&state.hero.consumables, slot, "consumable").map(drop)
            }
            Command::TakeRelic { choice, replace } => {
                let id = *entry(state.relic_offer()?, choice, "choice")?;
                state.check_gain_relic(rules, id, replace, "replace")
            }
            Command::SkipRelics => state.relic_offer().map(drop),
            Command::TakeConsumable => {
                let is_waiting = state.stage == Stage::Reward && !state.loot.waiting.is_empty();
                require(is_waiting, Refusal::NotNow("consumable to take"))?;
                state.check_consumable_room()
            }
            Command::Buy { item, slot } => state.check_buy(rules, item, slot),
            Command::Rest => at(Stage::Rest, "rest site here"),
            Command::Temper { slot } => {
                at(Stage::Rest, "rest site here")?;
                state.check_temper(rules, slot)
            }
            Command::RegainParry => {
                at(Stage::Rest, "rest site here")?;
                require(state.hero.parries < state.hero.stats().max_parries, Refusal::ParriesFull)
            }
            Command::Choose { option } => state.check_option(rules, option),
            Command::Leave => state.check_leave(),
            Command::ContinueEndless | Command::ClaimVictory => {
                at(Stage::EndlessPrompt, "Endless prompt to answer")
            }
            Command::ChooseModifier { choice } => {
                let offer = state.stage.modifier_offer();
                require(!offer.is_empty(), Refusal::NotNow("modifier to choose now"))?;
                entry(offer, choice, "choice").map(drop)
            }
            Command::EndRun => {
                let is_between = matches!(state.stage, Stage::CycleComplete(_));
                require(is_between, Refusal::NotNow("Cycle Complete screen to end the run from"))
            }
            Command::Abandon => Ok(()),
        }
    }

    /// Every command that the run accepts now, `abandon` aside. Those that move it on come first.
    pub fn legal(&self) -> Vec<Command> {
        let mut commands = self.stage_commands();
        commands.extend(self.item_commands());
        commands.retain(|&command| self.check(command).is_ok());
        commands
    }

    fn stage_commands(&self) -> Vec<Command> {
        let state = &self.state;
        let relic_slots = || 0..state.hero.relics.len();
        let with_slots = |count| {
            (0..count).flat_map(move |it| optional(relic_slots()).map(move |slot| (it, slot)))
        };
        let modifiers = (0..state.stage.modifier_offer().len())
            .map(|choice| Command::ChooseModifier { choice });
        match &state.stage {
            Stage::Map => state.map.open().map(|node| Command::Enter { node }).collect(),
            Stage::Combat => self.turn_commands(),
            Stage::Reward => with_slots(state.relic_offer().map_or(0, <[_]>::len))
                .map(|(choice, replace)| Command::TakeRelic { choice, replace })
                .chain([Command::SkipRelics, Command::TakeConsumable, Command::Leave])
                .collect(),
            Stage::Shop(wares) => with_slots(wares.len())
                .map(|(item, slot)| Command::Buy { item, slot })
                .chain([Command::Leave])
                .collect(),
            Stage::Rest => [Command::Rest, Command::RegainParry]
                .into_iter()
                .chain(relic_slots().map(|slot| Command::Temper { slot }))
                .collect(),
            Stage::Event(visit) => (0..self.rules.events[visit.event].options.len())
                .map(|option| Command::Choose { option })
                .chain([Command::Leave])
                .collect(),
            Stage::EndlessPrompt => vec![Command::ClaimVictory, Command::ContinueEndless],
            Stage::FirstModifier(_) | Stage::CycleComplete(_) => {
                modifiers.chain([Command::EndRun]).collect()
            }
            Stage::Over(_) => Vec::new(),
        }
    }

    fn turn_commands(&self) -> Vec<Command> {
        let combat = &self.state.combat;
        let hands = self.state.scorer(&self.rules, 0, &Cause::default()).allowed();
        let mut commands = Vec::new();
        for parry in [false, true] {
            for hand in hands.iter().rev() {
                commands.extend(combat.targets().map(|target| Command::Score {
                    hand,
                    target,
                    parry,
                }));
            }
        }
        commands.extend(combat.throw.pool.in_play().subsets().map(|hold| Command::Reroll { hold }));
        commands
    }

    fn item_commands(&self) -> Vec<Command> {
        let (hero, combat) = (&self.state.hero, &self.state.combat);
        let consumables = 0..hero.consumables.len();
        let items = consumables
            .clone()
            .map(Item::Consumable)
            .chain((0..hero.relics.len()).map(Item::Relic));
        let mut commands = Vec::new();
        for item in items.filter(|&item| self.state.check_ready(&self.rules, item).is_ok()) {
            for die in optional(combat.throw.pool.in_play().iter()) {
                commands.extend(optional(combat.targets()).map(|target| item.command(die, target)));
            }
        }
        commands.extend(consumables.map(|slot| Command::DiscardConsumable { slot }));
        commands
    }
}

fn optional(positions: impl Iterator<Item = usize>) -> impl Iterator<Item = Option<usize>> {
    std::iter::once(None).chain(positions.map(Some))
}

impl State {
    pub(crate) fn check_fight(&self) -> Result<(), Refusal> {
        require(self.stage == Stage::Combat, Refusal::NotNow("fight on"))
    }

    pub(crate) fn check_reroll(&self, hold: DiceSet) -> Result<(), Refusal> {
        self.check_fight()?;
        let (throw, locked) = (&self.combat.throw, self.combat.locked());
        require(throw.rerolls_left > 0, Refusal::NoRerolls)?;
        for die in hold.iter() {
            require(throw.pool.get(die).is_some(), Refusal::NoSuch("die in play at", die))?;
            require(!locked.contains(die), Refusal::Locked(die))?;
        }
        let limit = self.hero.stats().hold_limit;
        let is_within = hold.len() <= limit || (hold - self.free_holds()).len() <= limit;
        require(is_within, Refusal::HoldLimit(limit))?;
        require(!(throw.pool.in_play() - hold - locked).is_empty(), Refusal::NothingToRoll)
    }

    fn check_score(
        &self,
        rules: &Rules,
        hand: Hand,
        target: usize,
        parry: bool,
    ) -> Result<(), Refusal> {
        self.check_fight()?;
        self.check_target(target)?;
        require(!parry || self.hero.parries > 0, Refusal::NoParries)?;
        let cause = Cause::default();
        let scorer = self.scorer(rules, target, &cause);
        if scorer.allowed().contains(hand) {
            return Ok(());
        }
        require(scorer.contained().contains(hand), Refusal::HandMissing(hand))?;
        Err(Refusal::HandForbidden(hand))
    }

    pub(super) fn check_target(&self, target: usize) -> Result<(), Refusal> {
        let enemy = entry(&self.combat.enemies, target, "enemy")?;
        require(enemy.body.is_alive(), Refusal::Dead(target))?;
        require(self.combat.targets().any(|open| open == target), Refusal::Guarded)
    }

    fn check_leave(&self) -> Result<(), Refusal> {
        match &self.stage {
            Stage::Shop(_) => Ok(()),
            Stage::Reward => require(self.loot.offers.is_empty(), Refusal::RelicsWaiting),
            Stage::Event(visit) => require(visit.answer.is_some(), Refusal::ChoiceWaiting),
            _ => Err(Refusal::NotNow("reward, shop or event to leave")),
        }
    }
}
