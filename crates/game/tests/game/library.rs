//! The functions that a Rust program calls, and the deprecated methods that they replace.
#![expect(deprecated, reason = "a released method has to give what its replacement gives")]

use bonecrown_game::{
    EchoFile, EchoImportError, Game, ImportedEcho, LoadedEcho, codex, echo_report, reigning_echo,
};
use serde_json::json;

use crate::shortcuts::gambler_echo;
use crate::support::{Data, SharedHost};

#[test]
fn an_import_tells_an_invalid_echo_from_a_failed_save() {
    let host = SharedHost::default();
    let mut game = Game::open(Data::easy().load(), host.clone()).unwrap();
    let mut echo = gambler_echo();
    echo["mood"] = json!("grim");
    let echo = echo.to_string();

    let invalid = game.enthrone_echo(b"{}").unwrap_err();
    assert!(matches!(&invalid, EchoImportError::Invalid { faults } if faults.len() == 3));
    let faults = invalid.into_faults().into_iter().map(String::from).collect();
    assert_eq!(game.import_echo(b"{}"), Err(faults));

    host.commits_fail.set(true);
    let unsaved = game.enthrone_echo(echo.as_bytes()).unwrap_err();
    assert!(matches!(unsaved, EchoImportError::NotSaved { .. }));
    assert_eq!(game.import_echo(echo.as_bytes()), Err(vec![unsaved.to_string()]));
    assert_eq!(host.memory().echo_file, None);

    host.commits_fail.set(false);
    let imported = game.enthrone_echo(echo.as_bytes()).unwrap();
    let warnings: Vec<_> = imported.warnings.iter().map(ToString::to_string).collect();
    assert_eq!(warnings, ["`mood` is not a field of an echo, and was ignored."]);
    assert_eq!(game.import_echo(echo.as_bytes()), Ok(imported.file.display_name));
}

#[test]
fn each_deprecated_reader_gives_what_its_replacement_gives() {
    let (data, host) = (Data::easy().load(), SharedHost::default());
    let (rules, bytes) = (data.rules(), gambler_echo().to_string().into_bytes());
    let file = ImportedEcho::read(rules, &bytes).unwrap().file;
    assert_eq!(EchoFile::import(rules, &bytes), Ok(file.clone()));

    host.memory().echo_file = Some(bytes);
    let reigning = reigning_echo(rules, &host).unwrap();
    assert_eq!(reigning.file, Some(file));
    assert_eq!(LoadedEcho::reigning(rules, &host).unwrap().file, reigning.file);
    assert_eq!(reigning.report(rules, 2), echo_report(rules, &reigning, 2));
    assert_eq!(data.codex(), codex(&data));
}
