//! The system's own packages. Nothing here asks for a password.

use std::process::{Command, Stdio};
use std::sync::Once;

use super::Lack;
use crate::node::output_of;
use crate::shell::{command, reserve, run};

/// Its names, with spaces between them if it takes several.
pub(crate) struct Package {
    pub(crate) debian: &'static str,
    pub(crate) homebrew: Option<&'static str>,
}

impl Package {
    /// What `find` finds, before or else after an install.
    pub(crate) fn provide<T>(&self, find: impl Fn() -> Option<T>) -> Option<T> {
        find().or_else(|| self.install().and_then(|()| find()))
    }

    fn install(&self) -> Option<()> {
        let _installer = reserve("system");
        if let Some(name) = self.homebrew.filter(|_| cfg!(target_os = "macos")) {
            return run(&mut command(&format!("brew install {name}"))).ok();
        }
        static UPDATE: Once = Once::new();
        let mut update = apt("update")?;
        // The lists that it has may do, so a failure here is left for the install to meet.
        UPDATE.call_once(|| drop(run(&mut update)));
        run(&mut apt(&format!("install --yes --no-install-recommends {}", self.debian))?).ok()
    }

    pub(crate) fn lack(&self, what: &'static str) -> Lack {
        let remedy = match self.homebrew.filter(|_| cfg!(target_os = "macos")) {
            Some(name) => format!("brew install {name}"),
            None => format!("sudo apt-get install {}", self.debian),
        };
        Lack { what, remedy }
    }
}

pub(super) fn may_use_apt() -> bool {
    apt("").is_some()
}

/// `None` on a system without apt, or for a user who is not root and has no free use of sudo.
fn apt(arguments: &str) -> Option<Command> {
    which::which("apt-get").ok()?;
    let is_root = output_of(&mut command("id -u")).ok()?.trim() == "0";
    if !is_root {
        output_of(&mut command("sudo --non-interactive true")).ok()?;
    }
    let sudo = if is_root { "" } else { "sudo --non-interactive " };
    let mut apt =
        command(&format!("{sudo}env DEBIAN_FRONTEND=noninteractive apt-get -qq {arguments}"));
    apt.stdout(Stdio::null());
    Some(apt)
}
