//! The rules may change at any time, and no player loses anything by it.

mod runs;
mod wording;

use bonecrown_rules::DataFiles;

use crate::support::Data;

fn first_release() -> Data {
    Data(DataFiles::default().of_ruleset(1).unwrap())
}
