//! Each folder of `tests/releases` was recorded with one release's own program. All that it stored
//! has to open whole, and all that it answered has to be answered still.

mod archive;
mod board;
mod fields;
mod profile;
mod record;
mod replays;
mod reports;
mod requests;

#[rustfmt::skip]
#[path = "../../releases/1/api.rs"]
mod api_of_release_1;

use bonecrown_game::GameData;

fn shipped() -> GameData {
    GameData::load(&Default::default()).unwrap()
}
