//! Players for Bonecrown: from what a player can see to a command.
//!
//! A bot reads a [`Run`] through the same previews as the page. To try a choice out it uses
//! [`Run::rehearse`], which has another seed, so no bot learns of a coming roll.
//!
//! ```
//! use std::sync::Arc;
//! use bonecrown_bot::{Bot, BotKind};
//! use bonecrown_rules::{DataFiles, Rules, Run, Setup};
//!
//! let rules = Arc::new(Rules::load(&DataFiles::default())?);
//! let mut run = Run::start(rules, Setup::new("wanderer".parse()?, "42"), None)?;
//! let mut bot = Bot::new(BotKind::Greedy, 0);
//! while let Some(command) = bot.choose(&run) {
//!     run.apply(command, None)?;
//! }
//! assert!(run.ending().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod expert;
mod greedy;
mod recipe;
mod tree;

use bonecrown_rules::{Command, Payoffs, Run, Stage};
use enumset::{EnumSet, EnumSetType};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use expert::Expert;
pub use recipe::Recipe;
pub use tree::SkillPlanner;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum BotKind {
    /// Any legal command, each as likely.
    Random,
    /// Keeps the commonest face and takes the biggest hand.
    Greedy,
    Expert,
}

/// One thing that the expert is good at. Without it, the expert plays that part as greedy does,
/// or leaves it out.
#[derive(Debug, EnumSetType, strum::Display, strum::EnumString, strum::VariantNames)]
#[enumset(no_ops)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Talent {
    /// Holds by the exact solver.
    Holds,
    /// Weighs block and targets.
    Tactics,
    Parry,
    /// Uses consumables and relics.
    Items,
    /// Chooses relics, upgrades, purchases, rests and event options by their effect.
    Choices,
    Routes,
    /// Spends Skill Points by their effect.
    Skills,
    Modifiers,
}

/// Some rules data allows a fight that neither side can win, or a choice that comes back for ever.
const MOST_COMMANDS_A_FLOOR: u32 = 2_000;

pub struct Bot {
    player: Player,
    goes_endless: bool,
    /// The Cycle and the floor of its last command, and how many it has chosen there.
    place: (u32, u8),
    commands_here: u32,
}

enum Player {
    Random(Pcg32),
    Greedy,
    Expert(Box<Expert>),
}

impl Bot {
    /// Only the random bot has any use for `seed`.
    pub fn new(kind: BotKind, seed: u64) -> Self {
        let player = match kind {
            BotKind::Random => Player::Random(Pcg32::seed_from_u64(seed)),
            BotKind::Greedy => Player::Greedy,
            BotKind::Expert => Player::Expert(Box::new(Expert::new())),
        };
        Self { player, goes_endless: false, place: (0, 0), commands_here: 0 }
    }

    /// Whether it goes on into Endless when it wins. Once there, no bot ends a run by choice.
    pub fn endless(mut self, goes_endless: bool) -> Self {
        if let Player::Expert(expert) = &mut self.player {
            expert.goes_endless = goes_endless;
        }
        Self { goes_endless, ..self }
    }

    pub fn without(mut self, talents: EnumSet<Talent>) -> Self {
        if let Player::Expert(expert) = &mut self.player {
            expert.lacks = talents;
        }
        self
    }

    /// Has the expert make its dice by this recipe, and no longer choose that part of them freely.
    pub fn following(mut self, recipe: Option<Recipe>) -> Self {
        if let Player::Expert(expert) = &mut self.player {
            expert.recipe = recipe;
        }
        self
    }

    /// Has the expert hold by the odds that the page shows. For dice that differ, those take far
    /// longer than its own rough ones.
    pub fn with_full_odds(mut self, has_full_odds: bool) -> Self {
        if let Player::Expert(expert) = &mut self.player {
            expert.payoffs = if has_full_odds { Payoffs::default() } else { Payoffs::rough() };
        }
        self
    }

    /// A legal command; `None` once the run has ended. It abandons a run that has stalled, after
    /// 2,000 commands on one floor.
    pub fn choose(&mut self, run: &Run) -> Option<Command> {
        let place = (run.cycle(), run.floor());
        let is_same_floor = std::mem::replace(&mut self.place, place) == place;
        self.commands_here = if is_same_floor { self.commands_here.saturating_add(1) } else { 0 };
        match (run.stage(), &mut self.player) {
            (Stage::Over(_), _) => None,
            _ if self.commands_here == MOST_COMMANDS_A_FLOOR => Some(Command::Abandon),
            (Stage::EndlessPrompt, _) if self.goes_endless => Some(Command::ContinueEndless),
            (Stage::EndlessPrompt, _) => Some(Command::ClaimVictory),
            (_, Player::Random(rng)) => {
                let mut commands = run.legal();
                commands.retain(|&command| command != Command::EndRun);
                commands.get(rng.next_u32() as usize % commands.len().max(1)).copied()
            }
            (_, Player::Greedy) => greedy::choose(run),
            (_, Player::Expert(expert)) => expert.choose(run),
        }
    }
}

fn hp_share(run: &Run) -> f64 {
    let body = &run.hero().body;
    body.hp.as_f64() / body.max_hp.as_f64()
}
