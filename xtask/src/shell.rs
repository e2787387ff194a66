use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, thread};

use anyhow::{Context, bail, ensure};

use crate::node;

thread_local! {
    /// Whether another thread has the terminal, so that a command's output waits for its end.
    static IS_ASIDE: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn root() -> PathBuf {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask).into()
}

pub(crate) fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// A program of the workspace, which cargo builds beside this one.
pub(crate) fn built_program(name: &str) -> anyhow::Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX)))
}

pub(crate) fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments.split(' ')).current_dir(root());
    // `cargo run` sets these, and ring would be built again whenever they come or go.
    let is_of_xtask =
        |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_of_xtask)) {
        command.env_remove(name);
    }
    command
}

pub(crate) fn npm(arguments: &str) -> Command {
    let mut command = node::npm(&root().join("web"));
    command.args(arguments.split(' '));
    command
}

/// Keeps every other chore and thread that asks for `tool` waiting, until the file is dropped.
pub(crate) fn reserve(tool: &str) -> io::Result<File> {
    fs::create_dir_all(target_dir())?;
    let file = File::create(target_dir().join(format!("{tool}.lock")))?;
    file.lock()?;
    Ok(file)
}

pub(crate) fn install_packages() -> anyhow::Result<()> {
    let _npm = reserve("npm")?;
    Ok(node::install_packages(&root().join("web"), &[])?)
}

/// A program and its arguments, none of which has a space.
pub(crate) fn command(line: &str) -> Command {
    let (program, arguments) = line.split_once(' ').unwrap_or((line, ""));
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace());
    command
}

pub(crate) fn run(command: &mut Command) -> anyhow::Result<()> {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> =
        [program].into_iter().chain(command.get_args()).map(|it| it.to_string_lossy()).collect();
    let line = words.join(" ");
    let began = Instant::now();
    let failed_to_start = || format!("`{line}` did not start");
    let status = if IS_ASIDE.get() {
        let output = command.output().with_context(failed_to_start)?;
        let heading = format!("\n$ {line}\n");
        io::stderr().write_all(&[heading.as_bytes(), &output.stdout, &output.stderr].concat())?;
        output.status
    } else {
        eprintln!("\n$ {line}");
        command.status().with_context(failed_to_start)?
    };
    ensure!(status.success(), "`{line}` failed");
    eprintln!("`{line}` took {} s", began.elapsed().as_secs());
    Ok(())
}

/// Runs both to their ends. Each has long stretches that use only one core.
pub(crate) fn side_by_side<A, B: Send>(
    main: impl FnOnce() -> anyhow::Result<A>,
    aside: impl FnOnce() -> anyhow::Result<B> + Send,
) -> anyhow::Result<(A, B)> {
    thread::scope(|scope| {
        let aside = scope.spawn(|| {
            IS_ASIDE.set(true);
            aside()
        });
        let main = main();
        match (main, aside.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))) {
            (Err(one), Err(other)) => bail!("{one:#}, and {other:#}"),
            (main, aside) => Ok((main?, aside?)),
        }
    })
}

#[test]
fn a_failure_on_either_side_is_told() {
    let pass = || Ok(());
    let fail = |what: &'static str| move || anyhow::Result::<()>::Err(anyhow::anyhow!(what));
    let told = |outcome: anyhow::Result<_>| outcome.map_err(|error| error.to_string());
    assert_eq!(told(side_by_side(pass, pass)), Ok(((), ())));
    assert_eq!(told(side_by_side(fail("one"), pass)), Err("one".into()));
    assert_eq!(told(side_by_side(pass, fail("other"))), Err("other".into()));
    assert_eq!(told(side_by_side(fail("one"), fail("other"))), Err("one, and other".into()));
}
