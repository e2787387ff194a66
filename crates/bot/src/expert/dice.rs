//! Which die takes a carving or a material, and what that is worth on the scale of
//! `sparring::strength`. One face is too small a change for bouts to show, so carving goes by the
//! odds.

use bonecrown_rules::{
    Carving, Command, DieChange, Face, Id, MAX_DICE, MOST_FACES_ALIKE, OwnDie, Run, Upgrade,
};

use super::sparring::{TRIAL_BOUTS, WORTH_A_SWAP};
use super::worth::share_left;
use super::{Expert, best};

/// A stronger hand also ends fights sooner, and each carving makes the next one worth more.
const CARVING_WEIGHT: f64 = 1.6;
/// Of a die that can still take a material without losing one, with a whole Cycle left.
const BARE_DIE_WORTH: f64 = 0.02;
/// Of room for one more carved face, with a whole Cycle left in which to fill it better.
const CARVING_ROOM_WORTH: f64 = 0.015;
/// Of a step toward a recipe: more than nearly any upgrade, and less than staying alive.
const RECIPE_WORTH: f64 = 0.15;

type FaceWorths = [[f64; 6]; MAX_DICE];

impl Expert {
    /// The best way to take the upgrade, if it changes a die.
    pub(super) fn placed(&mut self, run: &Run, choice: usize) -> Option<Command> {
        let (die, face) = match run.loot().upgrades[choice] {
            Upgrade::Carving(carving) => {
                let worths = run.face_worths(&mut self.carving_payoffs);
                let pool: Vec<_> = run.hero().pool().collect();
                let ((die, face), _) = self.best_face(run, &pool, carving, &worths)?;
                (die, Some(face))
            }
            Upgrade::Material(id) => (self.best_die(run, run.act(), id)?, None),
            _ => return None,
        };
        Some(Command::TakeUpgrade { choice, die: Some(die), face })
    }

    /// Against the enemies of `act`. Nothing, for an upgrade that changes no die.
    pub(super) fn gain_from(&mut self, run: &Run, act: u8, upgrade: Upgrade, bouts: u32) -> f64 {
        match upgrade {
            Upgrade::Carving(carving) => self.carving_gain(run, carving),
            Upgrade::Material(id) => {
                let die = self.best_die(run, act, id);
                die.map_or(0.0, |die| self.material_gain(run, act, die, id, bouts))
            }
            _ => 0.0,
        }
    }

    /// Of the carvings and materials that `command` has left waiting.
    pub(super) fn new_dice_worth(
        &mut self,
        before: &Run,
        command: Command,
        after: &Run,
        bouts: u32,
    ) -> f64 {
        let takes_one = matches!(command, Command::TakeUpgrade { .. });
        let earlier = choices(before).count().saturating_sub(takes_one.into());
        let mut worth_of = |choice: &Vec<Upgrade>| {
            let gains =
                choice.iter().map(|&it| (it, self.gain_from(after, before.act(), it, bouts)));
            best(gains).map_or(0.0, |(_, gain)| gain.max(0.0))
        };
        choices(after).skip(earlier).map(&mut worth_of).sum()
    }

    fn carving_gain(&mut self, run: &Run, carving: Carving) -> f64 {
        let worths = run.face_worths(&mut self.carving_payoffs);
        let mut pool: Vec<_> = run.hero().pool().collect();
        let mut gains = Vec::new();
        for _ in 0..carving.faces {
            if let Some(((die, face), gain)) = self.best_face(run, &pool, carving, &worths) {
                pool[die].faces[face] = carving.value;
                gains.push(gain);
            }
        }
        // The first face must be carved, and the others may be passed by.
        gains.iter().enumerate().map(|(at, &gain)| if at > 0 { gain.max(0.0) } else { gain }).sum()
    }

    /// Of equal faces, the one on the die that has been carved least. `pool` is the run's, with
    /// any faces that are to be carved before this one.
    fn best_face(
        &self,
        run: &Run,
        pool: &[OwnDie],
        Carving { value, .. }: Carving,
        worths: &FaceWorths,
    ) -> Option<((usize, usize), f64)> {
        let mut dice: Vec<_> = pool.iter().copied().enumerate().collect();
        dice.retain(|(_, own)| own.count_of(value) < MOST_FACES_ALIKE);
        dice.sort_by_key(|(_, own)| own.carved_faces());
        let carved = |die: OwnDie| die.carved_faces();
        let planned = pool.iter().copied().map(carved).sum::<usize>();
        let added = planned.saturating_sub(run.hero().pool().map(carved).sum());
        let has_room = added < run.hero().carving_room(run.rules());
        let room_worth = if has_room { CARVING_ROOM_WORTH * share_left(run) } else { 0.0 };
        let gain = |die: usize, own: OwnDie, face: usize| {
            let worth = |value: Face| worths[die][usize::from(value.pips()) - 1];
            let gain = CARVING_WEIGHT * (worth(value) - worth(own.faces[face]));
            let cost = if own.is_carved(face) { 0.0 } else { room_worth };
            gain - cost + self.by_recipe(own, DieChange::Carve { face, value })
        };
        best(dice.into_iter().flat_map(|(die, own)| {
            let is_open =
                move |&it: &usize| own.faces[it] != value && (has_room || own.is_carved(it));
            (0..own.faces.len())
                .filter(is_open)
                .map(move |face| ((die, face), gain(die, own, face)))
        }))
    }

    /// Of the dice with no material, the one with most pips or the one with fewest. With none such,
    /// one of the commonest materials makes way, a different one on each floor.
    fn best_die(&mut self, run: &Run, act: u8, id: Id) -> Option<usize> {
        let rarity = |own: &OwnDie| own.material.map(|id| run.rules().materials[id].rarity);
        let mut dice: Vec<_> = run.hero().pool().enumerate().collect();
        dice.retain(|(_, own)| own.material != Some(id));
        let commonest = dice.iter().map(|(_, own)| rarity(own)).min()?;
        dice.retain(|(_, own)| rarity(own) == commonest);
        if commonest.is_some() {
            return Some(dice[usize::from(run.floor()) % dice.len()].0);
        }
        dice.sort_by_key(|(_, own)| own.pips());
        let (&(fewest, low), &(most, high)) = (dice.first()?, dice.last()?);
        if low.pips() == high.pips() {
            return Some(fewest);
        }
        let trial = |die| (die, self.material_gain(run, act, die, id, TRIAL_BOUTS));
        best([most, fewest].into_iter().map(trial)).map(|(die, _)| die)
    }

    fn material_gain(&mut self, run: &Run, act: u8, die: usize, id: Id, bouts: u32) -> f64 {
        let (mut after, change) = (run.rehearse(0), DieChange::Material(id));
        if after.change_die(die, change).is_err() {
            return 0.0;
        }
        let was_bare = run.hero().dice.get(die).material.is_none();
        self.measurements.gain(run, &after, act, bouts)
            - if was_bare { BARE_DIE_WORTH * share_left(run) } else { WORTH_A_SWAP }
            + self.by_recipe(run.hero().dice.get(die), change)
    }

    fn by_recipe(&self, die: OwnDie, change: DieChange) -> f64 {
        match self.recipe.and_then(|recipe| recipe.favours(die, change)) {
            Some(true) => RECIPE_WORTH,
            Some(false) => -1.0,
            None => 0.0,
        }
    }
}

/// The choices of upgrades that wait, in order.
fn choices(run: &Run) -> impl Iterator<Item = &Vec<Upgrade>> {
    let loot = run.loot();
    [&loot.upgrades].into_iter().chain(&loot.later_upgrades).filter(|choice| !choice.is_empty())
}
