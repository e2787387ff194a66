use serde_json::Value;

/// Of a list; none of anything else.
pub(crate) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A later version may add fields, and may raise a `version`.
#[track_caller]
pub(crate) fn assert_keeps(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            for (key, then) in fields.iter().filter(|(key, _)| *key != "version") {
                assert_keeps(&now[key], then, &format!("{place}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) => {
            assert_eq!(now.len(), then.len(), "the length of {place}");
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_keeps(now, then, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}
