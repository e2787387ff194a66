//! The rules, runs and boards that the parts share.

use std::path::PathBuf;
use std::process::Command;

use bonecrown_bot::{Bot, BotKind};
use bonecrown_game::{GameData, Replay};
use bonecrown_rules::{Command as Decision, Run, Stage as Screen};
use bonecrown_testkit::{BoardProcess, EditedRules, Player};
use tempfile::TempDir;

/// With this and no damage taken, the greedy bot goes to any depth in fights of several turns.
const DAMAGE: u32 = 2;

pub(crate) struct Stage {
    pub(crate) data: GameData,
    folder: TempDir,
}

impl Stage {
    pub(crate) fn new() -> Self {
        let (rules, folder) = (EditedRules::eased(DAMAGE), TempDir::new().unwrap());
        rules.write_to(&folder.path().join("rules"));
        Self { data: rules.load(), folder }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The real program, with no rate limit, since every client here has one address.
    pub(crate) fn board(&self, name: &str, database: &str) -> BoardProcess {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bonecrown"));
        command.arg("--rules").arg(self.path("rules")).args(["board", "--database", database]);
        command.args(["--reads-per-minute", "0", "--submissions-per-minute", "0"]);
        BoardProcess::start(command, &self.path(&format!("{name}.log")))
    }

    /// The standard run and then this many Cycles, all cleared.
    pub(crate) fn replay(&self, player: &Player, cycles: u32) -> Replay {
        let attempt = |nonce| {
            let (mut bot, mut has_cleared) = (Bot::new(BotKind::Greedy, 0).endless(true), false);
            let choose = |run: &Run| match run.stage() {
                Screen::CycleComplete(_) if run.cycle() == cycles => {
                    has_cleared = true;
                    Decision::EndRun
                }
                _ => bot.choose(run).unwrap(),
            };
            let replay = Replay::record(&self.data, player.start("wanderer", nonce), choose);
            replay.ok().filter(|_| has_cleared)
        };
        (0..20).find_map(attempt).expect("the eased rules are too hard: raise DAMAGE")
    }
}
