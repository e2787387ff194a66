//! Keeps `echo_save.json` in step with the profile. An echo is committed with its cause first, and
//! only then written, so the two agree wherever the process dies.

use bonecrown_rules::text;

use super::Session;
use crate::profile::{PendingWrite, Throne};
use crate::{Host, HostError, LoadedEcho, decode_text};

const UNWRITTEN_NOTICE: &str = "notice-echo-unwritten";

impl<H: Host> Session<H> {
    /// Writes the committed echo out if that is still to do. A failure is tried again after each
    /// command, and at the next start.
    pub(super) fn write_echo_file(&mut self) {
        let written = match (self.profile.imported_echo.clone(), &self.profile.throne) {
            (Some(imported), _) => self.write_imported(imported.text),
            (_, Some(throne)) if throne.unwritten.is_some() => {
                self.write_throne_echo(throne.clone())
            }
            _ => return,
        };
        self.notices.withdraw(UNWRITTEN_NOTICE);
        match written {
            Ok(()) => self.try_commit_profile(),
            Err(error) => self.notices.add(text!(UNWRITTEN_NOTICE, cause = error.to_string())),
        }
    }

    /// An existing file is moved aside first, unless the Hall has an exact copy of it.
    fn write_throne_echo(&mut self, mut throne: Throne) -> Result<(), HostError> {
        let replaces = throne.unwritten.take().and_then(|PendingWrite { replaces }| replaces);
        let present = LoadedEcho::load(&self.data.rules, self.host.read_echo());
        let is_kept = present.file.is_none_or(|file| file == throne.file || Some(file) == replaces);
        if !is_kept || !present.warnings.is_empty() {
            self.host.set_echo_aside()?;
        }
        self.host.write_echo(&throne.file.to_json())?;
        self.profile.throne = Some(throne);
        Ok(())
    }

    /// Any other file belongs to the profile that was replaced, and is moved aside.
    fn write_imported(&mut self, text: Option<String>) -> Result<(), HostError> {
        let is_imported = |bytes: Vec<u8>| {
            decode_text(&bytes).is_ok_and(|present| Some(&*present) == text.as_deref())
        };
        if !self.host.read_echo().is_ok_and(|file| file.is_none_or(is_imported)) {
            self.host.set_echo_aside()?;
        }
        if let Some(text) = &text {
            self.host.write_echo(text)?;
        }
        self.profile.imported_echo = None;
        Ok(())
    }
}
