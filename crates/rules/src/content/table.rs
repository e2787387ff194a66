use std::ops::Index;

use rustc_hash::FxHashMap;

use super::Modifier;
use crate::value::Id;

pub trait Keyed {
    fn id(&self) -> Id;
}

macro_rules! keyed {
    ($($content:ty),*) => {$(
        impl Keyed for $content {
            fn id(&self) -> Id {
                self.id
            }
        }
    )*};
}

keyed!(
    super::Archetype,
    super::Boon,
    super::Challenge,
    super::Combo,
    super::Difficulty,
    super::Consumable,
    super::Encounter,
    super::EnemyDef,
    super::EventDef,
    super::Material,
    super::Relic,
    super::Skill,
    Modifier
);

/// One kind of content, in the order of its file.
#[derive(Debug)]
pub struct Table<T> {
    entries: Vec<T>,
    /// Only ever looked up, so its order cannot reach a result.
    positions: FxHashMap<Id, usize>,
}

impl<T: Keyed> Table<T> {
    /// The position of the first entry that repeats an id is the error.
    pub(super) fn new(entries: Vec<T>) -> Result<Self, (usize, Id)> {
        let mut positions = FxHashMap::default();
        for (position, entry) in entries.iter().enumerate() {
            if positions.insert(entry.id(), position).is_some() {
                return Err((position, entry.id()));
            }
        }
        Ok(Self { entries, positions })
    }
}

impl<T> Table<T> {
    pub fn get(&self, id: Id) -> Option<&T> {
        self.positions.get(&id).map(|&position| &self.entries[position])
    }

    /// For ids that a run holds, which are checked when it starts or resumes.
    pub(crate) fn position(&self, id: Id) -> usize {
        *self.positions.get(&id).unwrap_or_else(|| panic!("`{id}` is not in these rules"))
    }

    pub(crate) fn at(&self, position: usize) -> &T {
        &self.entries[position]
    }

    pub fn contains(&self, id: Id) -> bool {
        self.positions.contains_key(&id)
    }

    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.entries.iter()
    }
}

/// Panics for an id that is not there.
impl<T> Index<Id> for Table<T> {
    type Output = T;

    fn index(&self, id: Id) -> &T {
        &self.entries[self.position(id)]
    }
}

impl<'a, T> IntoIterator for &'a Table<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
