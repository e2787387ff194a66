//! Writes `api.rs`, a program that uses every public item of a release with its exact types. It
//! compiles for as long as none of them breaks.

mod syntax;

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::Archive;
use crate::support::items;
use syntax::{Syntax, variant_of};

const CRATES: [&str; 6] = ["assets", "board", "bot", "game", "lab", "rules"];
const HEADER: &str = "//! Every public item of the release, in use. Generated: never edit it.
#![allow(dead_code, deprecated, unreachable_patterns, unused_parens, unused_variables, clippy::all)]
";
/// Traits of other crates are left out, as are these unstable ones.
const TRAIT_CRATES: [&str; 3] = ["std::", "serde::", "bonecrown_"];
const UNSTABLE_TRAITS: [&str; 4] = ["Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"];

pub(super) fn record(archive: &Archive, checkout: &Path) {
    let mut program = HEADER.to_owned();
    for name in CRATES {
        let docs = document(checkout, name);
        let mut user = User { syntax: Syntax(&docs), lines: Vec::new() };
        user.use_crate();
        writeln!(program, "\nmod {name} {{").unwrap();
        for (number, line) in user.lines.iter().enumerate() {
            writeln!(program, "    {}", line.replace("$name", &format!("use_{number}"))).unwrap();
        }
        program += "}\n";
    }
    fs::write(archive.path("api.rs"), program).unwrap();
}

fn document(checkout: &Path, name: &str) -> Value {
    let mut rustdoc = Command::new("cargo");
    rustdoc.args(["rustdoc", "--locked", "--lib", "--package", &format!("bonecrown-{name}")]);
    rustdoc.args(["--", "-Z", "unstable-options", "--output-format", "json"]);
    assert!(rustdoc.current_dir(checkout).env("RUSTC_BOOTSTRAP", "1").status().unwrap().success());
    let json = fs::read(checkout.join(format!("target/doc/bonecrown_{name}.json"))).unwrap();
    serde_json::from_slice(&json).unwrap()
}

/// Each line is an item, with `$name` where it needs a name of its own.
struct User<'a> {
    syntax: Syntax<'a>,
    lines: Vec<String>,
}

impl<'a> User<'a> {
    fn item(&self, id: &Value) -> &'a Value {
        &self.syntax.0["index"][id.to_string()]
    }

    fn listed(&self, ids: &Value) -> Vec<&'a Value> {
        items(ids).iter().map(|id| self.item(id)).collect()
    }

    /// The crates export everything from their roots.
    fn use_crate(&mut self) {
        let root = self.item(&self.syntax.0["root"]);
        for id in items(&root["inner"]["module"]["items"]) {
            let exported = self.item(id)["inner"]["use"].get("id").unwrap_or(id);
            let (item, path) = (self.item(exported), self.syntax.path_of(exported));
            match variant_of(&item["inner"]) {
                ("function", function) => self.call(&path, function, &Value::Null),
                ("constant", constant) => self.read_constant(&path, &constant["type"]),
                ("struct", shape) => self.use_struct(&path, item, shape),
                ("enum", shape) => self.use_enum(&path, item, shape),
                ("type_alias", alias) => {
                    let kind = self.syntax.kind(&alias["type"]);
                    self.lines.push(format!("fn $name(it: {path}) -> {kind} {{ it }}"));
                }
                ("trait", shape) => self.implement(&path, shape),
                (kind, _) => panic!("{path} is a {kind}, which cannot be pinned yet"),
            }
        }
    }

    fn read_constant(&mut self, path: &str, kind: &Value) {
        self.lines.push(format!("const _: {} = {path};", self.syntax.kind(kind)));
    }

    /// A function with the same signature, which passes its arguments on.
    fn call(&mut self, path: &str, function: &Value, owner: &Value) {
        let count = items(&function["sig"]["inputs"]).len();
        let arguments: Vec<_> = (0..count).map(|index| format!("a{index}")).collect();
        let wait = if function["header"]["is_async"] == true { ".await" } else { "" };
        let signature = self.syntax.free_signature(function, owner);
        self.lines.push(format!("{signature} {{ {path}({}){wait} }}", arguments.join(", ")));
    }

    fn use_struct(&mut self, path: &str, item: &Value, shape: &Value) {
        let generics = self.syntax.parameter_names(&shape["generics"]);
        let (fields, is_whole) = self.fields(&shape["kind"]);
        for (name, kind) in &fields {
            let signature = format!("fn $name{generics}(it: {path}{generics}) -> {kind}");
            self.lines.push(format!("{signature} {{ it.{name} }}"));
        }
        if is_whole && is_exhaustive(item) {
            self.construct(path, &generics, &fields);
        }
        self.use_impls(&shape["impls"]);
    }

    fn use_enum(&mut self, path: &str, item: &Value, shape: &Value) {
        let generics = self.syntax.parameter_names(&shape["generics"]);
        let mut arms = Vec::new();
        for variant in self.listed(&shape["variants"]) {
            let name = format!("{path}::{}", variant["name"].as_str().unwrap());
            let (fields, _) = self.fields(&variant["inner"]["variant"]["kind"]);
            if is_exhaustive(variant) {
                self.construct(&name, &generics, &fields);
            }
            arms.push(format!("{name} {{ .. }}"));
        }
        if !is_exhaustive(item) {
            arms.push("_".into());
        }
        self.lines.push(format!("fn $name(it: {path}) {{ let ({}) = it; }}", arms.join(" | ")));
        self.use_impls(&shape["impls"]);
    }

    /// The public fields with their types, and whether there is no other.
    fn fields(&self, kind: &Value) -> (Vec<(String, String)>, bool) {
        let (ids, is_whole) = match variant_of(kind) {
            ("tuple", ids) => (items(ids), !items(ids).contains(&Value::Null)),
            (_, Value::Null) => (&[][..], true),
            (_, named) => (items(&named["fields"]), named["has_stripped_fields"] == false),
        };
        let field = |id: &Value| {
            let field = self.item(id);
            let kind = self.syntax.kind(&field["inner"]["struct_field"]);
            (field["name"].as_str().unwrap().to_owned(), kind)
        };
        (ids.iter().filter(|id| !id.is_null()).map(field).collect(), is_whole)
    }

    fn construct(&mut self, path: &str, generics: &str, fields: &[(String, String)]) {
        let numbered = || fields.iter().enumerate();
        let inputs: Vec<_> = numbered().map(|(at, (_, kind))| format!("a{at}: {kind}")).collect();
        let values: Vec<_> = numbered().map(|(at, (name, _))| format!("{name}: a{at}")).collect();
        let (inputs, values) = (inputs.join(", "), values.join(", "));
        self.lines
            .push(format!("fn $name{generics}({inputs}) {{ let _ = {path} {{ {values} }}; }}"));
    }

    fn use_impls(&mut self, ids: &Value) {
        let mut plain_bounds: Vec<(String, Vec<String>)> = Vec::new();
        for block in self.listed(ids).into_iter().map(|it| &it["inner"]["impl"]) {
            let owner = self.syntax.kind(&block["for"]);
            if block["trait"].is_null() {
                self.use_members(&owner, block);
            } else if let Some(bound) = self.pinned_trait(block) {
                let (generics, clauses) = self.syntax.generics(&[&block["generics"]], None);
                let head = format!("fn $name{generics}(it: {owner}) -> BOUNDS{clauses}");
                match plain_bounds.iter_mut().find(|(other, _)| *other == head) {
                    Some((_, bounds)) => bounds.push(bound),
                    None => plain_bounds.push((head, vec![bound])),
                }
            }
        }
        for (head, bounds) in plain_bounds {
            let head = head.replace("BOUNDS", &format!("impl {}", bounds.join(" + ")));
            self.lines.push(format!("{head} {{ it }}"));
        }
    }

    fn pinned_trait(&self, block: &Value) -> Option<String> {
        let path = self.syntax.path_of(&block["trait"]["id"]);
        let is_own = block["blanket_impl"].is_null() && block["is_negative"] == false;
        let is_stable = !UNSTABLE_TRAITS.iter().any(|name| path.ends_with(name));
        let is_pinned = is_own && is_stable && TRAIT_CRATES.iter().any(|it| path.starts_with(it));
        let owner = self.syntax.kind(&block["for"]);
        is_pinned.then(|| {
            self.syntax.named(&block["trait"]).replace("Self", &owner).replace("&'_ ", "&'static ")
        })
    }

    fn use_members(&mut self, owner: &str, block: &Value) {
        for member in self.listed(&block["items"]) {
            let path = format!("<{owner}>::{}", member["name"].as_str().unwrap());
            match variant_of(&member["inner"]) {
                ("function", function) => self.call(&path, function, &block["generics"]),
                (_, constant) => self.read_constant(&path, &constant["type"]),
            }
            let line = self.lines.last_mut().unwrap();
            *line = line.replace("Self", owner);
        }
    }

    /// Once with only the methods that it must have, and once with all of them.
    fn implement(&mut self, path: &str, shape: &Value) {
        for with_defaults in [false, true] {
            let methods = self.listed(&shape["items"]).into_iter();
            let methods = methods
                .filter(|it| with_defaults || it["inner"]["function"]["has_body"] == false)
                .map(|it| format!("{} {{ unreachable!() }}", self.syntax.method_signature(it)));
            let methods = methods.collect::<Vec<_>>().join(" ");
            self.lines
                .push(format!("fn $name() {{ struct It; impl {path} for It {{ {methods} }} }}"));
        }
    }
}

fn is_exhaustive(item: &Value) -> bool {
    !items(&item["attrs"]).contains(&"non_exhaustive".into())
}
