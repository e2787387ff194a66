//! Methods that a release made public, and that have been replaced.

use bonecrown_rules::Rules;

use crate::{EchoFile, EchoImportError, Game, GameData, Host, HostError, ImportedEcho, LoadedEcho};

fn english_faults(error: EchoImportError) -> Vec<String> {
    error.into_faults().iter().map(ToString::to_string).collect()
}

impl EchoFile {
    #[deprecated = "use `ImportedEcho::read`, which has a typed error and gives the warnings"]
    pub fn import(rules: &Rules, bytes: &[u8]) -> Result<Self, Vec<String>> {
        ImportedEcho::read(rules, bytes).map(|it| it.file).map_err(english_faults)
    }
}

impl<H: Host> Game<H> {
    #[deprecated = "use `Game::enthrone_echo`, which has a typed error and gives the warnings"]
    pub fn import_echo(&mut self, bytes: &[u8]) -> Result<String, Vec<String>> {
        let echo = self.enthrone_echo(bytes).map_err(english_faults)?;
        Ok(echo.file.display_name)
    }
}

impl GameData {
    #[deprecated = "use the function `codex`"]
    pub fn codex(&self) -> serde_json::Value {
        crate::codex(self)
    }
}

impl LoadedEcho {
    #[deprecated = "use the function `reigning_echo`"]
    pub fn reigning(rules: &Rules, host: &impl Host) -> Result<Self, HostError> {
        crate::reigning_echo(rules, host)
    }

    #[deprecated = "use the function `echo_report`"]
    pub fn report(&self, rules: &Rules, cycle: u32) -> serde_json::Value {
        crate::echo_report(rules, self, cycle)
    }
}
