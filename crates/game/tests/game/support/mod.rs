//! A protocol client, a host that tests can look into, and rules that make runs short.

mod client;
mod data;
mod host;

pub(crate) use client::{Client, events_of};
pub(crate) use data::Data;
pub(crate) use host::SharedHost;
