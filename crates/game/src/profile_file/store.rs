//! From a host's records to a file, and back.

use serde::Serialize;

use super::{Contents, FORMAT, ProfileFile, ProfileSummary, RunParts, VERSION};
use crate::profile::{PendingEchoText, Profile};
use crate::ruleset::StoredRuleset;
use crate::storage::{Collection, Host, HostError, Key, Write, records};
use crate::{MAX_ECHO_BYTES, Start, decode_text};

impl ProfileFile {
    /// The profile as last committed. It only reads, so a game may be open. It is checked as an
    /// import would check it, and what fails that is damage.
    pub fn load(host: &impl Host) -> Result<Self, HostError> {
        host.check_whole()?;
        let mut profile = Profile::load(host)?;
        let echo = echo_text(&profile, host);
        // These fields describe the local store, so they are not exported.
        (profile.revision, profile.imports, profile.imported_echo) = (0, 0, None);
        if let Some(throne) = &mut profile.throne {
            throne.unwritten = None;
        }
        let runs = (1..=profile.runs_started).map(|id| RunParts::load(host, id));
        let contents = Contents {
            format: FORMAT.into(),
            version: VERSION,
            exported_ms: host.now_ms(),
            run: records::read(host, Collection::Run, 0)?.flatten(),
            echo,
            hall: records::read_all(host, Collection::Hall, 1..=profile.echoes_kept)?,
            runs: runs.collect::<Result<_, _>>()?,
            rulesets: records::read_all(host, Collection::Rulesets, 0..=u32::MAX)?,
            packs: profile.packs.iter().map(|kept| kept.files(host)).collect::<Result<_, _>>()?,
            profile,
        };
        let damaged = |fault| records::damage(host, format!("the saved records disagree: {fault}"));
        contents.check().map_err(damaged)?;
        Ok(Self(contents))
    }

    /// The profiles that imports have replaced, oldest first. The first has the number 1.
    pub fn replaced(host: &impl Host) -> Result<Vec<ProfileSummary>, HostError> {
        Ok(records::read(host, Collection::Replaced, 0)?.unwrap_or_default())
    }

    /// One of those that [`ProfileFile::replaced`] lists, if there is one of that number.
    pub fn load_replaced(host: &impl Host, number: u32) -> Result<Option<Self>, HostError> {
        if number == 0 {
            return Ok(None);
        }
        Ok(records::read(host, Collection::Replaced, number)?.map(Self))
    }

    /// Every record that `host` is to hold once this has taken the place of `current`.
    pub(crate) fn writes(
        &self,
        host: &impl Host,
        current: &Profile,
    ) -> Result<Vec<Write>, HostError> {
        let Contents { profile, run, echo, hall, runs, rulesets, packs, .. } = &self.0;
        let profile = Profile {
            revision: current.revision + 1,
            imports: current.imports + 1,
            imported_echo: Some(PendingEchoText { text: echo.clone() }),
            ..profile.clone()
        };
        let mut writes = keep_replaced(host, current)?;
        writes.extend(hall.iter().map(|it| records::write(Collection::Hall.key(it.id), it)));
        writes.extend(rulesets.iter().map(StoredRuleset::write));
        for (kept, files) in profile.packs.iter().zip(packs) {
            writes.push(records::write(Collection::Packs.key(kept.number), files));
        }
        for (id, parts) in (1..).zip(runs) {
            parts.write(id, &mut writes);
        }
        writes.push(records::write(Collection::Profile.key(0), &profile));
        writes.push(records::write(Collection::Run.key(0), run));
        Ok(writes)
    }
}

/// The text of `echo_save.json` or, if it is unreadable, of the echo last seen in it.
fn echo_text(profile: &Profile, host: &impl Host) -> Option<String> {
    let bytes = profile.echo_bytes(host).transpose()?.ok();
    let text = bytes.as_deref().filter(|it| it.len() <= MAX_ECHO_BYTES).map(decode_text);
    let text = text.and_then(Result::ok).map(String::from);
    text.or_else(|| Some(profile.throne.as_ref()?.file.to_json()))
}

/// The writes that keep the profiles replaced so far, and the current one unless it is unused.
fn keep_replaced(host: &impl Host, current: &Profile) -> Result<Vec<Write>, HostError> {
    let key = |number| Collection::Replaced.key(number);
    let earlier = (1..).zip(host.read(Collection::Replaced, 1..=u32::MAX)?);
    let mut writes: Vec<_> =
        earlier.map(|(number, body)| Write { key: key(number), body }).collect();
    let mut list = ProfileFile::replaced(host)?;
    if current.revision > 0 {
        let file = ProfileFile::load(host)?;
        list.push(file.summary());
        writes.push(records::write(key(list.len() as u32), &file.0));
    }
    writes.push(records::write(key(0), &list));
    Ok(writes)
}

impl RunParts {
    fn load(host: &impl Host, id: u32) -> Result<Self, HostError> {
        Ok(Self {
            start: Start::load(host, id)?,
            record: records::read(host, Collection::History, id)?,
            leaderboard: records::read(host, Collection::Leaderboard, id)?,
            receipt: records::read(host, Collection::Receipts, id)?,
            floors: records::read_all(host, Collection::Floors, id..=id)?,
            checks: records::read_all(host, Collection::Checks, id..=id)?,
            commands: records::read_all(host, Collection::Commands, id..=id)?,
        })
    }

    fn write(&self, id: u32, writes: &mut Vec<Write>) {
        writes.push(records::write(Collection::Setups.key(id), &self.start));
        writes.extend(single(Collection::History.key(id), self.record.as_ref()));
        writes.extend(single(Collection::Leaderboard.key(id), self.leaderboard.as_ref()));
        writes.extend(single(Collection::Receipts.key(id), self.receipt.as_ref()));
        writes.extend(in_order(Collection::Floors.key(id), &self.floors));
        writes.extend(in_order(Collection::Checks.key(id), &self.checks));
        writes.extend(in_order(Collection::Commands.key(id), &self.commands));
    }
}

fn single(key: Key, item: Option<&impl Serialize>) -> Option<Write> {
    item.map(|item| records::write(key, item))
}

fn in_order(key: Key, items: &[impl Serialize]) -> impl Iterator<Item = Write> {
    (1..).zip(items).map(move |(sequence, item)| records::write(Key { sequence, ..key }, item))
}
