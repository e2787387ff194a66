//! Carving the player's dice, and giving them materials.

use crate::content::{Side, Source, Trigger};
use crate::language::phrase;
use crate::play::{Engine, Event, Refusal, Situation, entry, require};
use crate::scoring::Cause;
use crate::value::{Amount, DieChange, MOST_FACES_ALIKE, OwnDie};

impl<'a> Situation<'a> {
    pub(crate) fn check_die_change(self, die: usize, change: DieChange) -> Result<(), Refusal> {
        require(die < self.hero.pool_size(), Refusal::NoSuch(phrase("die"), die))?;
        let own = self.hero.dice.get(die);
        match change {
            DieChange::Carve { face, value } => {
                let old = *entry(&own.faces, face, phrase("face"))?;
                require(old != value, Refusal::Futile(phrase("that face already has that value")))?;
                require(own.count_of(value) < MOST_FACES_ALIKE, Refusal::TooManyAlike)?;
                let has_room = own.is_carved(face) || self.hero.carving_room(self.rules) > 0;
                require(has_room, Refusal::CarvingFull)
            }
            DieChange::Material(id) => {
                require(
                    self.rules.materials.contains(id),
                    Refusal::NotInRules(phrase("such material")),
                )?;
                require(
                    own.material != Some(id),
                    Refusal::Futile(phrase("the die is already made of it")),
                )
            }
        }
    }
}

impl Engine<'_> {
    /// A material that is replaced takes its charges with it.
    pub(crate) fn change_die(&mut self, die: usize, change: DieChange) {
        if let DieChange::Material(_) = change {
            self.forget_material(die);
        }
        let changed = self.state.hero.dice.get(die).changed(change);
        self.state.hero.dice.set(die, changed);
        self.emit(|| match change {
            DieChange::Carve { face, value } => Event::DieCarved { die, face, value },
            DieChange::Material(id) => Event::MaterialGained { die, id },
        });
        self.state.rebuild_loadout(self.rules);
        self.fire(Side::Hero, Trigger::DieChanged, &Cause::default());
    }

    /// The die stays in the pool, with its faces.
    pub(crate) fn break_material(&mut self, die: usize, cause: &Cause) {
        let own = self.state.hero.dice.get(die);
        let Some(id) = own.material else {
            return;
        };
        self.forget_material(die);
        self.state.hero.dice.set(die, OwnDie { material: None, ..own });
        self.emit(|| Event::MaterialLost { die, id });
        self.state.rebuild_loadout(self.rules);
        self.fire(Side::Hero, Trigger::MaterialLost, cause);
    }

    pub(crate) fn break_materials_at_random(&mut self, count: usize, cause: &Cause) {
        let mut rng = self.effect_rng();
        for _ in 0..count {
            let with_material = self.state.hero.body.loadout.dice.with_material;
            if let Some(die) = rng.pick(with_material.iter()) {
                self.break_material(die, cause);
            }
        }
    }

    fn forget_material(&mut self, die: usize) {
        let hero = &mut self.state.hero;
        if let Some(source) = hero.dice.get(die).material.map(|id| Source::of_die(id, die)) {
            hero.body.set_stacks(source, Amount::ZERO);
            hero.body.forget_uses_of(source);
        }
    }
}
