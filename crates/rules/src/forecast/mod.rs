//! What a player may know before choosing: previews, intents and odds. Nothing here changes the
//! run or draws on its seed.

mod curse;
mod foresight;
mod intents;
mod odds;
mod offers;

use std::ops::Deref;

pub use curse::*;
pub use foresight::*;
pub use intents::*;
pub use odds::*;
pub use offers::*;

use crate::play::Situation;

#[derive(Clone, Copy)]
pub(crate) struct Forecaster<'a>(pub(crate) Situation<'a>);

impl<'a> Deref for Forecaster<'a> {
    type Target = Situation<'a>;

    fn deref(&self) -> &Situation<'a> {
        &self.0
    }
}
