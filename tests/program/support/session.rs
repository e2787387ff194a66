use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command};

use serde_json::{Value, json};

/// Far more than a run of a few Cycles takes.
const MOST_COMMANDS: usize = 5_000;

/// A running `bonecrown pipe`. Dropping it kills the process.
pub(crate) struct Session {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Session {
    pub(crate) fn new(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        Self { replies: BufReader::new(child.stdout.take().unwrap()), child }
    }

    #[cfg(unix)]
    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    /// Does not wait for the reply.
    #[track_caller]
    pub(crate) fn post(&mut self, line: &[u8]) {
        self.child.stdin.as_mut().unwrap().write_all(&[line, b"\n"].concat()).unwrap();
    }

    #[track_caller]
    pub(crate) fn send(&mut self, request: &Value) -> Value {
        self.send_line(request.to_string().as_bytes())
    }

    #[track_caller]
    pub(crate) fn send_line(&mut self, line: &[u8]) -> Value {
        self.post(line);
        let mut reply = String::new();
        self.replies.read_line(&mut reply).unwrap();
        serde_json::from_str(&reply).unwrap()
    }

    /// The reply to a request that must be accepted.
    #[track_caller]
    pub(crate) fn ok(&mut self, request: Value) -> Value {
        let reply = self.send(&request);
        assert_eq!(reply["ok"], true, "{request} was refused: {}", reply["error"]);
        reply
    }

    pub(crate) fn look(&mut self) -> Value {
        self.ok(json!({ "type": "look" }))
    }

    pub(crate) fn first_legal(&mut self) -> Value {
        self.ok(json!({ "type": "legal" }))["commands"][0].take()
    }

    /// Sends the first legal command until that screen shows; returns its view.
    #[track_caller]
    pub(crate) fn play_to_screen(&mut self, screen: &str) -> Value {
        let mut reply = self.look();
        for _ in 0..MOST_COMMANDS {
            if reply["view"]["screen"] == screen {
                return reply["view"].take();
            }
            let first = self.first_legal();
            reply = self.ok(first);
        }
        panic!("no {screen} screen after {MOST_COMMANDS} commands");
    }

    /// Ends stdin, and waits for a clean exit. Returns its stderr.
    pub(crate) fn close(mut self) -> String {
        assert!(self.child.wait().unwrap().success());
        std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap()
    }

    /// Returns how many replies it had begun to give that were not yet read.
    pub(crate) fn kill(mut self) -> usize {
        self.child.kill().unwrap();
        let mut unread = Vec::new();
        self.replies.read_to_end(&mut unread).unwrap();
        unread.split_inclusive(|&byte| byte == b'\n').count()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
