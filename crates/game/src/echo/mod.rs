//! Echoes outside a run: the file, its share code, and the Hall that keeps every one.

mod fields;
mod file;
mod hall;
mod read;
mod share_code;

pub use file::EchoFile;
pub(crate) use hall::{HallEntry, HallOrigin, Rival};
pub use read::{EchoImportError, ImportedEcho, LoadedEcho, MAX_ECHO_BYTES};
