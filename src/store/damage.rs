//! Telling a damaged database from one that cannot be used just now.

use std::sync::{Arc, OnceLock};

use rusqlite::{Error, ErrorCode, ffi};

/// The first sign of damage that a host has met, shared with whoever can act on it.
#[derive(Clone, Default)]
pub(super) struct DamageReport(Arc<OnceLock<String>>);

impl DamageReport {
    pub(super) fn note(&self, cause: impl ToString) {
        self.0.get_or_init(|| cause.to_string());
    }

    /// Passes the outcome on, and notes its error if that shows damage.
    pub(super) fn watch<T>(&self, outcome: anyhow::Result<T>) -> anyhow::Result<T> {
        if let Some(error) = outcome.as_ref().err().filter(|error| shows_damage(error)) {
            self.note(error);
        }
        outcome
    }

    pub(super) fn cause(&self) -> Option<&str> {
        self.0.get().map(String::as_str)
    }
}

/// An error for damage that SQLite does not report as such.
pub(super) fn damage(cause: &str) -> Error {
    Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), Some(cause.into()))
}

/// A full disk, a missing permission or a failed read says nothing about the contents.
pub(super) fn is_damage(error: &Error) -> bool {
    match error {
        // The statements never change, so SQLite's general error means that the schema has, or
        // that a checksum has failed.
        Error::SqliteFailure(failure, _) | Error::SqlInputError { error: failure, .. } => matches!(
            failure.code,
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown
        ),
        Error::InvalidColumnType(..)
        | Error::IntegralValueOutOfRange(..)
        | Error::FromSqlConversionFailure(..)
        | Error::Utf8Error(..) => true,
        _ => false,
    }
}

pub(super) fn shows_damage(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(is_damage)
}

/// Whether freeing disk space, or allowing writes, could fix the error.
pub(super) fn is_the_disks_fault(error: &anyhow::Error) -> bool {
    use ErrorCode::{CannotOpen, DiskFull, PermissionDenied, ReadOnly, SystemIoFailure};
    let code = error.downcast_ref().and_then(Error::sqlite_error_code);
    matches!(code, Some(CannotOpen | DiskFull | PermissionDenied | ReadOnly | SystemIoFailure))
}
