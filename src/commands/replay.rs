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
            print(folder()?.read(data, |host| Ok(Replay::load(host, run)?))?.to_json())
        }
        cli::Replay::Verify { file } => verify(data, folder().ok(), &file, json),
        cli::Replay::Sign { run, name } => {
            let sign = |host: &DiskHost| Ok(Submission::load(host, run, name.as_deref())?);
            print(folder()?.read(data, sign)?.to_json())
        }
    }
}

fn verify(
    data: &GameData,
    folder: Option<DataFolder>,
    path: &Path,
    json: bool,
) -> anyhow::Result<()> {
    let shown = path.display();
    let replay = Replay::read(data, &read_input(path, MAX_REPLAY_BYTES)?)
        .with_context(|| format!("{shown} cannot be read as a replay"))?;
    // The profile may keep a ruleset that the game does not carry.
    let verdict = replay.verify(data).or_else(|fault| {
        let with_profile = |host: &DiskHost| Ok(replay.verify_with_profile(data, host));
        folder.and_then(|folder| folder.read(data, with_profile).ok()).unwrap_or(Err(fault))
    });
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
