//! The protocol's types, for the page.

use std::collections::BTreeMap;

use bonecrown_rules::Command;
use ts_rs::{Config, TS, TypeVisitor};

use super::{Action, Query, Reply};

/// Every type of the protocol as one TypeScript module.
pub fn typescript() -> String {
    // Amounts stop at 2^53 − 1, so a `number` holds each exactly.
    let config = Config::new().with_large_int("number");
    let mut collector = Collector { config, declarations: BTreeMap::new() };
    collector.visit::<Command>();
    collector.visit::<Action>();
    collector.visit::<Query>();
    collector.visit::<Reply>();
    collector.declarations.into_values().collect::<Vec<_>>().join("\n")
}

struct Collector {
    config: Config,
    declarations: BTreeMap<String, String>,
}

impl TypeVisitor for Collector {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let name = T::ident(&self.config);
        if !self.declarations.contains_key(&name) {
            let docs = T::docs().unwrap_or_default();
            self.declarations.insert(name, format!("{docs}export {}\n", T::decl(&self.config)));
            T::visit_dependencies(self);
        }
    }
}
