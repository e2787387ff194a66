//! Text that can be written in any language. Code builds a [`Text`], which names Fluent messages
//! and gives their arguments, and a [`Language`] turns it into words.

#[macro_use]
mod text;

mod catalogue;
mod figures;
mod marks;
mod named;

pub use catalogue::{Language, syntax_faults};
pub use named::{id_of_words, phrase};
pub use text::{Argument, Conjunction, Text};
