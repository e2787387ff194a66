use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

use crate::Http;

/// A running `bonecrown board`. Dropping it kills the process, with no chance to clean up.
pub struct BoardProcess {
    pub http: Http,
    child: Child,
}

impl BoardProcess {
    /// `command` ends with `board` and any of its flags but `--listen`.
    pub fn start(mut command: Command, log: &Path) -> Self {
        command.args(["--listen", "127.0.0.1:0"]).env_remove("BONECROWN_DATABASE");
        let log_file = File::create(log).unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(log_file).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let Some(address) = line.strip_prefix("The board is at http://") else {
            panic!("the board did not start: {}", std::fs::read_to_string(log).unwrap());
        };
        Self { http: Http::new(address.trim_end_matches(['/', '\n']).parse().unwrap()), child }
    }

    /// Sends SIGTERM, and does not wait.
    pub fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.child.wait().unwrap()
    }
}

impl Drop for BoardProcess {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
