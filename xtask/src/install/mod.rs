//! Installs the program both ways that a user can, and runs it away from its sources.

mod trial;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};

use crate::needs::Package;
use crate::shell::{cargo, root, run, target_dir};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PROGRAM: &str = "bonecrown";
const LIBRARIES: [&str; 6] = [
    "bonecrown-assets",
    "bonecrown-board",
    "bonecrown-bot",
    "bonecrown-game",
    "bonecrown-lab",
    "bonecrown-rules",
];

pub(crate) fn check() -> anyhow::Result<()> {
    let git = Package { debian: "git", homebrew: Some("git") };
    git.provide(|| which::which("git").ok()).ok_or_else(|| git.lack("Git"))?;
    for install in [from_git, from_packages] {
        let (sources, home) = (tempfile::tempdir()?, tempfile::tempdir()?);
        install(sources.path(), home.path())?;
        sources.close()?;
        trial::run(home.path(), VERSION)?;
    }
    Ok(())
}

/// It builds in the checkout's target folder, where most of the libraries are built already, but
/// puts the program elsewhere: tests may be running the one that is there.
fn install_into(home: &Path) -> Command {
    let mut command = cargo("install --locked --debug --root");
    command.arg(home).arg("--target-dir").arg(home.join("target")).current_dir(home);
    command.env("CARGO_BUILD_BUILD_DIR", target_dir()).env_remove("BONECROWN_PAGE");
    // The tests optimise some of these, and a trial is too short to gain by it.
    command.args(LIBRARIES.map(|name| format!("--config=profile.dev.package.{name}.opt-level=0")));
    command
}

/// From a new repository of the files as they are now, committed or not.
fn from_git(repository: &Path, home: &Path) -> anyhow::Result<()> {
    run(Command::new("git").args(["init", "--quiet", "--bare"]).arg(repository))?;
    for step in ["add --all", "commit --quiet --no-verify --no-gpg-sign --message=Trial"] {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=xtask", "-c", "user.email=xtask@example.org"]);
        git.env("GIT_DIR", repository).env("GIT_WORK_TREE", root()).current_dir(root());
        run(git.args(step.split(' ')))?;
    }
    let url = format!("file://{}", repository.display());
    run(install_into(home).args(["--git", &url, PROGRAM]))
}

fn from_packages(folder: &Path, home: &Path) -> anyhow::Result<()> {
    let names = || LIBRARIES.into_iter().chain([PROGRAM]);
    // A target folder that has been used keeps older packages of the same version.
    let mut package = cargo("package --locked --allow-dirty --no-verify --target-dir");
    run(package.arg(folder).args(names().flat_map(|name| ["--package", name])))?;
    for name in names() {
        unpack(folder, name)?;
    }

    // The libraries are in no registry, so the program is pointed at their packages.
    let patches = LIBRARIES
        .map(|name| format!("--config=patch.crates-io.{name}.path='{}'", unpacked(folder, name)));
    let program = unpacked(folder, PROGRAM);
    run(cargo("update --workspace").args(&patches).current_dir(&program))?;
    run(install_into(home).args(&patches).args(["--path", &program]))
}

fn unpacked(folder: &Path, name: &str) -> String {
    folder.join(format!("{name}-{VERSION}")).display().to_string()
}

fn unpack(folder: &Path, name: &str) -> anyhow::Result<()> {
    let archive = format!("package/{name}-{VERSION}.crate");
    run(Command::new("tar").args(["-xzf", &archive]).current_dir(folder))?;
    let read = |file| {
        let text = fs::read_to_string(Path::new(&unpacked(folder, name)).join(file));
        text.with_context(|| format!("the package {name} has no {file}"))
    };
    for file in ["LICENSE", "README.md"] {
        let is_whole = read(file)? == fs::read_to_string(root().join(file))?;
        ensure!(is_whole, "the package {name} has another {file} than the repository");
    }
    Ok(())
}
