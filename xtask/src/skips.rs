//! The checks that could not run on this machine.

use std::env;

use anyhow::ensure;

use crate::needs::Lack;

#[derive(Default)]
pub(crate) struct Skips(Vec<String>);

impl Skips {
    /// What `checks` need, or else a note that they are skipped.
    pub(crate) fn unless<T>(&mut self, checks: &str, needed: Result<T, Lack>) -> Option<T> {
        let note = |Lack { what, remedy }| {
            self.0.push(format!("SKIPPED: {checks}, for want of {what}. To get it: `{remedy}`"));
        };
        needed.map_err(note).ok()
    }

    pub(crate) fn report(self) -> anyhow::Result<()> {
        self.report_in(env::var("CI").is_ok_and(|value| !["", "0", "false"].contains(&&*value)))
    }

    fn report_in(self, is_ci: bool) -> anyhow::Result<()> {
        for note in &self.0 {
            eprintln!("\n{note}");
        }
        ensure!(self.0.is_empty() || !is_ci, "in CI, no check may be skipped");
        Ok(())
    }
}

#[test]
fn a_skip_names_its_remedy_and_fails_only_in_ci() {
    let skipping = || {
        let mut skips = Skips::default();
        assert_eq!(skips.unless("the others", Ok(1)), Some(1));
        let lack = Lack { what: "Chromium", remedy: "get chromium".into() };
        assert_eq!(skips.unless::<()>("the browser tests", Err(lack)), None);
        skips
    };
    let note = "SKIPPED: the browser tests, for want of Chromium. To get it: `get chromium`";
    assert_eq!(skipping().0, [note]);
    assert!(skipping().report_in(false).is_ok());
    assert!(skipping().report_in(true).is_err());
    assert!(Skips::default().report_in(true).is_ok());
}
