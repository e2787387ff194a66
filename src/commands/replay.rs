//! `bonecrown replay`.

use std::path::Path;

use anyhow::{Context, bail};
use bonecrown_game::{GameData, MAX_REPLAY_BYTES, Replay, Submission};
use serde_json::json;

use super::report::{print, print_table};
use crate::cli;
use crate::input::read_input;
use crate::store::{DataFolder, DiskHost};

pub(crate) fn run(
    data: &GameData,
    folder: impl Fn() -> anyhow::Result<DataFolder>,
    command: cli::Replay,
    json: bool,
) -> anyhow::Result<()> {
    match command {
        cli::Replay::Export { run } => {
            print(Replay::load(&folder()?.open_records()?, run)?.to_json())
        }
        cli::Replay::Verify { file } => {
            // A file is verified on a computer with no profile too.
            let profile = folder().and_then(|folder| folder.open_records()).ok();
            verify(data, profile.as_ref(), &file, json)
        }
        cli::Replay::Sign { run, name } => {
            print(Submission::load(&folder()?.open_records()?, run, name.as_deref())?.to_json())
        }
    }
}

fn verify(
    data: &GameData,
    profile: Option<&DiskHost>,
    path: &Path,
    json: bool,
) -> anyhow::Result<()> {
    let shown = path.display();
    let replay = Replay::read(data, &read_input(path, MAX_REPLAY_BYTES)?)
        .with_context(|| format!("{shown} cannot be read as a replay"))?;
    let verdict = match profile {
        Some(host) => replay.verify_with_profile(data, host),
        None => replay.verify(data),
    };
    let (score, fault) = match verdict {
        Ok(score) => (Some(score), None),
        Err(fault) => (fault.score, Some(fault.message)),
    };
    let printed = if json {
        print(json!({
            "valid": fault.is_none(),
            "score": score,
            "claimed_score": replay.score(),
            "epitaph": replay.epitaph(),
            "commands": replay.commands().len(),
            "fault": fault,
        }))
    } else {
        let rows = [
            ("Valid", if fault.is_none() { "yes" } else { "no" }.into()),
            ("Score", score.map_or("unknown".into(), |score| score.to_string())),
            ("Claimed score", replay.score().to_string()),
            ("Claimed end", replay.epitaph()),
            ("Commands", replay.commands().len().to_string()),
        ];
        print_table(rows.map(|(name, value)| vec![name.into(), value]))
    };
    // The verdict comes first, since a closed pipe counts as success.
    match fault {
        Some(fault) => bail!("{shown} is not valid. {fault}"),
        None => printed,
    }
}
