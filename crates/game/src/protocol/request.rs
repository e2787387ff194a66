use bonecrown_rules::{Face, Id, Sandbox};
use serde::Deserialize;
use strum::VariantNames;
use ts_rs::TS;

use super::{EchoInput, ProfileInput, ReplayInput};
use crate::content::CosmeticKind;
use crate::public_board::BoardVerdict;
use crate::ruleset::Fingerprint;
use crate::run::leaderboard::BoardOrder;

/// A request that changes nothing.
#[derive(Debug, Deserialize, TS, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Query {
    Look,
    Legal,
    /// What the expert bot would do now.
    Hint {
        /// Whether it means to go on into Endless. Once there, it always does.
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        endless: bool,
    },
    /// Every hold's odds against an enemy; the first that can be targeted, unless given.
    Odds {
        #[ts(optional)]
        target: Option<usize>,
    },
    /// What a whole turn of the build comes to, as it is or after a change to one die.
    PoolOdds {
        #[ts(optional)]
        change: Option<DieChangeInput>,
    },
    Codex {
        /// A fingerprint, such as `view.run.other_rules`; the current ruleset's, unless given.
        #[ts(as = "Option<String>", optional)]
        rules: Option<Fingerprint>,
    },
    Skills,
    Achievements,
    Wardrobe,
    /// The deeds, the difficulty ladder, the challenges won, and the relics seen and won with.
    Career,
    /// The packs, in order, and what is to be said of those that are on.
    Packs,
    /// Pages count from 0, newest first.
    History {
        #[serde(default)]
        #[ts(as = "Option<u32>", optional)]
        page: u32,
        /// Every level, unless given.
        #[ts(optional)]
        difficulty: Option<u8>,
    },
    RunRecord {
        id: u32,
    },
    Hall {
        #[serde(default)]
        #[ts(as = "Option<u32>", optional)]
        page: u32,
        /// Only the player's wins at this level; every echo, unless given.
        #[ts(optional)]
        difficulty: Option<u8>,
    },
    /// The Curse that a shared echo, or else the player's own, makes.
    ShowEcho {
        #[ts(optional)]
        echo: Option<EchoInput>,
    },
    Leaderboard {
        #[serde(default)]
        #[ts(as = "Option<BoardOrder>", optional)]
        order: BoardOrder,
        #[ts(optional)]
        archetype: Option<Id>,
        /// Each level has a list of its own; 0, unless given.
        #[ts(optional)]
        difficulty: Option<u8>,
        /// Any part of a player's name.
        #[ts(optional)]
        name: Option<String>,
        #[serde(default)]
        #[ts(as = "Option<u32>", optional)]
        page: u32,
    },
    /// Re-plays a replay and keeps it open for `replay_step`, in place of the one before.
    OpenReplay {
        replay: ReplayInput,
    },
    /// Any step of the open replay.
    ReplayStep {
        id: String,
        step: usize,
    },
    /// As `odds`, at a step of the open replay.
    ReplayOdds {
        id: String,
        step: usize,
        #[ts(optional)]
        target: Option<usize>,
    },
    ExportReplay {
        run: u32,
    },
    /// The public board's address, the rules' fingerprint, the player's key, and the outbox.
    Board,
    /// A run of the outbox, signed.
    Submission {
        run: u32,
    },
    /// The whole profile, its secret key included; or one of `replaced_profiles`, counting from 1.
    ExportProfile {
        #[ts(optional)]
        replaced: Option<u32>,
    },
    /// The profiles that imports have replaced, oldest first.
    ReplacedProfiles,
    /// A part of a file that is too large for one request. An `offset` of 0 begins a new file.
    Upload {
        offset: usize,
        base64: String,
    },
    /// Checks a profile and keeps it open for `import_profile`, in place of the one before.
    OpenProfile {
        file: ProfileInput,
    },
}

/// `die` and `face` are positions, as in `take_upgrade`. The change need not be on offer.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum DieChangeInput {
    Carving { die: usize, face: usize, value: Face },
    Material { die: usize, material: Id },
}

/// A request that changes the profile, or begins a run.
#[derive(Debug, Deserialize, TS, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Action {
    NewRun {
        /// Needed, except for a challenge, which has its own.
        #[ts(optional)]
        archetype: Option<Id>,
        #[ts(optional)]
        seed: Option<String>,
        /// 0, unless given.
        #[ts(optional)]
        difficulty: Option<u8>,
        #[ts(optional)]
        challenge: Option<Id>,
    },
    /// A run for trying content out. Like a duel, it is not recorded and changes no progress.
    NewSandbox {
        archetype: Id,
        #[serde(default)]
        #[ts(as = "Option<Sandbox>", optional)]
        with: Sandbox,
        #[ts(optional)]
        seed: Option<String>,
    },
    /// Today's, in UTC.
    NewDailyRun,
    /// Moves the run that is on to the current ruleset, which unranks it. `view.move_warning` is
    /// what to tell the player first.
    MoveRun,
    /// Leaves the screen of a run that has ended.
    ToTitle,
    LearnSkill {
        skill: Id,
    },
    /// Also forgets the skills that only this one led to.
    ForgetSkill {
        skill: Id,
    },
    ResetSkills,
    SetName {
        name: String,
    },
    /// Opens all content and every difficulty from the next run on, or goes back to what is earned.
    UnlockAll {
        on: bool,
    },
    /// With no `cosmetic`, goes back to the plain one.
    Wear {
        kind: CosmeticKind,
        #[ts(optional)]
        cosmetic: Option<Id>,
    },
    ImportEcho {
        echo: EchoInput,
    },
    /// Puts an echo of the Hall back on the throne.
    RestoreEcho {
        id: u32,
    },
    /// A practice fight of a past winning build, by its id in the Hall, against the Hall's echo
    /// `against`, a shared `echo`, or with neither the Fallen Hero.
    Duel {
        build: u32,
        #[ts(optional)]
        against: Option<u32>,
        #[ts(optional)]
        echo: Option<EchoInput>,
        #[ts(optional)]
        seed: Option<String>,
    },
    /// The bytes of a zip. It is switched on, and replaces a kept pack of the same id.
    ImportPack {
        base64: String,
    },
    SwitchPack {
        id: String,
        on: bool,
    },
    /// `to` is a position among the profile's packs.
    MovePack {
        id: String,
        to: usize,
    },
    RemovePack {
        id: String,
    },
    /// An http or https address; empty for no board.
    SetBoard {
        address: String,
    },
    /// Puts a finished run into the outbox.
    SubmitRun {
        run: u32,
    },
    /// Takes a run out of the outbox unsent.
    WithdrawRun {
        run: u32,
    },
    /// Stores the board's answer for a run. One that is accepted or refused leaves the outbox.
    SettleRun {
        run: u32,
        verdict: BoardVerdict,
    },
    /// Puts the open profile in the place of the player's, which is kept.
    ImportProfile {
        id: String,
    },
}
