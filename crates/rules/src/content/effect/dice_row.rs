//! The player's dice in their order, for effects that tell them apart.

use super::{Count, DieRule, Effect, MaterialFilter, Rule};
use crate::content::{Material, Table};
use crate::value::{DiceSet, Element, Kinds, MAX_DICE, OwnDice, OwnDie};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DiceRow {
    /// Those past the pool are plain, so a die that an effect adds is plain.
    dice: [OwnDie; MAX_DICE],
    pub(crate) carved: DiceSet,
    pub(crate) with_material: DiceSet,
    /// Of two hands that are worth the same, the one that leaves these out is scored.
    pub(crate) best_spare: DiceSet,
    pub(crate) ignores_interference: DiceSet,
    pub(crate) takes_no_hold: DiceSet,
    /// The element that each always rolls.
    pub(crate) elements: [Option<Element>; MAX_DICE],
    /// By material. A die that gathers charges is a kind of its own.
    pub(crate) kinds: Kinds,
}

impl DiceRow {
    pub(crate) const PLAIN: Self = Self {
        dice: [OwnDie::PLAIN; MAX_DICE],
        carved: DiceSet::EMPTY,
        with_material: DiceSet::EMPTY,
        best_spare: DiceSet::EMPTY,
        ignores_interference: DiceSet::EMPTY,
        takes_no_hold: DiceSet::EMPTY,
        elements: [None; MAX_DICE],
        kinds: Kinds::ALL_ALIKE,
    };

    pub(crate) fn new(materials: &Table<Material>, own: &OwnDice, pool_size: usize) -> Self {
        let mut row = Self::PLAIN;
        for (position, die) in own.iter().take(pool_size) {
            row.dice[position] = *die;
            if die.carved_faces() > 0 {
                row.carved |= DiceSet::one(position);
            }
            if let Some(id) = die.material {
                row.add_material(position, &materials[id]);
            }
        }
        for (_, die) in own.iter().take(pool_size) {
            let alike = die.material.map(|id| row.made_of(MaterialFilter::Named(id)));
            row.kinds = row.kinds.split(alike.unwrap_or_default());
        }
        row
    }

    fn add_material(&mut self, position: usize, material: &Material) {
        let this = DiceSet::one(position);
        self.with_material |= this;
        if material.works_when_spare() {
            self.best_spare |= this;
        }
        for entry in &material.effects {
            match entry.effect {
                Effect::Rule(Rule::ThisDie(rule)) => self.add_rule(position, rule),
                _ if entry.counts(Count::Stacks) => self.kinds = self.kinds.split(this),
                _ => {}
            }
        }
    }

    fn add_rule(&mut self, position: usize, rule: DieRule) {
        match rule {
            DieRule::IgnoresInterference => self.ignores_interference |= DiceSet::one(position),
            DieRule::TakesNoHold => self.takes_no_hold |= DiceSet::one(position),
            DieRule::Element(element) => self.elements[position] = Some(element),
        }
    }

    pub(crate) fn get(&self, position: usize) -> &OwnDie {
        &self.dice[position]
    }

    pub(crate) fn made_of(&self, filter: MaterialFilter) -> DiceSet {
        match filter {
            MaterialFilter::Any => self.with_material,
            MaterialFilter::None => DiceSet::ALL - self.with_material,
            MaterialFilter::Named(id) => {
                self.with_material.iter().filter(|&it| self.dice[it].material == Some(id)).collect()
            }
        }
    }

    /// The dice that always roll an element.
    pub(crate) fn bound(&self) -> DiceSet {
        self.with_material.iter().filter(|&die| self.elements[die].is_some()).collect()
    }

    pub(crate) fn different_materials(&self) -> usize {
        let is_first_of_its_kind = |&position: &usize| {
            self.dice[..position].iter().all(|it| it.material != self.dice[position].material)
        };
        self.with_material.iter().filter(is_first_of_its_kind).count()
    }

    pub(crate) fn carved_faces(&self) -> usize {
        self.carved.iter().map(|position| self.dice[position].carved_faces()).sum()
    }
}
