//! The OpenAPI description, made from the routes and their types.

use std::collections::BTreeMap;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::routes::{self, Route};
use crate::api::{ErrorCode, LanguageQuery, ListQuery, Refusal};

/// What `bonecrown replay sign` prints.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "the game reads submissions, and this only describes them")]
struct Submission {
    /// An Ed25519 public key, as 64 hex digits.
    player: String,
    /// Of the name, the title and the replay, as 128 hex digits.
    signature: String,
    #[schemars(length(min = 1, max = bonecrown_game::MAX_NAME_CHARS))]
    name: String,
    /// The id of a cosmetic title.
    title: Option<String>,
    /// What `bonecrown replay export` prints.
    replay: Map<String, Value>,
}

pub(super) fn describe() -> Value {
    let mut settings = SchemaSettings::draft2020_12().for_serialize();
    settings.definitions_path = "/components/schemas".into();
    let mut schemas = settings.into_generator();
    let mut paths = json!({});
    for route in routes::all() {
        let method = if route.is_post { "post" } else { "get" };
        paths[route.path][method] = operation(&route, &mut schemas);
    }
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Bonecrown board",
            "version": env!("CARGO_PKG_VERSION"),
            "description": env!("CARGO_PKG_DESCRIPTION"),
        },
        "paths": paths,
        "components": { "schemas": schemas.take_definitions(true) },
    })
}

fn operation(route: &Route, schemas: &mut SchemaGenerator) -> Value {
    let answer = (route.answer)(schemas);
    let mut operation = json!({
        "operationId": route.name,
        "summary": route.summary,
        "parameters": parameters(route, schemas),
        "responses": { "200": body("Success", &answer) },
    });
    if route.is_post {
        operation["requestBody"] = body("The signed run", &schemas.subschema_for::<Submission>());
        operation["requestBody"]["required"] = json!(true);
        operation["responses"]["200"] = body("The board had it already", &answer);
        operation["responses"]["201"] = body("It is ranked", &answer);
    }

    let mut refusals = BTreeMap::<u16, Vec<String>>::new();
    for code in route.refusals.iter().chain(&[ErrorCode::RateLimited, ErrorCode::Unavailable]) {
        refusals.entry(code.status()).or_default().push(json!(code).to_string());
    }
    for (status, codes) in refusals {
        let description = format!("Refused as {}", codes.join(" or "));
        operation["responses"][status.to_string()] =
            body(&description, &schemas.subschema_for::<Refusal>());
    }
    operation
}

fn parameters(route: &Route, schemas: &mut SchemaGenerator) -> Vec<Value> {
    let in_path =
        route.path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
    let in_path = in_path.map(|name| {
        json!({ "name": name, "in": "path", "required": true, "schema": { "type": "string" } })
    });
    let queries = [ListQuery::json_schema(schemas), LanguageQuery::json_schema(schemas)];
    let in_query = route.query.iter().map(|&name| {
        let field = queries.iter().find_map(|query| query.get("properties")?.get(name));
        let schema = field.expect("a route reads only the fields of a query");
        json!({ "name": name, "in": "query", "description": schema["description"], "schema": schema })
    });
    in_path.chain(in_query).collect()
}

fn body(description: &str, schema: &Schema) -> Value {
    json!({ "description": description, "content": { "application/json": { "schema": schema } } })
}
