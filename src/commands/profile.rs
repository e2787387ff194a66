//! `bonecrown profile`.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, bail};
use atomic_write_file::AtomicWriteFile;
use bonecrown_game::{Day, GameData, MAX_PROFILE_BYTES, ProfileFile, ProfileSummary};
use serde_json::json;

use super::report::{print, print_table};
use crate::cli::Profile;
use crate::input::read_input;
use crate::store::{DataFolder, OpenStore};

pub(crate) fn run(
    data: GameData,
    folder: &DataFolder,
    command: Profile,
    json: bool,
) -> anyhow::Result<()> {
    match command {
        Profile::Export { file, replaced, force } => {
            let path = file.as_deref().filter(|&path| path != Path::new("-"));
            // `export` typed for `import` would put this profile over the one to be rescued.
            if let Some(taken) = path.filter(|path| !force && path.exists()) {
                bail!("{} exists; add --force to overwrite it", taken.display());
            }
            export(&data, folder, path, replaced)
        }
        Profile::Import { file } => import(data, folder, &file, json),
        Profile::Replaced => list_replaced(&data, folder, json),
    }
}

fn export(
    data: &GameData,
    folder: &DataFolder,
    path: Option<&Path>,
    replaced: Option<u32>,
) -> anyhow::Result<()> {
    let profile = folder.read(data, |host| match replaced {
        Some(number) => ProfileFile::load_replaced(host, number)?
            .with_context(|| format!("there is no replaced profile {number}")),
        None => Ok(ProfileFile::load(host)?),
    })?;
    let text = profile.to_json()?;
    match path {
        Some(path) => write_privately(path, &text)
            .with_context(|| format!("cannot write {}", path.display()))?,
        None => print(text)?,
    }
    eprintln!(
        "This file holds your secret key: whoever has it can use your name on a public board."
    );
    Ok(())
}

/// In one step, so that a failure leaves an earlier export whole.
fn write_privately(path: &Path, text: &str) -> std::io::Result<()> {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    {
        use atomic_write_file::unix::OpenOptionsExt as _;
        use std::os::unix::fs::OpenOptionsExt as _;
        options.preserve_mode(false).mode(0o600);
    }
    let mut file = options.open(path)?;
    writeln!(file, "{text}")?;
    file.commit()
}

fn import(data: GameData, folder: &DataFolder, path: &Path, json: bool) -> anyhow::Result<()> {
    let refused = || format!("{} was not imported", path.display());
    // Checked before the game is opened, so that a refusal does not even create the data folder.
    let profile = ProfileFile::read(&read_input(path, MAX_PROFILE_BYTES)?).with_context(refused)?;
    OpenStore::open(folder, data)?.import_profile(&profile).with_context(refused)?;
    let summary = profile.summary();
    if json {
        return print(json!({ "imported": summary }));
    }
    print(format_args!(
        "Imported {}. Any profile before it is kept: see `bonecrown profile replaced`.",
        describe(&summary)
    ))
}

fn list_replaced(data: &GameData, folder: &DataFolder, json: bool) -> anyhow::Result<()> {
    let replaced = folder.read(data, |host| Ok(ProfileFile::replaced(host)?))?;
    if json {
        return print(json!({ "replaced": replaced }));
    }
    if replaced.is_empty() {
        return print("No import has replaced a profile here.");
    }
    print_table((1u32..).zip(&replaced).map(|(number, summary)| {
        let day = Day::at(summary.saved_at);
        vec![number.to_string(), describe(summary), format!("replaced on {day}")]
    }))?;
    print("`bonecrown profile export --replaced NUMBER FILE` writes one out, to import again.")
}

fn describe(ProfileSummary { name, runs, wins, .. }: &ProfileSummary) -> String {
    format!("{name} (runs: {runs}, wins: {wins})")
}
