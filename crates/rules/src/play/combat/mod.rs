//! A fight: the player's turn, the enemies' turn, and what lands in between.

mod encounter;
mod enemy_turn;
mod fight;
mod harm;
mod interference;
mod player_turn;
mod status;

pub(crate) use encounter::*;
use harm::*;
