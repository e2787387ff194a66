//! Loading the data files, and resuming a run under them.

mod faults;
mod resuming;
