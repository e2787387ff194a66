//! The subcommands other than `play`.

pub(crate) mod board;
pub(crate) mod calc;
pub(crate) mod codex;
pub(crate) mod completions;
pub(crate) mod echo;
mod new_folder;
pub(crate) mod pack;
pub(crate) mod pipe;
pub(crate) mod profile;
pub(crate) mod replay;
mod report;
pub(crate) mod rules;
pub(crate) mod sim;
pub(crate) mod text;
