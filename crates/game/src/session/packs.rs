//! Imports, orders, switches and removes the profile's packs. A change that would not load is
//! refused, so those that are on always work together.

use bonecrown_rules::text;

use super::Session;
use crate::GameData;
use crate::failure::Failure;
use crate::pack::{MAX_PACKS, Pack, Pictures};
use crate::profile::{KeptPack, PackFiles};
use crate::storage::{Collection, Host, HostError};

impl<H: Host> Session<H> {
    /// Switches it on, last. One with the id of a kept pack takes that pack's place instead.
    pub(crate) fn import_pack(&mut self, zip: &[u8]) -> Result<(), Failure> {
        let pack = Pack::from_zip(zip)?;
        if self.is_given(pack.id()) {
            return Err(Failure::illegal(text!("refusal-pack-given")));
        }
        let mut kept = self.profile.packs.clone();
        let position = self.position_of(pack.id()).unwrap_or(kept.len());
        if position == MAX_PACKS {
            return Err(Failure::illegal(text!("refusal-packs-full", most = MAX_PACKS)));
        }
        if position == kept.len() {
            let number = (1..).find(|&free| kept.iter().all(|it| it.number != free)).unwrap_or(1);
            kept.push(KeptPack { id: pack.id().into(), number, is_on: true });
        }
        kept[position].is_on = true;
        let key = Collection::Packs.key(kept[position].number);
        self.set_packs(kept, Some(&pack))?;
        self.pending.write(key, pack.files());
        Ok(())
    }

    pub(crate) fn switch_pack(&mut self, id: &str, on: bool) -> Result<(), Failure> {
        let mut kept = self.profile.packs.clone();
        kept[self.position_of(id)?].is_on = on;
        self.set_packs(kept, None)
    }

    pub(crate) fn move_pack(&mut self, id: &str, to: usize) -> Result<(), Failure> {
        let mut kept = self.profile.packs.clone();
        let moved = kept.remove(self.position_of(id)?);
        if to > kept.len() {
            return Err(Failure::illegal(text!("refusal-pack-position", last = kept.len())));
        }
        kept.insert(to, moved);
        self.set_packs(kept, None)
    }

    pub(crate) fn remove_pack(&mut self, id: &str) -> Result<(), Failure> {
        let mut kept = self.profile.packs.clone();
        let removed = kept.remove(self.position_of(id)?);
        self.set_packs(kept, None)?;
        self.pending.write(Collection::Packs.key(removed.number), &PackFiles::new());
        Ok(())
    }

    /// Makes `data` follow the profile. If a later game's rules, or a `--pack`, clash with some of
    /// its packs, the game still opens, without those.
    pub(super) fn restore_packs(&mut self) {
        if let Ok(data) = self.data_with(&self.profile.packs, None) {
            self.data = data;
            return;
        }
        self.data = self.given_data.clone();
        for position in 0..self.profile.packs.len() {
            match self.data_with(&self.profile.packs[..=position], None) {
                Ok(data) => self.data = data,
                Err(failure) => {
                    let kept = &mut self.profile.packs[position];
                    kept.is_on = false;
                    let (pack, cause) = (kept.id.clone(), failure.message);
                    self.notices.add(text!("notice-pack-off", pack, cause));
                }
            }
        }
    }

    /// Of the packs that are kept but off, for the runs that were played with them.
    pub(crate) fn idle_pictures(&self) -> Result<Pictures, HostError> {
        let mut pictures = Pictures::new();
        for kept in self.profile.packs.iter().filter(|kept| !kept.is_on) {
            pictures.extend(kept.load(&self.host)?.pictures());
        }
        Ok(pictures)
    }

    /// Whether the game was started with a pack of this id, which then stands for the profile's.
    pub(crate) fn is_given(&self, id: &str) -> bool {
        self.given_data.packs().iter().any(|given| given.id == id)
    }

    fn position_of(&self, id: &str) -> Result<usize, Failure> {
        let position = self.profile.packs.iter().position(|kept| kept.id == id);
        position.ok_or_else(|| Failure::illegal(text!("refusal-pack-unknown")))
    }

    /// `arriving` is one that is not stored yet.
    fn set_packs(&mut self, kept: Vec<KeptPack>, arriving: Option<&Pack>) -> Result<(), Failure> {
        self.data = self.data_with(&kept, arriving)?;
        self.profile.packs = kept;
        self.profile.pack_changes = self.profile.pack_changes.wrapping_add(1);
        // A pack may bring deeds. A damaged record is tried again at the next start.
        drop(self.count_past_runs());
        Ok(())
    }

    fn data_with(&self, kept: &[KeptPack], arriving: Option<&Pack>) -> Result<GameData, Failure> {
        let load = |kept: &KeptPack| match arriving.filter(|pack| pack.id() == kept.id) {
            Some(pack) => Ok(pack.clone()),
            None => kept.load(&self.host),
        };
        let on = kept.iter().filter(|kept| kept.is_on && !self.is_given(&kept.id));
        let packs: Vec<_> = on.map(load).collect::<Result<_, _>>()?;
        Ok(self.given_data.with_packs(&packs)?)
    }
}
