//! What has to hold for the content that ships, however it is tuned.

mod curse;
mod enemies;
mod events;
mod ids;
mod modifiers;
mod pieces;
mod relics;
mod starts;

use std::sync::{Arc, LazyLock};

use crate::{DataFiles, Rules};

static RULES: LazyLock<Arc<Rules>> =
    LazyLock::new(|| Arc::new(Rules::load(&DataFiles::default()).unwrap()));
