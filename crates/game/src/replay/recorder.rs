//! Plays commands without a profile, and records what a replay stores.

use std::sync::Arc;

use bonecrown_rules::{
    Command, Echo, Event, FloorSummary, Refusal, Room, Rules, Run, SetupError, Stage,
};
use serde::Serialize;
use ts_rs::TS;

use super::{MAX_REPLAY_COMMANDS, Replay, ReplayFault, VERSION};
use crate::GameData;
use crate::run::{CheckValue, Outcome, Start};

pub(crate) struct ReplayRecorder {
    pub(crate) run: Run,
    pub(crate) floor_starts: Vec<FloorStart>,
    /// The player as they won the standard run.
    pub(crate) winner: Option<Echo>,
    pub(super) floors: Vec<FloorSummary>,
    steps: u32,
    check: CheckValue,
    events: Vec<Event>,
}

#[derive(Clone, Copy, Serialize, TS)]
pub(crate) struct FloorStart {
    cycle: u32,
    floor: u8,
    room: Room,
    /// The step that enters its room.
    step: u32,
}

impl ReplayRecorder {
    pub(super) fn begin(rules: &Arc<Rules>, start: &Start) -> Result<Self, SetupError> {
        Ok(Self {
            run: start.begin(rules, None)?,
            floor_starts: Vec::new(),
            winner: None,
            floors: Vec::new(),
            steps: 0,
            check: CheckValue::default(),
            events: Vec::new(),
        })
    }

    /// Returns the check value, if one is due.
    pub(super) fn apply(
        &mut self,
        command: Command,
        may_be_last: bool,
    ) -> Result<Option<CheckValue>, Refusal> {
        let run = &mut self.run;
        // Events are costly, so they are skipped in a fight. A command in a fight can end a floor
        // only by killing The Curse or by ending the run.
        let is_mid_floor =
            *run.stage() == Stage::Combat && run.room() != Some(Room::Curse) && !may_be_last;
        run.apply(command, (!is_mid_floor).then_some(&mut self.events))?;
        self.steps += 1;
        for event in self.events.drain(..) {
            match event {
                Event::FloorEntered { floor, room } => {
                    let (cycle, step) = (run.cycle(), self.steps);
                    self.floor_starts.push(FloorStart { cycle, floor, room, step });
                }
                Event::FloorEnded { summary } => self.floors.push(summary),
                Event::CurseDefeated { cycle: 0 } => {
                    self.winner = Some(run.hero().echo(run.rules()));
                }
                _ => {}
            }
        }
        Ok(self.check.update(run, self.steps))
    }
}

impl Replay {
    /// Plays a run to its end with the commands that `choose` gives.
    pub fn record(
        data: &GameData,
        start: Start,
        mut choose: impl FnMut(&Run) -> Command,
    ) -> Result<Self, ReplayFault> {
        let mut recorder = ReplayRecorder::begin(&data.rules, &start)
            .map_err(|error| ReplayFault::new(error.text()))?;
        let (mut commands, mut checks) = (Vec::new(), Vec::new());
        let summary = loop {
            if let Some(outcome) = Outcome::of(&recorder.run) {
                break outcome;
            }
            if commands.len() == MAX_REPLAY_COMMANDS {
                return Err(ReplayFault::new("The run is longer than a replay may be."));
            }
            let command = choose(&recorder.run);
            checks.extend(
                recorder.apply(command, true).map_err(|error| ReplayFault::new(error.text()))?,
            );
            commands.push(command);
        };
        Ok(Self {
            version: VERSION,
            rules: data.current().stamp.clone(),
            mixed_rules: false,
            packs: data.packs().into(),
            score: summary.score.total,
            start,
            summary,
            floors: recorder.floors,
            checks,
            commands,
        })
    }
}
