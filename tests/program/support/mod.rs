//! Runs the program in a temporary folder of its own.

mod json;
mod session;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use bonecrown_rules::DataFiles;
use bonecrown_testkit::EditedRules;
use serde_json::{Map, Value};
use tempfile::TempDir;

pub(crate) use json::{assert_keeps, items};
pub(crate) use session::Session;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_bonecrown");

/// The working directory of every run. The data folder is its `data`.
pub(crate) struct Sandbox {
    folder: TempDir,
    program: PathBuf,
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self::of(Path::new(PROGRAM))
    }

    /// For another build of the program.
    pub(crate) fn of(program: &Path) -> Self {
        Self { folder: TempDir::new().unwrap(), program: program.into() }
    }

    pub(crate) fn program(&self) -> &Path {
        &self.program
    }

    /// With rules under which every hand kills and no hit hurts, for `--rules rules`.
    pub(crate) fn easy() -> Self {
        let sandbox = Self::new();
        EditedRules::easy().write_to(&sandbox.path("rules"));
        sandbox
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Puts the files of any folder in the place of the data folder's.
    pub(crate) fn take_data(&self, folder: &Path) {
        fs::remove_dir_all(self.path("data")).ok();
        for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let name = format!("data/{}", file.file_name().display());
            self.write(&name, fs::read(file.path()).unwrap());
        }
    }

    /// All that the profile holds.
    #[track_caller]
    pub(crate) fn export(&self) -> Value {
        let mut file: Value = serde_json::from_str(&self.stdout("profile export")).unwrap();
        file["exported_ms"].take();
        file
    }

    /// Writes an edited copy of one of the game's data files, for `--rules rules`.
    pub(crate) fn edit_rules(&self, file: &str, change: impl FnOnce(&mut Value)) {
        let mut value = DataFiles::default().parse(file).unwrap();
        change(&mut value);
        self.write(&format!("rules/{file}"), value.to_string());
    }

    /// Makes these files, by name, all that there is for `--rules rules`.
    pub(crate) fn write_rules(&self, files: &Map<String, Value>) {
        fs::remove_dir_all(self.path("rules")).ok();
        fs::create_dir(self.path("rules")).unwrap();
        for (name, data) in files {
            self.write(&format!("rules/{name}"), data.to_string());
        }
    }

    /// The program with these arguments alone. Its usual data folder is inside the sandbox too.
    pub(crate) fn bare_command(&self, arguments: &str) -> Command {
        self.launch(Command::new(&self.program), arguments)
    }

    /// As `bare_command`, for a `command` that leads to the program by another way.
    pub(crate) fn launch(&self, mut command: Command, arguments: &str) -> Command {
        command.args(arguments.split_whitespace()).current_dir(self.folder.path());
        command.env("HOME", self.path("home")).env_remove("XDG_DATA_HOME");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        self.bare_command(&format!("--data-dir data {arguments}"))
    }

    /// Runs to the end, with `input` on stdin.
    pub(crate) fn run(&self, arguments: &str, input: &[u8]) -> Output {
        let mut child = self.command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            // A program that refuses its arguments never reads its input.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().unwrap()
        })
    }

    /// The stdout of a run that must succeed.
    #[track_caller]
    pub(crate) fn stdout(&self, arguments: &str) -> String {
        let output = self.run(arguments, b"");
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "`{arguments}` failed: {stderr}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub(crate) fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.stdout(&format!("--json {arguments}"))).unwrap()
    }

    /// The stderr of a run that must fail, print nothing else, and not panic.
    #[track_caller]
    pub(crate) fn error(&self, arguments: &str) -> String {
        let output = self.run(arguments, b"");
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(matches!(output.status.code(), Some(1 | 2)), "`{arguments}`: {}", output.status);
        assert!(!stderr.contains("panicked"), "`{arguments}` panicked: {stderr}");
        assert_eq!(String::from_utf8_lossy(&output.stdout), "");
        stderr
    }

    /// Starts `bonecrown pipe` with these further arguments.
    pub(crate) fn pipe(&self, arguments: &str) -> Session {
        Session::new(self.command(&format!("pipe {arguments}")))
    }
}
