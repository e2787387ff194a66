//! Telling a damaged database from one that cannot be used just now.

use std::sync::{Arc, OnceLock};

use rusqlite::{Error, ErrorCode};

/// The first sign of damage that a host has met, shared with whoever can act on it.
#[derive(Clone, Default)]
pub(super) struct Damage(Arc<OnceLock<String>>);

impl Damage {
    pub(super) fn note(&self, cause: impl ToString) {
        self.0.get_or_init(|| cause.to_string());
    }

    pub(super) fn cause(&self) -> Option<&str> {
        self.0.get().map(String::as_str)
    }
}

/// A full disk, a missing permission or a failed read says nothing about the contents.
pub(super) fn is_damage(error: &Error) -> bool {
    match error {
        // The statements never change, so SQLite's general error means that the schema has.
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
