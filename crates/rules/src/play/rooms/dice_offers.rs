//! Carvings and materials on offer. Wherever one comes from, it waits as an upgrade.

use crate::content::Material;
use crate::language::phrase;
use crate::play::{Engine, Refusal, Situation, require};
use crate::state::{Carving, Upgrade};
use crate::value::{DieChange, Face, Id, Rng};

impl<'a> Situation<'a> {
    /// Refuses a carving or a material that no die can take.
    pub(crate) fn check_some_die_takes(self, upgrade: Upgrade) -> Result<(), Refusal> {
        let takes = |die| match upgrade {
            Upgrade::Carving(Carving { value, .. }) => (0..Face::ALL.len())
                .any(|face| self.check_die_change(die, DieChange::Carve { face, value }).is_ok()),
            Upgrade::Material(id) => self.hero.dice.get(die).material != Some(id),
            _ => false,
        };
        let is_taken = (0..self.hero.pool_size()).any(takes);
        require(is_taken, Refusal::Futile(phrase("none of your dice can take it")))
    }

    /// One for each value that a die can take.
    pub(crate) fn carvings(self, faces: u8) -> impl Iterator<Item = Carving> + Clone {
        let carvings = Face::ALL.into_iter().map(move |value| Carving { value, faces });
        carvings.filter(move |&it| self.check_some_die_takes(Upgrade::Carving(it)).is_ok())
    }

    /// A value is likelier the more faces show it, so that a plan can be followed. None is
    /// drawn at the cap.
    pub(crate) fn draw_carving(self, rng: &mut Rng) -> Option<Carving> {
        let faces = self.rules.game.dice.as_ref()?.carving_faces.get();
        if self.hero.carving_room(self.rules) == 0 {
            return None;
        }
        let weight = |value| {
            let showing: usize = self.hero.pool().map(|die| die.count_of(value)).sum();
            (1 + showing * showing) as u32
        };
        rng.weighted(self.carvings(faces).map(|it| (it, weight(it.value))))
    }

    pub(crate) fn draw_material(self, rng: &mut Rng, besides: &[Upgrade]) -> Option<Id> {
        let weights = self.rules.game.dice.as_ref()?.material_weights;
        let is_open = |material: &&Material| {
            let upgrade = Upgrade::Material(material.id);
            self.premise.has_unlocked(material.unlocked_by)
                && !besides.contains(&upgrade)
                && self.check_some_die_takes(upgrade).is_ok()
        };
        let open = self.rules.materials.iter().filter(is_open);
        let weighed: Vec<_> = open.map(|it| (it.id, weights.of(it.rarity))).collect();
        rng.weighted(weighed.iter().copied())
    }

    pub(crate) fn check_rest_carving(self) -> Result<(), Refusal> {
        let faces = self.rest_faces().ok_or(Refusal::NotInRules(phrase("carving")))?;
        require(self.carvings(faces).next().is_some(), Refusal::CarvingFull)
    }

    /// How many faces a rest site carves.
    pub(crate) fn rest_faces(self) -> Option<u8> {
        Some(self.rules.game.dice.as_ref()?.rest_faces.get())
    }
}

/// What `take_upgrade` asks of a die, if the upgrade changes one.
pub(crate) fn die_change(
    upgrade: Upgrade,
    die: Option<usize>,
    face: Option<usize>,
) -> Result<Option<(usize, DieChange)>, Refusal> {
    let is_carving = matches!(upgrade, Upgrade::Carving(_));
    require(die.is_none() || upgrade.changes_a_die(), Refusal::Unwanted("die"))?;
    require(die.is_some() || !upgrade.changes_a_die(), Refusal::Missing("die"))?;
    require(face.is_none() || is_carving, Refusal::Unwanted("face"))?;
    let change = match upgrade {
        Upgrade::Carving(Carving { value, .. }) => {
            DieChange::Carve { face: face.ok_or(Refusal::Missing("face"))?, value }
        }
        Upgrade::Material(id) => DieChange::Material(id),
        _ => return Ok(None),
    };
    Ok(die.map(|die| (die, change)))
}

impl Engine<'_> {
    /// With no value, the player chooses one.
    pub(crate) fn offer_carving(&mut self, value: Option<Face>, faces: u8) {
        let is_wanted = |it: &Carving| faces > 0 && value.is_none_or(|value| value == it.value);
        let choice = self.now().carvings(faces).filter(is_wanted).map(Upgrade::Carving).collect();
        self.state.loot.add_upgrades(choice);
    }

    pub(crate) fn offer_material(&mut self, id: Id) {
        if self.now().check_some_die_takes(Upgrade::Material(id)).is_ok() {
            self.state.loot.add_upgrades(vec![Upgrade::Material(id)]);
        }
    }

    pub(crate) fn offer_random_materials(&mut self, count: usize) {
        let (mut rng, mut choice) = (self.effect_rng(), Vec::new());
        for _ in 0..count {
            choice.extend(self.now().draw_material(&mut rng, &choice).map(Upgrade::Material));
        }
        self.state.loot.add_upgrades(choice);
    }
}
