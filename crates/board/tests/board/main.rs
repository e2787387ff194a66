//! The board as a client sees it. Each test runs once on SQLite and once on PostgreSQL.
#![cfg(test)]

/// Makes two tests of each function that takes a `Storage`.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $test() {
                super::$test(&crate::support::Storage::sqlite());
            })*
        }
        mod postgres {
            $(#[test]
            #[ignore = "needs PostgreSQL; `cargo xtask test` runs it"]
            fn $test() {
                super::$test(&crate::support::Storage::postgres());
            })*
        }
    };
}

mod daily;
mod difficulty;
mod instances;
mod limits;
mod names;
mod openapi;
mod packs;
mod pages;
mod ranks;
mod removal;
mod rulesets;
mod submitting;
mod support;
