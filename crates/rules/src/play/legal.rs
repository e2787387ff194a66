//! Lists the legal commands, by filtering candidates through the validator.

use super::{Command, Item, Situation, Tool};
use crate::state::{Stage, Upgrade};

impl<'a> Situation<'a> {
    /// Every command that the run accepts now, but for `abandon` and `move_relic`. Those that move it on come first.
    pub(crate) fn legal(self) -> Vec<Command> {
        let mut commands = self.stage_commands();
        commands.extend(self.item_commands());
        commands.retain(|&command| self.check(command).is_ok());
        commands
    }

    fn stage_commands(self) -> Vec<Command> {
        let state = &self.state;
        let relic_slots = || 0..state.hero.relics.len();
        let with_slots = |count| {
            (0..count).flat_map(move |it| optional(relic_slots()).map(move |slot| (it, slot)))
        };
        let modifiers = (0..state.stage.modifier_offer().len())
            .map(|choice| Command::ChooseModifier { choice });
        match &state.stage {
            Stage::Map => {
                let boons = (0..state.boon_offer.len()).map(|choice| Command::TakeBoon { choice });
                state.map.open().map(|node| Command::Enter { node }).chain(boons).collect()
            }
            Stage::Combat => self.turn_commands(),
            Stage::Reward => with_slots(self.relic_offer().map_or(0, <[_]>::len))
                .map(|(choice, replace)| Command::TakeRelic { choice, replace })
                .chain([Command::SkipRelics, Command::TakeConsumable])
                .chain((0..state.loot.upgrades.len()).flat_map(|it| self.upgrade_commands(it)))
                .chain([Command::Leave])
                .collect(),
            Stage::Shop(wares) => with_slots(wares.len())
                .map(|(item, slot)| Command::Buy { item, slot })
                .chain([Command::Leave, Command::Restock])
                .chain(relic_slots().map(|slot| Command::SellRelic { slot }))
                .collect(),
            Stage::Rest => [Command::Rest, Command::RegainParry]
                .into_iter()
                .chain(relic_slots().map(|slot| Command::Temper { slot }))
                .chain([Command::Carve])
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

    fn upgrade_commands(self, choice: usize) -> Vec<Command> {
        let dice = (0..self.hero.pool_size()).map(Some);
        let take = move |die, face| Command::TakeUpgrade { choice, die, face };
        match self.loot.upgrades[choice] {
            Upgrade::Carving(_) => {
                dice.flat_map(|die| (0..6).map(move |face| take(die, Some(face)))).collect()
            }
            Upgrade::Material(_) => dice.map(|die| take(die, None)).collect(),
            _ => vec![take(None, None)],
        }
    }

    fn turn_commands(self) -> Vec<Command> {
        let combat = &self.combat;
        let (_, hands) = self.hands_in(&combat.throw.pool);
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

    fn item_commands(self) -> Vec<Command> {
        let (hero, combat) = (&self.hero, &self.combat);
        let consumables = 0..hero.consumables.len();
        let items = consumables
            .clone()
            .map(Item::Consumable)
            .chain((0..hero.relics.len()).map(Item::Relic));
        let mut commands = Vec::new();
        let tools = items.map(Tool::Item).chain([Tool::Knack]);
        for tool in tools.filter(|&tool| self.check_ready(tool).is_ok()) {
            for die in optional(combat.throw.pool.in_play().iter()) {
                commands.extend(optional(combat.targets()).map(|target| tool.command(die, target)));
            }
        }
        commands.extend(consumables.map(|slot| Command::DiscardConsumable { slot }));
        commands
    }
}

fn optional(positions: impl Iterator<Item = usize>) -> impl Iterator<Item = Option<usize>> {
    std::iter::once(None).chain(positions.map(Some))
}
