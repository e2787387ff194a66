//! The game's text in other languages.

mod catalogues;
mod replies;

use bonecrown_game::GameData;

fn shipped() -> GameData {
    GameData::load(&Default::default()).unwrap()
}
