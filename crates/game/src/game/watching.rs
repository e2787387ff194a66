//! Watching a replay. It lives in memory, apart from the player's own run, and commits nothing.

use bonecrown_rules::text;

use super::Game;
use crate::Host;
use crate::failure::{ErrorCode, Failure};
use crate::protocol::{Download, ReplayInput, from_base64};
use crate::replay::{Playback, Replay};
use crate::views::{ReplayFrame, ReplayView, Unplayable, frame_view};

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
        let ruleset = session.ruleset(&replay.rules)?;
        let unplayable = match replay.playable_under(ruleset, &session.data) {
            Err(fault) => Unplayable::OtherRules { message: fault.text },
            Ok(ruleset) => match replay.prove(&ruleset) {
                Err(fault) => Unplayable::FalseClaim { message: fault.text },
                Ok(proof) => {
                    replay.reword(&proof);
                    let mut view = ReplayView::new(&rules, id.clone(), &replay);
                    self.playback = Some(Playback::new(ruleset, id, replay)?);
                    view.floor_starts = proof.floor_starts;
                    return Ok(view);
                }
            },
        };
        let mut view = ReplayView::new(&rules, id, &replay);
        view.unplayable = Some(unplayable);
        Ok(view)
    }

    fn read_replay(&self, bytes: &[u8]) -> Result<Replay, Failure> {
        Replay::read(&self.session.data, bytes).map_err(|fault| {
            Failure::new(
                ErrorCode::InvalidReplay,
                text!("refusal-replay-invalid", fault = fault.text),
            )
        })
    }

    pub(super) fn replay_frame(&mut self, id: &str, step: usize) -> Result<ReplayFrame, Failure> {
        self.seek(id, step)?;
        let playback = self.playback.as_ref().ok_or_else(not_open)?;
        Ok(frame_view(&self.session, playback))
    }

    pub(super) fn seek(&mut self, id: &str, step: usize) -> Result<&Playback, Failure> {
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
    Failure::new(ErrorCode::ReplayNotOpen, text!("refusal-replay-closed"))
}
