//! The built program, on a data folder of its own and a loopback port.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use bonecrown_testkit::{EditedRules, Http};
use serde_json::{Value, json};
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_bonecrown");

pub(crate) struct Home(TempDir);

impl Home {
    /// Beside the build, since the system's temporary folder may be in memory, where a durable
    /// write costs nothing.
    pub(crate) fn new(rules: &EditedRules) -> Self {
        let home = Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        rules.write_to(&home.path("rules"));
        home
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(["--data-dir", "data", "--rules", "rules"]).args(arguments.split(' '));
        command.current_dir(self.0.path());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Duration {
        let began = Instant::now();
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        began.elapsed()
    }

    pub(crate) fn serve(&self) -> Server {
        let mut command = self.command("play --no-open --port 0");
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.strip_prefix("Bonecrown is at http://").unwrap();
        Server { http: Http::new(address.trim_end_matches(['/', '\n']).parse().unwrap()), child }
    }
}

/// Dropping it kills the process.
pub(crate) struct Server {
    http: Http,
    child: Child,
}

impl Server {
    /// For a request that must be accepted.
    pub(crate) fn time(&self, request: &Value) -> (Duration, Value) {
        let (body, began) = (request.to_string(), Instant::now());
        let answer = self.http.send("POST /api", &[], &body).unwrap();
        let (time, reply) = (began.elapsed(), answer.ok());
        assert_eq!(reply["ok"], true, "{request} was refused: {}", reply["error"]);
        (time, reply)
    }

    pub(crate) fn look(&self) -> Value {
        self.time(&json!({ "type": "look" })).1["view"].take()
    }

    /// In bytes. Only Linux tells.
    pub(crate) fn peak_memory(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(peak.trim_end_matches("kB").trim().parse::<u64>().ok()? * 1024)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
