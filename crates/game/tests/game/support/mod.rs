//! A protocol client, a host that tests can look into, and rules that make runs short.

mod client;
mod host;

pub(crate) use bonecrown_testkit::EditedRules as Data;
pub(crate) use client::{Client, events_of};
pub(crate) use host::SharedHost;
