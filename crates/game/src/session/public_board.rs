//! The outbox: runs that wait to be submitted to the public board. The page sends them.

use bonecrown_rules::text;

use super::Session;
use crate::decode::one_line;
use crate::failure::Failure;
use crate::public_board::{
    BoardVerdict, MAX_WAITING, Receipt, Submission, board_address, why_unranked,
};
use crate::{Collection, Host};

const MAX_VERDICT_CHARS: usize = 600;

impl<H: Host> Session<H> {
    /// What waits in the outbox goes to the new address, since the old may have been mistyped.
    pub(crate) fn set_board(&mut self, address: &str) -> Result<(), Failure> {
        self.profile.board = board_address(address).map_err(Failure::illegal)?;
        Ok(())
    }

    pub(crate) fn submit_run(&mut self, run: u32) -> Result<(), Failure> {
        if let Some(reason) = why_unranked(&self.ended_run(run)?, self.host.now_ms()) {
            return Err(Failure::illegal(reason));
        }
        self.require_board()?;
        if self.profile.name.is_none() {
            return Err(Failure::illegal(text!("refusal-no-name")));
        }
        let outbox = &mut self.profile.outbox;
        if !outbox.contains(&run) {
            if outbox.len() == MAX_WAITING {
                return Err(Failure::illegal(text!("refusal-outbox-full", most = MAX_WAITING)));
            }
            outbox.push(run);
        }
        Ok(())
    }

    pub(crate) fn withdraw_run(&mut self, run: u32) -> Result<(), Failure> {
        self.require_waiting(run)?;
        self.profile.outbox.retain(|&waiting| waiting != run);
        Ok(())
    }

    /// The run need not be waiting: the board's answer may come after it was withdrawn.
    pub(crate) fn settle_run(
        &mut self,
        run: u32,
        mut verdict: BoardVerdict,
    ) -> Result<(), Failure> {
        self.ended_run(run)?;
        if let BoardVerdict::Accepted { entry: text }
        | BoardVerdict::Refused { message: text, .. } = &mut verdict
        {
            // This text comes from an untrusted server.
            *text = one_line(text).chars().take(MAX_VERDICT_CHARS).collect();
            self.profile.outbox.retain(|&waiting| waiting != run);
        }
        if let BoardVerdict::Refused { code: Some(code), .. } = &mut verdict {
            *code = one_line(code).chars().take(MAX_VERDICT_CHARS).collect();
        }
        let receipt = Receipt { board: self.profile.board.clone(), verdict };
        self.pending.write(Collection::Receipts.key(run), &receipt);
        Ok(())
    }

    /// Signed afresh, so that it has the player's present name. A daily run whose day has closed
    /// is signed too: the board may have taken it already, and only its answer been lost.
    pub(crate) fn submission(&self, run: u32) -> Result<String, Failure> {
        self.require_waiting(run)?;
        self.require_board()?;
        let (record, profile) = (self.ended_run(run)?, &self.profile);
        Ok(Submission::of_record(&self.host, profile, profile.name(), record)?.to_json())
    }

    fn require_board(&self) -> Result<(), Failure> {
        if self.profile.board.is_empty() {
            return Err(Failure::illegal(text!("refusal-no-board")));
        }
        Ok(())
    }

    fn require_waiting(&self, run: u32) -> Result<(), Failure> {
        if !self.profile.outbox.contains(&run) {
            return Err(Failure::illegal(text!("refusal-not-waiting", run)));
        }
        Ok(())
    }
}
