use crate::support::Sandbox;

#[test]
fn the_version_is_the_packages() {
    let expected = format!("bonecrown {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(Sandbox::new().stdout("--version"), expected);
}

#[test]
fn help_ends_with_examples_of_that_command() {
    let help = Sandbox::new().stdout("calc odds --help");
    let (_, examples) = help.split_once("Examples:").unwrap();
    assert!(examples.contains("bonecrown calc odds --pool"), "{help}");
    assert!(!examples.contains("calc hand"), "{help}");
}

#[test]
fn each_shell_gets_a_script_that_knows_the_commands() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = sandbox.stdout(&format!("completions {shell}"));
        assert!(script.contains("remove-entry") && script.contains("data-dir"), "{shell}");
    }
    assert!(sandbox.error("completions teapot").contains("possible values: bash"));
}

#[cfg(unix)]
#[test]
fn bash_completes_a_subcommand() {
    let script = Sandbox::new().stdout("completions bash")
        + "COMP_WORDS=(bonecrown replay ve) COMP_CWORD=2
           _bonecrown bonecrown ve replay
           echo ${COMPREPLY[@]}";
    let output = std::process::Command::new("bash").args(["-c", &script]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "verify\n");
}
