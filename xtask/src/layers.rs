//! Checks that the top-level modules of a crate use each other in one direction only.
//!
//! It reads token streams, which see inside macros and are much quicker to build than `syn`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Context, anyhow, ensure};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::shell::root;

struct Crate {
    src: &'static str,
    /// Every top-level module, lowest first. Each may use only those before it.
    layers: &'static [&'static str],
    /// Types that may have an inherent `impl` in another module, because a release fixed a public
    /// method that needs a higher layer.
    released_types: &'static [&'static str],
}

const CRATES: &[Crate] = &[
    Crate {
        src: "crates/game/src",
        layers: &[
            "decode",
            "storage",
            "values",
            "pack",
            "languages",
            "ruleset",
            "content",
            "echo",
            "failure",
            "profile",
            "run",
            "replay",
            "public_board",
            "profile_file",
            "session",
            "views",
            "protocol",
            "game",
            "deprecated",
        ],
        // Their deprecated methods are in `deprecated`.
        released_types: &["EchoFile", "Game", "GameData", "LoadedEcho"],
    },
    Crate {
        src: "crates/rules/src",
        layers: &[
            "value", "language", "content", "text", "state", "scoring", "play", "forecast", "run",
        ],
        // Its text, and its scores and odds outside a run, are public methods.
        released_types: &["Rules"],
    },
];

pub(crate) fn check() -> anyhow::Result<()> {
    let mut faults = BTreeSet::new();
    for checked in CRATES {
        faults.extend(checked.faults(&|file| fs::read_to_string(root().join(file)).ok())?);
    }
    let faults = Vec::from_iter(faults).join("\n");
    ensure!(faults.is_empty(), "these break the layers listed in {}:\n{faults}", file!());
    Ok(())
}

/// The text of a file, if it exists.
type Read<'a> = &'a dyn Fn(&str) -> Option<String>;

impl Crate {
    fn faults(&self, read: Read) -> anyhow::Result<BTreeSet<String>> {
        let mut index = Index::default();
        index.add_file(self.src, &[], read)?;
        let layer = |module: &str| self.layers.iter().position(|listed| *listed == module);
        let mut faults = BTreeSet::new();
        for module in index.modules.iter().filter(|module| layer(module).is_none()) {
            faults.insert(format!("{}/lib.rs: `{module}` is not in the list", self.src));
        }
        for Mention { file, module, name } in &index.uses {
            let used = index.modules.get(name).or(index.re_exports.get(name));
            match used.filter(|&used| index.modules.contains(used)) {
                Some(used) if layer(used) <= layer(module) => continue,
                Some(used) => faults.insert(format!("{file}: `{module}` uses `{used}`, above it")),
                None => {
                    faults.insert(format!("{file}: `{module}` uses `{name}` of the crate root"))
                }
            };
        }
        for Mention { file, module, name } in &index.inherent_impls {
            if let Some(owners) = index.type_owners.get(name)
                && !owners.contains(module)
                && !self.released_types.contains(&name.as_str())
            {
                let owner = owners.join("` or `");
                faults.insert(format!("{file}: `{module}` has an `impl` of `{owner}`'s `{name}`"));
            }
        }
        Ok(faults)
    }
}

/// A name that a file of the top-level `module` mentions.
struct Mention {
    file: String,
    module: String,
    name: String,
}

/// What the code of a crate, without its tests, declares and mentions.
#[derive(Default)]
struct Index {
    modules: BTreeSet<String>,
    /// The module of each name that the crate root imports.
    re_exports: BTreeMap<String, String>,
    /// The modules that define a type of each name.
    type_owners: BTreeMap<String, Vec<String>>,
    /// Names taken from the crate root: modules and re-exports.
    uses: Vec<Mention>,
    inherent_impls: Vec<Mention>,
}

impl Index {
    fn add_file(&mut self, src: &str, module: &[String], read: Read) -> anyhow::Result<()> {
        let stem = if module.is_empty() { "lib".into() } else { module.join("/") };
        let candidates = [format!("{src}/{stem}.rs"), format!("{src}/{stem}/mod.rs")];
        let found = candidates.iter().find_map(|file| Some((file, read(file)?)));
        let (file, text) = found.with_context(|| format!("cannot read {}", candidates[0]))?;
        let code = text.parse().map_err(|error| anyhow!("{file}: {error}"))?;
        let children = self.add_code(file, module, code);
        children.iter().try_for_each(|child| self.add_file(src, child, read))
    }

    /// Returns the modules that `code` declares and that have files of their own.
    fn add_code(&mut self, file: &str, module: &[String], code: TokenStream) -> Vec<Vec<String>> {
        let tokens = without_tests(code);
        let top = module.first().cloned().unwrap_or_default();
        let mention = |name| Mention { file: file.into(), module: top.clone(), name };
        let mut children = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            let before =
                |back| at.checked_sub(back).map(|it| word(&tokens[it])).unwrap_or_default();
            let next = tokens.get(at + 1).map(word).unwrap_or_default();
            match (token, word(token).as_str()) {
                (TokenTree::Group(_), "(") if before(1) == "pub" => {}
                (_, "{" | ";") if before(2) == "mod" => {
                    let child = [module, &[before(1)]].concat();
                    self.modules.insert(child[0].clone());
                    match token {
                        TokenTree::Group(body) => {
                            children.extend(self.add_code(file, &child, body.stream()));
                        }
                        _ => children.push(child),
                    }
                }
                (TokenTree::Group(group), _) => {
                    children.extend(self.add_code(file, module, group.stream()));
                }
                (_, "use") if module.is_empty() => {
                    for (path, name) in paths(&tokens[at + 1..], &[]) {
                        self.re_exports.extend(root_name(module, &path).map(|from| (name, from)));
                    }
                }
                (_, "crate" | "super") if !module.is_empty() => {
                    let paths = paths(&tokens[at..], &[]).into_iter();
                    let names = paths.filter_map(|(path, _)| root_name(module, &path));
                    self.uses.extend(names.map(mention));
                }
                (_, "struct" | "enum") => {
                    self.type_owners.entry(next).or_default().push(top.clone());
                }
                (_, "impl") if ["", ";", "{", "["].contains(&before(1).as_str()) => {
                    self.inherent_impls.extend(inherent_type(&tokens[at + 1..]).map(mention));
                }
                _ => {}
            }
        }
        children
    }
}

/// The text of a token, or the opening bracket of a group.
fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => "{".into(),
        TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket => "[".into(),
        TokenTree::Group(_) => "(".into(),
        other => other.to_string(),
    }
}

fn without_tests(code: TokenStream) -> Vec<TokenTree> {
    let (mut tokens, mut kept) = (code.into_iter(), Vec::new());
    while let Some(token) = tokens.next() {
        let is_test = word(&token) == "["
            && ["[test]", "[cfg(test)]"].contains(&token.to_string().replace(' ', "").as_str());
        if is_test && kept.pop_if(|last| word(last) == "#").is_some() {
            tokens.find(|it| ["{", ";", ","].contains(&word(it).as_str()));
        } else {
            kept.push(token);
        }
    }
    kept
}

/// Each path of the `use` tree that `tokens` begin with, and the name that it is imported as.
fn paths(tokens: &[TokenTree], prefix: &[String]) -> Vec<(Vec<String>, String)> {
    let Some((first, rest)) = tokens.split_first() else {
        return Vec::new();
    };
    if let TokenTree::Group(group) = first {
        let branches = Vec::from_iter(group.stream());
        return branches.split(|it| word(it) == ",").flat_map(|it| paths(it, prefix)).collect();
    }
    let path = [prefix, &[word(first)]].concat();
    match rest {
        [one, two, rest @ ..] if word(one) == ":" && word(two) == ":" => paths(rest, &path),
        [keyword, alias, ..] if word(keyword) == "as" => vec![(path, word(alias))],
        _ => vec![(path, word(first))],
    }
}

/// The name in the crate root that `path`, written in `module`, goes through.
fn root_name(module: &[String], path: &[String]) -> Option<String> {
    let mut absolute = module.to_vec();
    for segment in path {
        match segment.as_str() {
            "crate" => absolute.clear(),
            "super" => drop(absolute.pop()),
            "self" => {}
            _ => absolute.push(segment.clone()),
        }
    }
    absolute.into_iter().next().or(path.last().cloned())
}

/// The type named by the tokens after `impl`, unless they implement a trait.
fn inherent_type(tokens: &[TokenTree]) -> Option<String> {
    let (mut depth, mut name, mut previous) = (0, None, String::new());
    for text in tokens.iter().map(word).take_while(|text| text != "{" && text != "where") {
        match text.as_str() {
            "<" => depth += 1,
            ">" if previous != "-" => depth -= 1,
            "for" if depth == 0 => return None,
            _ if depth == 0 => name = Some(text.clone()),
            _ => {}
        }
        previous = text;
    }
    name
}

#[cfg(test)]
mod tests {
    use super::Crate;

    const LIB: &str = "mod low; mod high; pub use high::{Top, inner::Deep as Alias};";

    /// Of a crate whose `low/part.rs` and `high.rs` have this code.
    fn faults(lib: &str, low: &str, high: &str) -> Vec<String> {
        let read = |file: &str| match file {
            "src/lib.rs" => Some(lib.into()),
            "src/low/mod.rs" => Some("mod part; struct Base<T>(T); struct Released;".into()),
            "src/low/part.rs" => Some(low.into()),
            "src/high.rs" => Some(high.into()),
            _ => None,
        };
        let checked = Crate { src: "src", layers: &["low", "high"], released_types: &["Released"] };
        checked.faults(&read).unwrap().into_iter().collect()
    }

    #[test]
    fn a_backward_use_is_found_however_it_is_written() {
        for code in [
            "use crate::{low::Base, high::Top};",
            "fn f() { println!(\"{}\", crate::high::f::<u8>()); }",
            "use super::super::high;",
            "mod inner { use super::{super::super::Top}; }",
            "#[cfg(test)] mod tests; use crate::Alias;",
        ] {
            assert_eq!(faults(LIB, code, ""), ["src/low/part.rs: `low` uses `high`, above it"]);
        }
        let glob = faults(LIB, "use crate::*;", "");
        assert_eq!(glob, ["src/low/part.rs: `low` uses `*` of the crate root"]);
    }

    #[test]
    fn downward_uses_tests_and_comments_pass() {
        let low = "/// [`crate::Top`]
            pub(crate) use super::Base;
            #[cfg(test)] mod tests { use crate::Top; }";
        assert!(faults(LIB, low, "use crate::low::Base;").is_empty());
    }

    #[test]
    fn an_inherent_impl_belongs_in_the_module_of_its_type() {
        let foreign = faults(LIB, "", "impl<T: Fn() -> u8> crate::low::Base<T> {}");
        assert_eq!(foreign, ["src/high.rs: `high` has an `impl` of `low`'s `Base`"]);
        let allowed = "impl Released {} impl<T> Clone for Base<T> {}";
        assert!(faults(LIB, "impl<T> Base<T> {}", allowed).is_empty());
    }

    #[test]
    fn every_module_has_to_be_listed() {
        let faults = faults("mod low; mod high; mod new {}", "", "");
        assert_eq!(faults, ["src/lib.rs: `new` is not in the list"]);
    }

    #[test]
    fn the_crates_keep_to_their_layers() {
        super::check().unwrap();
    }
}
