//! The list of packs in the settings, and their pictures.

use serde::Serialize;
use ts_rs::TS;

use crate::pack::{Pack, PackLabel, Pictures};
use crate::ruleset::Ruleset;
use crate::session::Session;
use crate::{Host, HostError};

#[derive(Serialize, TS)]
pub(crate) struct PacksView {
    /// Those that the game was started with, by `--pack`. They are always on, and come first.
    given: Vec<PackView>,
    /// The profile's, in the order in which they apply.
    kept: Vec<PackView>,
    /// Fields that two packs both change, and content that can never do anything.
    warnings: Vec<String>,
}

#[derive(Serialize, TS)]
struct PackView {
    #[serde(flatten)]
    label: PackLabel,
    description: String,
    on: bool,
}

/// The text of each SVG, by the name that an `icon` gives. Draw one only as an image.
#[derive(Serialize, TS)]
pub(crate) struct PicturesView {
    /// Of the ruleset. They take the place of the game's icons of the same names.
    own: Pictures,
    /// Of the profile's other packs, for past runs.
    idle: Pictures,
}

pub(crate) fn packs_view(session: &Session<impl Host>) -> Result<PacksView, HostError> {
    let view = |pack: &Pack, on| PackView {
        label: pack.label().clone(),
        description: pack.description().into(),
        on,
    };
    let kept = session.profile.packs.iter().map(|it| Ok(view(&it.load(&session.host)?, it.is_on)));
    Ok(PacksView {
        given: session.given_data.applied_packs().iter().map(|pack| view(pack, true)).collect(),
        kept: kept.collect::<Result<_, HostError>>()?,
        warnings: session.data.pack_warnings().iter().map(ToString::to_string).collect(),
    })
}

pub(crate) fn pictures_view(
    session: &Session<impl Host>,
    ruleset: &Ruleset,
) -> Result<PicturesView, HostError> {
    Ok(PicturesView { own: ruleset.pictures.clone(), idle: session.idle_pictures()? })
}
