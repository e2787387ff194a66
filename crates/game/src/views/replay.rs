//! A replay as a whole, and one step of it.

use bonecrown_rules::{Command, Event, Rules, Text};
use serde::Serialize;
use ts_rs::TS;

use super::past::RunSummary;
use super::{View, run_view};
use crate::Host;
use crate::replay::{FloorStart, Playback, Replay};
use crate::session::Session;

#[derive(Serialize, TS)]
pub(crate) struct ReplayView {
    /// Names it in `replay_step` and `replay_odds`.
    id: String,
    /// What the replay claims; proved, unless it is `unplayable`.
    summary: RunSummary,
    /// The last step. Step 0 is the start, and each command makes one more.
    steps: usize,
    /// Empty if it is `unplayable`.
    pub(crate) floor_starts: Vec<FloorStart>,
    pub(crate) unplayable: Option<Unplayable>,
}

/// Why a replay cannot be stepped.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Unplayable {
    OtherRules { message: Text },
    FalseClaim { message: Text },
}

#[derive(Serialize, TS)]
pub(crate) struct ReplayFrame {
    step: usize,
    /// The command that led here; none at step 0.
    command: Option<Command>,
    /// What that command did.
    events: Vec<Event>,
    /// Its `profile` is the watcher's.
    view: View,
    /// What the player did from here; none at the last step.
    next: Option<Command>,
}

impl ReplayView {
    /// `rules` give the names and the text of its summary.
    pub(crate) fn new(rules: &Rules, id: String, replay: &Replay) -> Self {
        let (summary, steps) = (RunSummary::of_replay(rules, replay), replay.commands.len());
        Self { id, summary, steps, floor_starts: Vec::new(), unplayable: None }
    }
}

pub(crate) fn frame_view(session: &Session<impl Host>, playback: &Playback) -> ReplayFrame {
    let (played, to_come) = playback.replay.commands.split_at(playback.step);
    let (command, next) = (played.last().copied(), to_come.first().copied());
    let view = run_view(session, &playback.active_run, || playback.replay.floors.clone());
    ReplayFrame { step: playback.step, command, events: playback.events.clone(), view, next }
}
