//! Watching a replay. It lives in memory, apart from the player's own run, and commits nothing.

use super::Game;
use crate::Host;
use crate::failure::{ErrorCode, Failure};
use crate::protocol::{ReplayInput, from_base64};
use crate::replay::{Playback, Replay};
use crate::views::{Download, OddsView, ReplayFrame, ReplayView, Unplayable, frame_view};

impl<H: Host> Game<H> {
    /// A replay that cannot be stepped leaves the one before it open.
    pub(super) fn open_replay(&mut self, input: ReplayInput) -> Result<ReplayView, Failure> {
        let session = &self.session;
        let mut replay = match input {
            ReplayInput::Run(id) => Replay::of_record(&session.host, session.ended_run(id)?)?,
            ReplayInput::Text(text) => self.read_replay(text.as_bytes())?,
            ReplayInput::Base64(code) => self.read_replay(&from_base64(&code)?)?,
        };
        let (id, rules) = (replay.id(), session.rules_to_show(&replay.rules));
        let unplayable = match replay.playable_under(session.ruleset(&replay.rules)?, &session.data)
        {
            Err(fault) => Unplayable::OtherRules { message: fault.message },
            Ok(ruleset) => match replay.prove(&ruleset) {
                Err(fault) => Unplayable::FalseClaim { message: fault.message },
                Ok(recorder) => {
                    replay.reword(&recorder);
                    let view =
                        ReplayView::new(&rules, id.clone(), &replay, Ok(recorder.floor_starts));
                    self.playback = Some(Playback::new(ruleset, id, replay)?);
                    return Ok(view);
                }
            },
        };
        Ok(ReplayView::new(&rules, id, &replay, Err(unplayable)))
    }

    fn read_replay(&self, bytes: &[u8]) -> Result<Replay, Failure> {
        Replay::read(&self.session.data, bytes).map_err(|fault| {
            Failure::new(ErrorCode::InvalidReplay, format!("That replay cannot be read. {fault}"))
        })
    }

    pub(super) fn replay_frame(&mut self, id: &str, step: usize) -> Result<ReplayFrame, Failure> {
        self.seek(id, step)?;
        let playback = self.playback.as_ref().ok_or_else(not_open)?;
        Ok(frame_view(&self.session, playback, step))
    }

    pub(super) fn replay_odds(
        &mut self,
        id: &str,
        step: usize,
        target: Option<usize>,
    ) -> Result<Option<OddsView>, Failure> {
        Ok(OddsView::new(&self.seek(id, step)?.active_run.run, target))
    }

    fn seek(&mut self, id: &str, step: usize) -> Result<&Playback, Failure> {
        let playback = self.playback.as_mut().filter(|it| it.id == id).ok_or_else(not_open)?;
        playback.seek(step)?;
        Ok(playback)
    }

    pub(super) fn export_replay(&self, run: u32) -> Result<Download, Failure> {
        let replay = Replay::of_record(&self.session.host, self.session.ended_run(run)?)?;
        Ok(Download { name: format!("bonecrown-run-{run}.json"), text: replay.to_json() })
    }
}

fn not_open() -> Failure {
    Failure::new(ErrorCode::ReplayNotOpen, "That replay is not open, or cannot be stepped.")
}
