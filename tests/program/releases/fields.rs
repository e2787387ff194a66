//! What a client can rely on in an answer: its fields and their types, whatever their values.

use std::collections::BTreeSet;

use serde_json::Value;

/// The fields that say which variant an object is.
const TAGS: [&str; 5] = ["type", "kind", "screen", "state", "code"];

/// Each field, like `.view(map).run.hp` and `.view(map).run.hp: number`. A null has no type.
pub(super) fn fields(answer: &Value) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    collect(answer, "", &mut found);
    found
}

fn collect(value: &Value, path: &str, found: &mut BTreeSet<String>) {
    found.insert(path.into());
    let kind = match value {
        Value::Null => return,
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "text",
        Value::Array(items) => {
            items.iter().for_each(|item| collect(item, &format!("{path}[]"), found));
            "list"
        }
        Value::Object(fields) => {
            let tag = TAGS.iter().find_map(|&tag| fields.get(tag)?.as_str());
            let variant = tag.map(|tag| format!("({tag})")).unwrap_or_default();
            for (name, field) in fields {
                collect(field, &format!("{path}{variant}.{name}"), found);
            }
            "object"
        }
    };
    found.insert(format!("{path}: {kind}"));
}

#[track_caller]
pub(super) fn assert_has_every_field(now: &Value, then: &Value, question: &str) {
    let (now_fields, then_fields) = (fields(now), fields(then));
    let lost: Vec<_> = then_fields.difference(&now_fields).take(10).collect();
    assert!(lost.is_empty(), "the answer to {question} lacks {lost:#?} {}", now["error"]);
}

#[test]
fn a_field_that_is_lost_or_changes_its_type_is_noticed_and_a_new_one_is_not() {
    use serde_json::json;
    let then = fields(&json!({ "events": [{ "type": "died", "who": 1 }], "title": null }));
    let is_kept = |now: Value| then.is_subset(&fields(&now));

    assert!(is_kept(json!({ "events": [{ "type": "died", "who": 2, "by": 0 }], "title": "Sir" })));
    assert!(!is_kept(json!({ "events": [{ "type": "died", "who": 1 }] })));
    assert!(!is_kept(json!({ "events": [{ "type": "died", "who": "1" }], "title": null })));
    assert!(!is_kept(json!({ "events": [{ "type": "fell", "who": 1 }], "title": null })));
}
