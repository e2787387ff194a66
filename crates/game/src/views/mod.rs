//! What each screen shows. Views hold every figure and sentence, so the page holds no rule, and
//! they never reveal the seed of a run that is on.

mod board;
mod cards;
mod career;
mod codex;
mod combat;
mod contributions;
mod curse;
mod daily;
mod dice;
mod endless;
mod events;
mod hall;
mod levels;
mod odds;
mod packs;
mod past;
mod profile;
mod replay;
mod rooms;
mod run;

use bonecrown_rules::{FloorSummary, Stage, Text, text};
use serde::Serialize;
use ts_rs::TS;

pub(crate) use board::{BoardView, board_names, board_view};
pub(crate) use career::{CareerView, career_view};
pub(crate) use codex::Codex;
pub use codex::codex;
pub(crate) use curse::EchoView;
pub use curse::echo_report;
pub(crate) use dice::PoolOddsView;
pub(crate) use events::{GameEvent, event_view};
pub(crate) use hall::{HallView, hall_view};
pub(crate) use odds::OddsView;
pub(crate) use packs::{PacksView, PicturesView, packs_view, pictures_view};
pub(crate) use past::{HistoryView, LeaderboardView, RunRecordView};
pub(crate) use past::{history_view, leaderboard_view, record_view};
pub(crate) use profile::{AchievementView, CosmeticView, SkillsView};
pub(crate) use profile::{achievement_view, cosmetic_view, skills_view};
pub(crate) use replay::{ReplayFrame, ReplayView, Unplayable, frame_view};

use crate::Host;
use crate::run::{ActiveRun, SeedOrigin, Start};
use crate::session::Session;
use cards::Portrait;
use career::{DeedView, NextGoal, deed_view, next_goal};
use combat::CombatView;
use curse::succession;
use daily::{DailyView, daily_view};
use endless::{CycleSummary, ModifierChoice, PromptView, cycle_summary, prompt_view};
use profile::{ProfileView, profile_view};
use rooms::{EventView, RestView, RewardView, ShopView};
use run::RunView;

#[serde_with::skip_serializing_none]
#[derive(Serialize, TS)]
#[ts(optional_fields)]
pub(crate) struct View {
    #[serde(flatten)]
    screen: Screen,
    /// During a run and at its end.
    run: Option<RunView>,
    profile: ProfileView,
    /// Messages for the player that need no answer.
    notices: Vec<Text>,
    /// If the save was found damaged since the game was opened, what was done about it.
    recovery: Option<Text>,
    /// Tells one recovery from another, in any language.
    recovery_key: Option<String>,
    /// While a run is on under another ruleset than the current one: what `move_run` would cost.
    move_warning: Option<Text>,
}

#[derive(Serialize, TS)]
#[serde(tag = "screen", rename_all = "snake_case")]
enum Screen {
    Title {
        echo: Box<EchoView>,
        daily: Box<DailyView>,
        /// Each archetype as a new run would begin, with the skills that are learned.
        archetypes: Vec<Portrait>,
    },
    /// The map itself is in `run`, so that it can be looked at from any screen.
    Map,
    Combat {
        combat: Box<CombatView>,
    },
    Reward {
        reward: RewardView,
    },
    Shop {
        shop: ShopView,
    },
    Rest {
        rest: RestView,
    },
    Event {
        event: EventView,
    },
    EndlessPrompt {
        prompt: Box<PromptView>,
    },
    /// The modifiers on offer for Cycle 1.
    ModifierChoice {
        choice: ModifierChoice,
    },
    CycleComplete {
        summary: Box<CycleSummary>,
        choice: ModifierChoice,
    },
    RunOver {
        record: Box<RunRecordView>,
        /// As on the title screen.
        archetypes: Vec<Portrait>,
        /// That this run's build is the next boss, if it is.
        succession: Option<Text>,
        /// Those that this run has done.
        deeds: Vec<DeedView>,
        /// None after a duel, and once there is nothing left to do.
        next_goal: Option<Box<NextGoal>>,
    },
}

pub(crate) fn main_view(session: &Session<impl Host>) -> View {
    let mut notices = session.notices.texts().to_vec();
    notices.extend(session.newer_rules_notice());
    let view = match &session.active_run {
        None => plain_view(session, title_screen(session), None),
        // The command is already committed, so unreadable floor records must not fail it.
        Some(active) => run_view(session, active, || {
            session.floors_of(active.log.id).unwrap_or_else(|error| {
                notices.push(text!("notice-route-unreadable", cause = error.to_string()));
                Vec::new()
            })
        }),
    };
    let (recovery, move_warning) = (session.recovery.clone(), session.move_warning());
    let recovery_key = recovery.as_ref().map(Text::to_string);
    View { notices, recovery, recovery_key, move_warning, ..view }
}

/// A view with no notices or warnings.
fn plain_view(session: &Session<impl Host>, screen: Screen, run: Option<RunView>) -> View {
    let profile = profile_view(session);
    View {
        screen,
        run,
        profile,
        notices: Vec::new(),
        recovery: None,
        recovery_key: None,
        move_warning: None,
    }
}

fn title_screen(session: &Session<impl Host>) -> Screen {
    Screen::Title {
        echo: Box::new(EchoView::loaded(&session.data.rules, &session.load_echo(), 0)),
        daily: Box::new(daily_view(session)),
        archetypes: starting_archetypes(session),
    }
}

fn starting_archetypes(session: &Session<impl Host>) -> Vec<Portrait> {
    let (rules, skills) = (&session.data.rules, session.skills());
    let start =
        |id| Start { skills: skills.clone(), ..Start::bare(id, String::new(), SeedOrigin::Chosen) };
    rules.archetypes.iter().map(|it| Portrait::starting(rules, &start(it.id))).collect()
}

/// `floors` is asked for only once the run has ended.
fn run_view(
    session: &Session<impl Host>,
    active: &ActiveRun,
    floors: impl FnOnce() -> Vec<FloorSummary>,
) -> View {
    let deeds = active.log.deeds.iter().filter_map(|&id| session.data.deeds.get(id));
    let screen = match active.record() {
        Some(record) => Screen::RunOver {
            record: Box::new(record_view(session, record, floors())),
            archetypes: starting_archetypes(session),
            succession: succession(session, active),
            deeds: deeds.map(|deed| deed_view(session, deed)).collect(),
            next_goal: next_goal(session, active).map(Box::new),
        },
        None => run_screen(session, active),
    };
    plain_view(session, screen, Some(RunView::new(active, &session.data.current().stamp)))
}

fn run_screen(session: &Session<impl Host>, active: &ActiveRun) -> Screen {
    let run = &active.run;
    match run.stage() {
        Stage::Combat => Screen::Combat { combat: Box::new(CombatView::new(active)) },
        Stage::Reward => Screen::Reward { reward: RewardView::new(run) },
        Stage::Shop(wares) => Screen::Shop { shop: ShopView::new(run, wares) },
        Stage::Rest => Screen::Rest { rest: RestView::new(run) },
        Stage::Event(visit) => Screen::Event { event: EventView::new(run, visit) },
        Stage::EndlessPrompt => {
            Screen::EndlessPrompt { prompt: Box::new(prompt_view(session, active)) }
        }
        Stage::FirstModifier(offer) => {
            Screen::ModifierChoice { choice: ModifierChoice::new(run, offer, 1) }
        }
        Stage::CycleComplete(offer) => Screen::CycleComplete {
            summary: Box::new(cycle_summary(session, active)),
            choice: ModifierChoice::new(run, offer, run.cycle().saturating_add(1)),
        },
        _ => Screen::Map,
    }
}
