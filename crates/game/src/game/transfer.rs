//! Exporting the whole profile, and importing one in its place.

use std::mem;
use std::sync::Arc;

use bonecrown_rules::text;

use super::Game;
use crate::failure::{ErrorCode, Failure};
use crate::profile_file::{ProfileFault, ProfileFile, check_size};
use crate::protocol::{Download, OpenedProfile, ProfileInput, from_base64};
use crate::{Day, Host, HostError};

/// A profile that is being uploaded or waits to be imported. It is cheap to clone.
#[derive(Clone, Default)]
pub(super) struct PendingImport {
    parts: Vec<Arc<[u8]>>,
    /// The total length of the parts.
    length: usize,
    /// With the id that `open_profile` gave it.
    opened: Option<(String, Arc<ProfileFile>)>,
}

impl<H: Host> Game<H> {
    /// Puts `file` in the place of the whole profile, in one step or not at all. The profile that
    /// it replaces is kept: see [`ProfileFile::replaced`].
    pub fn import_profile(&mut self, file: &ProfileFile) -> Result<(), HostError> {
        self.session.import_profile(file)
    }

    pub(super) fn export_profile(&self, replaced: Option<u32>) -> Result<Download, Failure> {
        let file = match replaced {
            Some(number) => self.replaced_profile(number)?,
            None => ProfileFile::load(&self.session.host)?,
        };
        let name = format!("bonecrown-profile-{}.json", Day::at(file.summary().saved_at));
        Ok(Download { name, text: file.to_json().map_err(|it| Failure::illegal(it.0))? })
    }

    pub(super) fn upload(&mut self, offset: usize, base64: &str) -> Result<(), Failure> {
        let (part, pending_import) = (from_base64(base64)?, &mut self.pending_import);
        if offset == 0 {
            *pending_import = PendingImport::default();
        }
        let length = pending_import.length;
        if offset != length {
            let problem = format!("The upload has {length} bytes, not {offset}. Begin it again.");
            return Err(Failure::illegal(problem));
        }
        check_size(length + part.len()).map_err(invalid_profile)?;
        pending_import.length += part.len();
        pending_import.parts.push(part.into());
        Ok(())
    }

    pub(super) fn open_profile(&mut self, input: ProfileInput) -> Result<OpenedProfile, Failure> {
        let read = |bytes: &[u8]| ProfileFile::read(bytes).map_err(invalid_profile);
        let file = match input {
            ProfileInput::Text(text) => read(text.as_bytes())?,
            ProfileInput::Base64(code) => read(&from_base64(&code)?)?,
            ProfileInput::Uploaded => {
                let bytes = mem::take(&mut self.pending_import).parts.concat();
                read(&bytes)?
            }
            ProfileInput::Replaced(number) => self.replaced_profile(number)?,
        };
        let (id, summary) = (format!("{:016x}", self.session.host.entropy()?), file.summary());
        self.pending_import.opened = Some((id.clone(), file.into()));
        Ok(OpenedProfile { id, summary })
    }

    pub(super) fn import_opened(&mut self, id: &str) -> Result<(), Failure> {
        let Some((id, file)) = self.pending_import.opened.take_if(|(opened, _)| opened == id)
        else {
            let problem = text!("refusal-profile-closed");
            return Err(Failure::new(ErrorCode::ProfileNotOpen, problem));
        };
        let imported = self.import_profile(&file);
        self.pending_import.opened = imported.is_err().then_some((id, file));
        Ok(imported?)
    }

    fn replaced_profile(&self, number: u32) -> Result<ProfileFile, Failure> {
        let file = ProfileFile::load_replaced(&self.session.host, number)?;
        file.ok_or_else(|| Failure::illegal(text!("refusal-profile-unknown", number)))
    }
}

fn invalid_profile(fault: ProfileFault) -> Failure {
    Failure::new(ErrorCode::InvalidProfile, text!("refusal-profile-invalid", fault = fault.0))
}
