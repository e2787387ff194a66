use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs};

const MISSING: &str = "These tests need PostgreSQL's initdb and pg_ctl. Install them (Debian: \
    `sudo apt-get install postgresql`; macOS: `brew install postgresql`), or put them on the PATH.";

/// Takes the folder of the programs, a port and the settings. It cleans up when its stdin ends,
/// which that does however the tests end.
const KEEPER: &str = r#"
    set -e
    folder=$(mktemp -d)
    trap '"$1/pg_ctl" -D "$folder" -m immediate stop >/dev/null; rm -rf "$folder"' EXIT
    trap exit INT TERM HUP
    "$1/initdb" -D "$folder" -U board -A trust -E UTF8 --no-locale --no-sync >/dev/null
    "$1/pg_ctl" -D "$folder" -l "$folder/log" -w -o "-h 127.0.0.1 -p $2 -k '' $3" start >/dev/null ||
        { cat "$folder/log" >&2; exit 1; }
    echo ready
    read -r _ || true
"#;

/// A cluster of its own, in a temporary folder and on a free loopback port.
pub struct Postgres {
    programs: PathBuf,
    port: u16,
    databases: AtomicU32,
    keeper: Child,
}

impl Postgres {
    /// The one that all tests of this process share. It does not wait for the disk.
    pub fn shared() -> &'static Self {
        static SHARED: OnceLock<Postgres> = OnceLock::new();
        SHARED.get_or_init(|| Self::start("-c fsync=off -c max_connections=400"))
    }

    pub fn start(settings: &str) -> Self {
        let programs = programs().expect(MISSING);
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut keeper = shell()
            .args(["-c", KEEPER, "keeper"])
            .arg(&programs)
            .args([&port.to_string(), settings])
            .current_dir("/")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(keeper.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        assert_eq!(line, "ready\n", "PostgreSQL did not start");
        Self { programs, port, databases: AtomicU32::new(0), keeper }
    }

    /// The URL of a new, empty database.
    pub fn new_database(&self) -> String {
        let name = format!("board_{}", self.databases.fetch_add(1, Ordering::Relaxed));
        let status = Command::new(self.programs.join("createdb"))
            .args(["-h", "127.0.0.1", "-p", &self.port.to_string(), "-U", "board", &name])
            .status();
        assert!(status.unwrap().success(), "createdb failed");
        format!("postgres://board@127.0.0.1:{}/{name}", self.port)
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        // This closes its stdin first.
        self.keeper.wait().ok();
    }
}

/// Debian keeps them off the PATH.
fn programs() -> Option<PathBuf> {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders = env::split_paths(&path).chain(versions.map(|it| it.path().join("bin")));
    // The others are beside the real one, but may not be beside a link to it.
    let initdb = folders.find_map(|folder| folder.join("initdb").canonicalize().ok())?;
    initdb.parent().map(Into::into)
}

/// PostgreSQL refuses to run as root.
fn shell() -> Command {
    if Command::new("id").arg("-u").output().unwrap().stdout != b"0\n" {
        return Command::new("sh");
    }
    let off_the_path = Path::new("/usr/sbin/runuser");
    let mut command =
        Command::new(if off_the_path.exists() { off_the_path } else { Path::new("runuser") });
    // Root's own temporary folder may be closed to that user.
    command.args(["-u", "postgres", "--", "sh"]).env_remove("TMPDIR");
    command
}
