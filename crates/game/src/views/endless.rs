//! The screens between The Curse and the next Cycle.

use bonecrown_rules::{Amount, CycleOutlook, Figures, Id, Run, RunScore, Text, text};
use serde::Serialize;
use ts_rs::TS;

use super::cards::Card;
use super::curse::{Ceremony, succession};
use super::profile::{CosmeticView, cosmetic_view};
use crate::Host;
use crate::run::ActiveRun;
use crate::session::Session;

#[derive(Serialize, TS)]
pub(super) struct PromptView {
    /// Plays before the prompt.
    ceremony: Ceremony,
    heading: Text,
    lines: [Text; 2],
    continue_label: Text,
    claim_label: Text,
    /// Until the player has answered the prompt once.
    tooltip: Option<Text>,
    /// The command whose button has the focus.
    #[ts(type = "\"claim_victory\" | \"continue_endless\"")]
    default: &'static str,
    /// Already paid, whichever is chosen.
    skill_points: u32,
    /// That this build is the next boss, if it is.
    succession: Option<Text>,
    outlook: CycleOutlook,
}

#[derive(Serialize, TS)]
pub(super) struct ModifierChoice {
    /// The Cycle that the choice is for.
    cycle: u32,
    options: Vec<ModifierOption>,
    /// What the player gains with the Cycle, whichever is taken; may be empty.
    reward: Text,
    outlook: CycleOutlook,
}

#[derive(Serialize, TS)]
struct ModifierOption {
    #[serde(flatten)]
    card: Card,
    times_taken: u32,
}

#[derive(Serialize, TS)]
pub(super) struct CycleSummary {
    cycle: u32,
    this_cycle: Figures,
    total_damage: Amount,
    unlocks: Vec<CosmeticView>,
    score_for_stopping: RunScore,
    /// On the first floor of the next Cycle.
    score_for_falling: RunScore,
}

impl ModifierChoice {
    pub(super) fn new(run: &Run, offer: &[Id], cycle: u32) -> Self {
        let option = |&id: &Id| {
            let stacked = run.modifiers().iter().find(|stacked| stacked.id == id);
            ModifierOption {
                card: Card::modifier(run.rules(), id),
                times_taken: stacked.map_or(0, |it| it.times_taken),
            }
        };
        Self {
            cycle,
            reward: run.rules().describe().cycle_reward(cycle),
            options: offer.iter().map(option).collect(),
            outlook: run.rules().cycle_outlook(cycle),
        }
    }
}

pub(super) fn prompt_view(session: &Session<impl Host>, active: &ActiveRun) -> PromptView {
    let has_cleared_cycle = session.profile.best_cycle > 0;
    PromptView {
        ceremony: Ceremony::new(active),
        heading: text!("prompt-heading"),
        lines: [text!("prompt-first-line"), text!("prompt-second-line")],
        continue_label: text!("prompt-continue"),
        claim_label: text!("prompt-claim"),
        tooltip: (!session.profile.has_answered_endless_prompt).then(|| text!("prompt-tooltip")),
        default: if has_cleared_cycle { "continue_endless" } else { "claim_victory" },
        skill_points: active.skill_points(),
        succession: succession(session, active),
        outlook: active.run.rules().cycle_outlook(1),
    }
}

pub(super) fn cycle_summary(session: &Session<impl Host>, active: &ActiveRun) -> CycleSummary {
    let ActiveRun { run, log, .. } = active;
    let unlocked = log.cosmetics.iter().filter_map(|&id| session.data.cosmetics.get(id));
    CycleSummary {
        cycle: run.cycle(),
        this_cycle: run.tally().cycle,
        total_damage: run.tally().run.damage,
        unlocks: unlocked.map(|cosmetic| cosmetic_view(session, cosmetic)).collect(),
        score_for_stopping: run.score(),
        score_for_falling: run.score_for_falling_next(),
    }
}
