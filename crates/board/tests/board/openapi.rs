use bonecrown_testkit::Answer;

use crate::support::*;

on_both_databases!(every_route_answers_as_it_is_described);

/// The part of JSON Schema that the description uses. A field that it leaves out is a fault too.
fn fits(api: &Value, schema: &Value, value: &Value) -> bool {
    if let Some(reference) = schema["$ref"].as_str() {
        return fits(api, api.pointer(&reference[1..]).unwrap(), value);
    }
    if let Some(choices) = schema["anyOf"].as_array() {
        return choices.iter().any(|choice| fits(api, choice, value));
    }
    let lists = |field: &str, item: &Value| {
        schema[field] == *item || schema[field].as_array().is_some_and(|all| all.contains(item))
    };
    let is_a = |kind: &str| lists("type", &json!(kind));
    match value {
        Value::Null => is_a("null"),
        Value::Bool(_) => is_a("boolean"),
        Value::Number(number) => is_a("integer") && number.is_u64(),
        Value::String(_) => is_a("string") && (schema["enum"].is_null() || lists("enum", value)),
        Value::Array(items) => {
            is_a("array") && items.iter().all(|item| fits(api, &schema["items"], item))
        }
        Value::Object(_) if schema["additionalProperties"] == true => is_a("object"),
        Value::Object(fields) => {
            let mut required = schema["required"].as_array().into_iter().flatten();
            required.all(|name| fields.contains_key(name.as_str().unwrap()))
                && fields.iter().all(|(name, field)| fits(api, &schema["properties"][name], field))
        }
    }
}

#[track_caller]
fn assert_described(api: &Value, operation: &Value, answer: &Answer) {
    let response = &operation["responses"][answer.status.to_string()];
    let schema = &response["content"][answer.header("content-type")]["schema"];
    let body: Value = serde_json::from_slice(&answer.body).unwrap();
    assert!(
        fits(api, schema, &body),
        "{} gave {}: {body}",
        operation["operationId"],
        answer.status
    );
    if let Some(code) = body["error"]["code"].as_str() {
        assert!(response["description"].as_str().unwrap().contains(code), "{code}");
    }
}

fn every_route_answers_as_it_is_described(storage: &Storage) {
    let board = Board::start(storage);
    let api = board.get("/openapi.json").ok();
    let submit = &api["paths"]["/v1/submissions"]["post"];
    let run = board.run(&ada(), ENDLESS);
    let body = &submit["requestBody"]["content"]["application/json"]["schema"];
    assert!(fits(&api, body, &serde_json::from_str(&run).unwrap()));
    for body in [&run, &run, "", &run.replace("Ada", "Eve"), &board.run(&Player::new(2, "Ada"), 1)]
    {
        assert_described(&api, submit, &board.submit(body));
    }

    let id = board.enter(&ada(), ENDLESS);
    let paths = api["paths"].as_object().unwrap().iter();
    let reads: Vec<_> = paths.filter_map(|(path, item)| Some((path, item.get("get")?))).collect();
    assert_eq!(reads.len(), 9);
    for (template, operation) in reads {
        let path = template.replace("{id}", &id).replace("{player}", &ada().key.player());
        let answer = board.get(&path);
        assert_eq!(answer.status, 200, "{path}");
        assert_described(&api, operation, &answer);

        for parameter in operation["parameters"].as_array().unwrap() {
            let name = parameter["name"].as_str().unwrap();
            let wrong = match parameter["in"].as_str().unwrap() {
                "path" => template.replace(&format!("{{{name}}}"), "wrong"),
                _ => format!("{path}?{name}=Wrong!"),
            };
            let answer = board.get(&wrong);
            assert!(answer.status >= 400 && parameter["schema"].is_object(), "{wrong}");
            assert_described(&api, operation, &answer);
        }
    }
}
