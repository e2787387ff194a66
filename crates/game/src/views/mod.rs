//! What each screen shows. Views hold every figure and sentence, so the page holds no rule, and
//! they never hold the state of chance.

mod board;
mod cards;
mod codex;
mod combat;
mod curse;
mod daily;
mod endless;
mod files;
mod hall;
mod odds;
mod past;
mod profile;
mod replay;
mod rooms;
mod run;

use bonecrown_rules::{FloorSummary, Stage};
use serde::Serialize;
use ts_rs::TS;

pub(crate) use board::BoardView;
pub(crate) use codex::Codex;
pub(crate) use curse::EchoView;
pub(crate) use files::{Download, OpenedProfile};
pub(crate) use hall::HallView;
pub(crate) use odds::OddsView;
pub(crate) use past::{HistoryView, LeaderboardView, RunRecordView};
pub(crate) use profile::{AchievementView, CosmeticView, SkillsView};
pub(crate) use replay::{ReplayFrame, ReplayView, Unplayable};

use crate::active_run::ActiveRun;
use crate::replay::SeedOrigin;
use crate::{Game, Host, Start};
use cards::Portrait;
use combat::CombatView;
use daily::DailyView;
use endless::{CycleSummary, ModifierChoice, PromptView};
use profile::ProfileView;
use rooms::{EventView, RestView, RewardView, ShopView};
use run::RunView;

#[derive(Serialize, TS)]
pub(crate) struct View {
    #[serde(flatten)]
    screen: Screen,
    /// During a run and at its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    run: Option<RunView>,
    profile: ProfileView,
    /// Things to tell the player that stop nothing.
    notices: Vec<String>,
    /// If the save was found damaged in this sitting, what was done about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    recovery: Option<String>,
    /// While a run is on under another ruleset than the current one: what `move_run` would cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    move_warning: Option<&'static str>,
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
    /// The draw for Cycle 1.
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
        succession: Option<String>,
    },
}

impl<H: Host> Game<H> {
    pub(crate) fn view(&self) -> View {
        let mut notices = self.notices.clone();
        notices.extend(self.newer_rules_notice());
        let view = match &self.active_run {
            None => self.plain_view(self.title_screen(), None),
            // The command is already committed, so a chart that cannot be read must not fail it.
            Some(active) => self.run_view(active, || {
                self.floors_of(active.log.id).unwrap_or_else(|error| {
                    notices.push(format!("The route of this run cannot be shown: {error}."));
                    Vec::new()
                })
            }),
        };
        View { notices, recovery: self.recovery.clone(), move_warning: self.move_warning(), ..view }
    }

    /// With nothing to tell the player.
    fn plain_view(&self, screen: Screen, run: Option<RunView>) -> View {
        let profile = self.profile_view();
        View { screen, run, profile, notices: Vec::new(), recovery: None, move_warning: None }
    }

    fn title_screen(&self) -> Screen {
        Screen::Title {
            echo: Box::new(EchoView::loaded(&self.data.rules, &self.load_echo(), 0)),
            daily: Box::new(self.daily_view()),
            archetypes: self.starting_archetypes(),
        }
    }

    fn starting_archetypes(&self) -> Vec<Portrait> {
        let (rules, skills) = (&self.data.rules, self.skills());
        let start = |id| Start {
            skills: skills.clone(),
            ..Start::bare(id, String::new(), SeedOrigin::Chosen)
        };
        rules.archetypes.iter().map(|it| Portrait::starting(rules, &start(it.id))).collect()
    }

    /// `floors` is asked for only once the run has ended.
    fn run_view(&self, active: &ActiveRun, floors: impl FnOnce() -> Vec<FloorSummary>) -> View {
        let screen = match active.record() {
            Some(record) => Screen::RunOver {
                record: Box::new(self.record_view(record, floors())),
                archetypes: self.starting_archetypes(),
                succession: self.succession(active),
            },
            None => self.run_screen(active),
        };
        self.plain_view(screen, Some(RunView::new(active, &self.data.current().stamp)))
    }

    fn run_screen(&self, active: &ActiveRun) -> Screen {
        let run = &active.run;
        match run.stage() {
            Stage::Combat => Screen::Combat { combat: Box::new(CombatView::new(active)) },
            Stage::Reward => Screen::Reward { reward: RewardView::new(run) },
            Stage::Shop(wares) => Screen::Shop { shop: ShopView::new(run, wares) },
            Stage::Rest => Screen::Rest { rest: RestView::new(run) },
            Stage::Event(visit) => Screen::Event { event: EventView::new(run, visit) },
            Stage::EndlessPrompt => {
                Screen::EndlessPrompt { prompt: Box::new(self.prompt_view(active)) }
            }
            Stage::FirstModifier(offer) => {
                Screen::ModifierChoice { choice: ModifierChoice::new(run, offer, 1) }
            }
            Stage::CycleComplete(offer) => Screen::CycleComplete {
                summary: Box::new(self.cycle_summary(active)),
                choice: ModifierChoice::new(run, offer, run.cycle().saturating_add(1)),
            },
            _ => Screen::Map,
        }
    }
}
