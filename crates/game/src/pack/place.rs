//! Follows the place that a load error names into a data file's JSON.

use serde_json::Value;

/// One step into a file. An item of a list that has an id is known by it, wherever it stands.
#[derive(Clone, PartialEq)]
pub(super) enum Step {
    Field(String),
    Item { position: usize, id: Option<String> },
}

/// As far as `written`, such as `entries[3].effects[0].do` or `my_relic.effects`, leads in `file`.
pub(super) fn steps_of(written: &str, file: &Value) -> Vec<Step> {
    let mut words: Vec<_> = written.split(['.', '[', ']']).filter(|it| !it.is_empty()).collect();
    if file["entries"].is_array() && words.first() != Some(&"entries") {
        words.insert(0, "entries");
    }
    let (mut steps, mut here) = (Vec::new(), file);
    for word in words {
        let Some((step, next)) = step_into(here, word) else { break };
        steps.push(step);
        here = next;
    }
    steps
}

fn step_into<'a>(value: &'a Value, word: &str) -> Option<(Step, &'a Value)> {
    let Value::Array(items) = value else {
        return Some((Step::Field(word.into()), value.get(word)?));
    };
    let position = word.parse().ok().or_else(|| items.iter().position(|it| it["id"] == word))?;
    let item = items.get(position)?;
    Some((Step::Item { position, id: item["id"].as_str().map(String::from) }, item))
}

/// As a modder would find it: `my_relic.effects[0].do`.
pub(super) fn shown(steps: &[Step]) -> String {
    let written = steps.iter().map(|step| match step {
        Step::Field(field) if field == "entries" => String::new(),
        Step::Field(name) | Step::Item { id: Some(name), .. } => format!(".{name}"),
        Step::Item { position, .. } => format!("[{position}]"),
    });
    written.collect::<String>().trim_start_matches('.').into()
}

/// Where `steps` led before the `dropped` items were taken out of their lists, in that order.
pub(super) fn as_written(steps: &[Step], dropped: &[Vec<Step>]) -> Vec<Step> {
    let mut steps = steps.to_vec();
    for item in dropped.iter().rev() {
        let Some((Step::Item { position: gap, .. }, list)) = item.split_last() else { continue };
        let is_in_list = steps.get(..list.len()).is_some_and(|it| shown(it) == shown(list));
        if let Some(Step::Item { position, .. }) = steps.get_mut(list.len())
            && is_in_list
            && *position >= *gap
        {
            *position += 1;
        }
    }
    steps
}

/// For steps that [`steps_of`] found in this same file.
pub(super) fn value_mut<'a>(file: &'a mut Value, steps: &[Step]) -> &'a mut Value {
    steps.iter().fold(file, |value, step| match step {
        Step::Field(field) => &mut value[field],
        Step::Item { position, .. } => &mut value[position],
    })
}

/// What another version of the file has there.
pub(super) fn counterpart<'a>(other: &'a Value, steps: &[Step]) -> Option<&'a Value> {
    steps.iter().try_fold(other, |value, step| match step {
        Step::Field(field) => value.get(field),
        Step::Item { id: Some(id), .. } => value.as_array()?.iter().find(|it| it["id"] == *id),
        Step::Item { position, .. } => value.get(position),
    })
}

/// What any entry of a sound file has in a place of that kind.
pub(super) fn example<'a>(sound: &'a Value, steps: &[Step]) -> Option<&'a Value> {
    match steps.split_first() {
        None => Some(sound),
        Some((Step::Field(field), rest)) => example(sound.get(field)?, rest),
        Some((Step::Item { .. }, rest)) => {
            sound.as_array()?.iter().find_map(|item| example(item, rest))
        }
    }
}

/// Calls `visit` with each field of each object inside `value`.
pub(super) fn each_field<'a>(value: &'a Value, visit: &mut dyn FnMut(&'a str, &'a Value)) {
    for (name, field) in value.as_object().into_iter().flatten() {
        visit(name, field);
        each_field(field, visit);
    }
    value.as_array().into_iter().flatten().for_each(|item| each_field(item, visit));
}
