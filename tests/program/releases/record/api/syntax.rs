//! From rustdoc's JSON back to Rust's syntax.

use serde_json::Value;

use crate::support::items;

/// Holds the JSON of one crate.
pub(super) struct Syntax<'a>(pub(super) &'a Value);

/// The name and the contents of an enum's variant.
pub(super) fn variant_of(value: &Value) -> (&str, &Value) {
    match value {
        Value::String(name) => (name, &Value::Null),
        _ => {
            value.as_object().unwrap().iter().map(|(name, it)| (name.as_str(), it)).next().unwrap()
        }
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn joined(list: &Value, separator: &str, write: impl Fn(&Value) -> String) -> String {
    items(list).iter().map(write).collect::<Vec<_>>().join(separator)
}

fn angled(parts: &[String]) -> String {
    if parts.is_empty() { String::new() } else { format!("<{}>", parts.join(", ")) }
}

impl Syntax<'_> {
    /// Rustdoc gives the path of the definition, which may lead through private modules.
    pub(super) fn path_of(&self, id: &Value) -> String {
        let parts: Vec<_> =
            items(&self.0["paths"][id.to_string()]["path"]).iter().map(text).collect();
        let (module, name) = (parts[1], parts[parts.len() - 1]);
        match parts[0] {
            "core" | "alloc" | "std" => format!("std::{module}::{name}"),
            "serde_core" => format!("serde::{module}::{name}"),
            "sqlx_core" => format!("sqlx::{name}"),
            "tokio" => format!("tokio::{module}::{name}"),
            library => format!("{library}::{name}"),
        }
    }

    /// A type.
    pub(super) fn kind(&self, kind: &Value) -> String {
        match variant_of(kind) {
            ("resolved_path", path) => self.named(path),
            ("generic" | "primitive", name) => text(name).into(),
            ("tuple", parts) => format!("({})", joined(parts, "", |it| self.kind(it) + ",")),
            ("slice", item) => format!("[{}]", self.kind(item)),
            ("array", it) => format!("[{}; {}]", self.kind(&it["type"]), text(&it["len"])),
            ("impl_trait", bounds) => format!("impl {}", self.bounds(bounds)),
            ("dyn_trait", it) => {
                format!("(dyn {})", joined(&it["traits"], " + ", |it| self.named(&it["trait"])))
            }
            ("borrowed_ref", it) => {
                let lifetime = it["lifetime"].as_str().unwrap_or("'_");
                let mutable = if it["is_mutable"] == true { "mut " } else { "" };
                format!("&{lifetime} {mutable}{}", self.kind(&it["type"]))
            }
            (other, _) => panic!("a {other} cannot be written yet"),
        }
    }

    /// A path with its arguments.
    pub(super) fn named(&self, path: &Value) -> String {
        let name = self.path_of(&path["id"]);
        if let Some(call) = path["args"].get("parenthesized") {
            let inputs = joined(&call["inputs"], ", ", |it| self.kind(it));
            return format!("{name}({inputs}){}", self.output(&call["output"]));
        }
        let bracketed = &path["args"]["angle_bracketed"];
        let arguments = items(&bracketed["args"]).iter().map(|it| match variant_of(it) {
            ("type", kind) => self.kind(kind),
            (_, lifetime) => text(lifetime).into(),
        });
        let constraints = items(&bracketed["constraints"]).iter().map(|it| {
            format!("{} = {}", text(&it["name"]), self.kind(&it["binding"]["equality"]["type"]))
        });
        name + &angled(&arguments.chain(constraints).collect::<Vec<_>>())
    }

    fn output(&self, kind: &Value) -> String {
        if kind.is_null() { String::new() } else { format!(" -> {}", self.kind(kind)) }
    }

    fn bounds(&self, bounds: &Value) -> String {
        joined(bounds, " + ", |bound| match variant_of(bound) {
            ("trait_bound", it) => self.named(&it["trait"]),
            (_, lifetime) => text(lifetime).into(),
        })
    }

    pub(super) fn parameter_names(&self, generics: &Value) -> String {
        let names = items(&generics["params"]).iter().map(|it| text(&it["name"]).into());
        angled(&names.collect::<Vec<_>>())
    }

    /// The parameters and the `where` clause of all these, after a `lifetime`.
    pub(super) fn generics(&self, all: &[&Value], lifetime: Option<&str>) -> (String, String) {
        let mut parameters: Vec<String> = lifetime.into_iter().map(Into::into).collect();
        let mut clauses = String::new();
        for generics in all {
            for parameter in items(&generics["params"]) {
                let (name, kind) = (text(&parameter["name"]), &parameter["kind"]["type"]);
                if kind["is_synthetic"] != true {
                    parameters.push(format!("{name}: {}", self.bounds(&kind["bounds"])));
                }
            }
            for it in items(&generics["where_predicates"]).iter().map(|it| &it["bound_predicate"]) {
                clauses += &format!(" {}: {},", self.kind(&it["type"]), self.bounds(&it["bounds"]));
            }
        }
        parameters.sort_by_key(|parameter| !parameter.starts_with('\''));
        let clauses = if clauses.is_empty() { clauses } else { format!(" where{clauses}") };
        (angled(&parameters).replace(": ,", ",").replace(": >", ">"), clauses)
    }

    /// Of a function called `$name`, with the arguments `a0`, `a1` and so on. What a method
    /// returns borrows from `self`, which a free function has to spell out.
    pub(super) fn free_signature(&self, function: &Value, owner: &Value) -> String {
        let (mut inputs, mut output) =
            (self.inputs(function), self.output(&function["sig"]["output"]));
        let borrows_self = function["sig"]["inputs"][0][0] == "self" && inputs.contains("a0: &'_");
        if borrows_self {
            inputs = inputs.replacen("'_", "'s", 1);
            output = output.replace("'_", "'s");
        }
        let all = [owner, &function["generics"]];
        let (generics, clauses) = self.generics(&all, borrows_self.then_some("'s"));
        let qualifier = |name: &str| function["header"][format!("is_{name}")] == true;
        let qualifiers: String =
            ["const ", "async "].into_iter().filter(|it| qualifier(it.trim())).collect();
        format!("{qualifiers}fn $name{generics}({inputs}){output}{clauses}")
    }

    pub(super) fn method_signature(&self, method: &Value) -> String {
        let function = &method["inner"]["function"];
        let inputs = self.inputs(function).replacen("a0", "self", 1);
        format!("fn {}({inputs}){}", text(&method["name"]), self.output(&function["sig"]["output"]))
    }

    fn inputs(&self, function: &Value) -> String {
        let inputs = items(&function["sig"]["inputs"]).iter().enumerate();
        let inputs = inputs.map(|(at, input)| format!("a{at}: {}", self.kind(&input[1])));
        inputs.collect::<Vec<_>>().join(", ")
    }
}
