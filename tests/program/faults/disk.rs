//! A disk that takes no more, and a folder that takes nothing, whoever runs the tests.

use std::fs::Permissions;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::Command;

use super::*;
use crate::support::{PROGRAM, Session};

const NOBODY: u32 = 65_534;

/// The program, after `prelude` has run in a shell that `shell` starts.
fn after(sandbox: &Sandbox, shell: &[&str], prelude: &str, arguments: &str) -> Command {
    let mut command = Command::new(shell[0]);
    command.args(&shell[1..]).args(["-c", &format!("{prelude} && exec \"$0\" \"$@\""), PROGRAM]);
    sandbox.launch(command, arguments)
}

/// Sets the name again and again until that fails; returns the last reply before it.
fn write_until_refused(game: &mut Session) -> Value {
    let mut before = game.look();
    for count in 0..500 {
        let reply = game.send(&json!({ "type": "set_name", "name": format!("Ada {count}") }));
        if reply["ok"] == false {
            assert_eq!(reply["error"]["code"], "storage_failed");
            assert_eq!(game.look(), before);
            return before;
        }
        before = game.look();
    }
    panic!("the disk never filled");
}

/// The system refuses a write past the limit as it does one to a full disk, even for root.
#[test]
fn files_that_cannot_grow_refuse_the_command_and_lose_nothing() {
    let (sandbox, _) = in_a_fight();
    let limited = |blocks| {
        let prelude = format!("trap '' XFSZ && ulimit -f {blocks}");
        after(&sandbox, &["sh"], &prelude, "--data-dir data pipe")
    };
    let mut game = Session::new(limited(300));
    let last = write_until_refused(&mut game);
    game.close();

    let output = limited(0).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(error.contains("cannot write to the data folder data. Make room"), "{error}");
    assert_eq!(sandbox.pipe("").look(), last);
}

/// On a small file system that only the game's own process sees.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_the_command_until_there_is_room_again() {
    let (sandbox, _) = in_a_fight();
    let shell = ["unshare", "--map-root-user", "--mount", "sh"];
    let prelude = "mkdir -p disk && mount -t tmpfs -o size=1m none disk && cp data/* disk";
    if !after(&sandbox, &shell, prelude, "--version").output().is_ok_and(|it| it.status.success()) {
        return eprintln!(
            "skipped: this system lets no user mount; the test of file limits stands in"
        );
    }
    let mut game = Session::new(after(&sandbox, &shell, prelude, "--data-dir disk pipe"));
    game.look();
    let filler = format!("/proc/{}/cwd/disk/filler", game.id());
    let full = fs::write(&filler, vec![1; 1 << 20]).unwrap_err();
    assert_eq!(full.kind(), std::io::ErrorKind::StorageFull);

    let before = write_until_refused(&mut game);
    let reroll = json!({ "type": "reroll", "hold": [0] });
    let message = game.send(&reroll)["error"]["message"].to_string();
    assert!(
        message.contains("nothing has changed") && message.contains("disk is full"),
        "{message}"
    );
    fs::remove_file(&filler).unwrap();
    assert_eq!(game.ok(reroll)["revision"], before["revision"].as_u64().unwrap() + 1);

    let last = game.look();
    sandbox.take_data(format!("/proc/{}/cwd/disk", game.id()).as_ref());
    assert_eq!(sandbox.pipe("").look(), last);
}

/// Permissions do not bind root, so root gives the sandbox to nobody and runs the program as them.
fn as_ordinary_user(sandbox: &Sandbox, arguments: &str) -> Command {
    let arguments = format!("--data-dir data {arguments}");
    sandbox.write("owner", "");
    if fs::metadata(sandbox.path("owner")).unwrap().uid() != 0 {
        return sandbox.bare_command(&arguments);
    }
    let names = files(sandbox).into_keys().map(|name| format!("data/{name}"));
    for name in names.chain(["", "data"].map(String::from)) {
        chown(sandbox.path(&name), Some(NOBODY), Some(NOBODY)).unwrap();
    }
    // The folder that it was built in may be closed to them.
    let program = sandbox.path("bonecrown");
    if !program.exists() && fs::hard_link(PROGRAM, &program).is_err() {
        assert!(Command::new("cp").arg(PROGRAM).arg(&program).status().unwrap().success());
    }
    let mut command = Command::new(program);
    command.uid(NOBODY).gid(NOBODY);
    sandbox.launch(command, &arguments)
}

#[test]
fn a_read_only_folder_is_named_left_alone_and_can_still_be_exported() {
    let everything = ["data", DATABASE, BACKUP, "data/game.lock"];
    for locked in [&everything[..], &["data"], &[DATABASE]] {
        let (sandbox, _) = in_a_fight();
        let (profile, before) = (sandbox.export(), files(&sandbox));
        let set_mode = |mode| {
            for name in locked {
                fs::set_permissions(sandbox.path(name), Permissions::from_mode(mode)).unwrap();
            }
        };
        set_mode(0o555);
        let refused = as_ordinary_user(&sandbox, "pipe").output().unwrap();
        let exported = as_ordinary_user(&sandbox, "profile export").output().unwrap();
        set_mode(0o755);

        let error = String::from_utf8(refused.stderr).unwrap();
        assert_eq!(refused.status.code(), Some(1), "{locked:?}");
        assert!(error.contains("cannot write to the data folder data"), "{locked:?}: {error}");
        let exported: Value = serde_json::from_slice(&exported.stdout).unwrap();
        assert_eq!((&exported["run"], &exported["runs"]), (&profile["run"], &profile["runs"]));
        let mut after = files(&sandbox);
        after.retain(|name, bytes| before.contains_key(name) || !bytes.is_empty());
        assert!(after == before, "{locked:?}");
    }
}
