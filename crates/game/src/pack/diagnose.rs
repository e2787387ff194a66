//! Lists every fault of a pack. The loader stops at the first, so each one that it finds is
//! covered over, and the files are loaded again.

use std::collections::BTreeMap;

use bonecrown_rules::{DataFiles, LoadError};
use serde_json::Value;

use super::merge::{Kind, Merged};
use super::place::{
    Step, as_written, counterpart, each_field, example, shown, steps_of, value_mut,
};
use super::wording::{Problem, did_you_mean};
use super::{MAX_LISTED_FAULTS, Pack, PackFault};

/// `before` is sound, and `after` is that with `pack` applied. Applying it gave `faults`.
pub(super) fn faults(
    pack: &Pack,
    before: &Merged,
    mut after: Merged,
    mut faults: Vec<PackFault>,
    load: impl Fn(&DataFiles) -> Result<(), LoadError>,
) -> Vec<PackFault> {
    // An id that is not defined may well be in a file that could not be read.
    let has_unread_file = faults.iter().any(|it| it.file.contains(".json") && it.place.is_empty());
    // By file, the items that covering has taken out. What their loss causes is no fault.
    let mut dropped: BTreeMap<String, Vec<Vec<Step>>> = BTreeMap::new();
    for _ in 0..=MAX_LISTED_FAULTS {
        let Err(error) = after.files().and_then(|files| load(&files)) else { break };
        let mut file = after.file(&error.file);
        let (steps, problem) = (steps_of(&error.field, &file), Problem::of(&error.problem));

        let place = shown(&as_written(&steps, dropped.entry(error.file.clone()).or_default()));
        let is_caused = has_unread_file && matches!(problem, Problem::Undefined(_))
            || dropped.values().flatten().any(|item| explains(item, &problem, &steps));
        let message = problem.explained() + &hint(&problem, &after);
        let fault = PackFault::new(pack.id(), &format!("data/{}", error.file), &place, message);
        if !is_caused && !faults.contains(&fault) {
            faults.push(fault);
        }

        let (sound, uncovered) = (before.file(&error.file), file.clone());
        if mend(&mut file, &sound, &steps, &problem).is_none() || file == uncovered {
            let item = take_back(&mut file, &sound, &steps);
            dropped.entry(error.file.clone()).or_default().extend(item);
        }
        if file == uncovered {
            break;
        }
        after.changed.insert(error.file, file);
    }
    faults
}

/// Whether the problem at `steps` is only the lack of the `dropped` item.
fn explains(dropped: &[Step], problem: &Problem, steps: &[Step]) -> bool {
    match (dropped.split_last(), problem) {
        (Some((Step::Item { id: Some(id), .. }, _)), Problem::Undefined(missing)) => id == missing,
        (Some((Step::Item { id: None, .. }, list)), Problem::Other(_)) => {
            shown(list) == shown(steps)
        }
        _ => false,
    }
}

fn hint(problem: &Problem, merged: &Merged) -> String {
    let Problem::Undefined(id) = *problem else {
        return String::new();
    };
    if let Some(remover) = merged.last_to(Kind::Removes, id, None) {
        return format!(" The pack {} removes it.", remover.label().name);
    }
    let files: Vec<_> = merged.base.names().map(|name| merged.file(name)).collect();
    let mut ids = Vec::new();
    for file in &files {
        each_field(file, &mut |name, value| ids.extend(value.as_str().filter(|_| name == "id")));
    }
    did_you_mean(id, ids.into_iter().filter(|&other| other != id))
}

/// Puts in what was probably meant, or else what another entry has, so that the rest of the
/// same entry is checked too.
fn mend(file: &mut Value, sound: &Value, steps: &[Step], problem: &Problem) -> Option<()> {
    let lists_entered = steps.iter().filter(|step| matches!(step, Step::Item { .. })).count();
    // Inside a list of effects, another's value would make a different effect.
    let borrowed = |steps: &[Step]| example(sound, steps).filter(|_| lists_entered <= 1).cloned();
    match *problem {
        Problem::UnknownField { name, meant, .. } => {
            let is_at_field = steps.last() == Some(&Step::Field(name.into()));
            let owner = &steps[..steps.len() - usize::from(is_at_field)];
            let fields = value_mut(file, owner).as_object_mut()?;
            let value = fields.remove(name)?;
            if let Some(meant) = meant {
                fields.entry(meant).or_insert(value);
            }
        }
        Problem::Missing(name) => {
            let value = borrowed(&[steps, &[Step::Field(name.into())]].concat())?;
            value_mut(file, steps).as_object_mut()?.insert(name.into(), value);
        }
        Problem::UnknownWord { word, meant: Some(meant), .. } => match value_mut(file, steps) {
            Value::Object(fields) => {
                let value = fields.remove(word)?;
                fields.insert(meant.into(), value);
            }
            other => *other = meant.into(),
        },
        _ => {
            let is_field = matches!(steps.last()?, Step::Field(field) if field != "id");
            let is_plain = !value_mut(file, steps).is_array();
            let was = counterpart(sound, steps).cloned();
            *value_mut(file, steps) = was.or(borrowed(steps)).filter(|_| is_field && is_plain)?;
        }
    }
    Some(())
}

/// Undoes the smallest part around the place that can be undone. Returns the place of an
/// item that it takes out of a list.
fn take_back(file: &mut Value, sound: &Value, steps: &[Step]) -> Option<Vec<Step>> {
    for depth in (1..=steps.len()).rev() {
        let (around, outer) = (&steps[..depth], &steps[..depth - 1]);
        match (counterpart(sound, around), &steps[depth - 1]) {
            (Some(was), _) if was != value_mut(file, around) => {
                *value_mut(file, around) = was.clone();
                return None;
            }
            (None, Step::Item { position, .. }) | (_, Step::Item { position, id: Some(_) }) => {
                value_mut(file, outer).as_array_mut()?.remove(*position);
                return Some(around.to_vec());
            }
            (None, Step::Field(field)) if counterpart(sound, outer).is_some() => {
                value_mut(file, outer).as_object_mut()?.remove(field);
                return None;
            }
            _ => {}
        }
    }
    None
}
