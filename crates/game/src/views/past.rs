//! Runs that have ended: the score screen, the history and the leaderboard.

use std::sync::Arc;

use bonecrown_rules::{Amount, Ending, Face, Figures, FloorSummary, Id, Rules, RunScore, Text};
use serde::Serialize;
use ts_rs::TS;

use super::board::{Ranking, ranking};
use super::cards::{Card, ModifierView, Portrait, RelicCard};
use super::contributions::ContributionView;
use super::dice::DieView;
use super::profile::{AchievementView, achievement_view};
use crate::pack::PackLabel;
use crate::profile::shown_name;
use crate::run::leaderboard::{BoardOrder, LeaderboardEntry, Standing};
use crate::run::{Epitaph, Outcome, RunRecord, leaderboard};
use crate::session::Session;
use crate::storage::{Collection, Host, HostError, records};
use crate::{Day, Replay};

const BOARD_PAGE_SIZE: usize = 50;

#[derive(Serialize, TS)]
pub(crate) struct RunRecordView {
    /// 0 for a duel, and at the end of a replay.
    id: u32,
    #[serde(flatten)]
    summary: RunSummary,
    /// Milliseconds since 1970.
    started_at: u64,
    played_seconds: u64,
    /// For its floors and bosses; achievements pay their own.
    skill_points_earned: u32,
    achievements: Vec<AchievementView>,
    ranking: Ranking,
    /// For a run that ended in a fall.
    last_blow: Option<LastBlowView>,
    /// What each relic, material and family's levels added. Empty for a run of the first release.
    contributions: Vec<ContributionView>,
}

#[derive(Serialize, TS)]
#[ts(rename = "LastBlow")]
struct LastBlowView {
    text: Text,
    /// The dice that The Curse scored, if the blow came of its hand.
    dice: Vec<Face>,
}

/// The summary that a run's record and its replay share.
#[derive(Serialize, TS)]
pub(super) struct RunSummary {
    seed: String,
    /// The day whose daily run it was.
    daily: Option<Day>,
    difficulty: u8,
    challenge: Option<Card>,
    boon: Option<Card>,
    packs: Vec<PackLabel>,
    ending: Ending,
    /// How and where it ended, in a sentence.
    epitaph: Text,
    /// Whether the standard run was won.
    won: bool,
    /// The last one entered.
    cycle: u32,
    score: RunScore,
    figures: Figures,
    best_hand: Amount,
    archetype: Portrait,
    /// Empty under rules whose dice never change.
    pool: Vec<DieView>,
    relics: Vec<RelicCard>,
    keystones: Vec<Card>,
    skill_points_spent: u32,
    modifiers: Vec<ModifierView>,
    /// The route, with HP and damage by floor. Empty in a list.
    floors: Vec<FloorSummary>,
}

#[derive(Serialize, TS)]
pub(crate) struct HistoryView {
    runs: Vec<RunRecordView>,
    page: u32,
    pages: u32,
}

#[derive(Serialize, TS)]
pub(crate) struct LeaderboardView {
    entries: Vec<BoardEntry>,
    page: u32,
    pages: usize,
}

#[derive(Serialize, TS)]
struct BoardEntry {
    /// From 1, in the order and among the entries asked for.
    rank: usize,
    run: u32,
    name: Text,
    title: Option<Text>,
    archetype: Portrait,
    difficulty: u8,
    /// With the Cycles cleared, the floor and the total damage.
    score: RunScore,
    /// The last one entered.
    cycle: u32,
    best_hand: Amount,
    modifiers: Vec<ModifierView>,
    standing: Standing,
    /// Milliseconds since 1970.
    updated_at: u64,
}

impl RunSummary {
    fn new(
        rules: &Rules,
        seed: String,
        daily: Option<Day>,
        outcome: &Outcome,
        epitaph: &str,
    ) -> Self {
        let build = &outcome.build;
        Self {
            seed,
            daily,
            difficulty: outcome.difficulty,
            challenge: outcome.challenge.map(|id| Card::challenge(rules, id)),
            boon: build.boon.map(|id| Card::boon(rules, id)),
            packs: Vec::new(),
            ending: outcome.ending,
            won: outcome.has_won,
            cycle: outcome.cycle,
            score: outcome.score,
            figures: outcome.figures,
            best_hand: outcome.best_hand,
            archetype: Portrait::archetype(rules, build.archetype),
            pool: DieView::of_build(rules, build, outcome.pool_size.unwrap_or(0)),
            relics: build.relics.iter().map(|relic| RelicCard::new(rules, relic)).collect(),
            keystones: Card::keystones(rules, &build.skills),
            skill_points_spent: rules.skill_cost(&build.skills),
            modifiers: ModifierView::stack(rules, &outcome.modifiers),
            floors: Vec::new(),
            epitaph: Epitaph::retold(rules, outcome, epitaph),
        }
    }

    pub(super) fn of_replay(rules: &Rules, replay: &Replay) -> Self {
        let (seed, daily) = (replay.start.seed.clone(), replay.start.origin.day());
        let summary = Self::new(rules, seed, daily, &replay.summary, &replay.epitaph());
        let (floors, packs) = (replay.floors.clone(), replay.packs.clone());
        Self { floors, packs, ..summary }
    }
}

pub(crate) fn record_view(
    session: &Session<impl Host>,
    record: RunRecord,
    floors: Vec<FloorSummary>,
) -> RunRecordView {
    let ranking = ranking(session, &record);
    let achievements =
        record.achievements.iter().filter_map(|&id| session.data.achievements.get(id));
    let daily = record.provenance.origin.day();
    let rules = session.rules_to_show(record.provenance.last_rules());
    let contributions = ContributionView::all(&rules, &record.outcome.build, &record.contributions);
    let epitaph = record.interruption.as_ref().unwrap_or(&record.outcome.epitaph);
    let summary = RunSummary::new(&rules, record.seed, daily, &record.outcome, epitaph);
    RunRecordView {
        id: record.id,
        summary: RunSummary { floors, packs: record.provenance.packs, ..summary },
        started_at: record.started_ms,
        played_seconds: record.played_ms / 1000,
        skill_points_earned: record.skill_points,
        achievements: achievements.map(|it| achievement_view(session, it)).collect(),
        ranking,
        last_blow: record.last_blow.map(|it| LastBlowView { text: it.text(), dice: it.dice }),
        contributions,
    }
}

pub(crate) fn history_view(
    session: &Session<impl Host>,
    page: u32,
    difficulty: Option<u8>,
) -> Result<HistoryView, HostError> {
    let ended = session.profile.runs_started - u32::from(session.run_in_progress().is_some());
    let filter = difficulty.map(|level| {
        move |it: &RunRecord| it.outcome.difficulty == level && it.outcome.challenge.is_none()
    });
    let records = records::read_page(&session.host, Collection::History, ended, page, filter)?;
    let runs = records.entries.into_iter().map(|record| record_view(session, record, Vec::new()));
    Ok(HistoryView { runs: runs.collect(), page, pages: records.pages })
}

pub(crate) fn leaderboard_view(
    session: &Session<impl Host>,
    order: BoardOrder,
    archetype: Option<Id>,
    difficulty: u8,
    name: Option<String>,
    page: u32,
) -> Result<LeaderboardView, HostError> {
    let name = name.unwrap_or_default().trim().to_lowercase();
    let mut entries: Vec<LeaderboardEntry> =
        records::read_all(&session.host, Collection::Leaderboard, 0..=u32::MAX)?;
    entries.retain(|entry| {
        entry.difficulty == difficulty
            && archetype.is_none_or(|id| id == entry.archetype)
            && entry.name.to_lowercase().contains(&name)
    });
    leaderboard::sort(&mut entries, order);

    let pages = entries.len().div_ceil(BOARD_PAGE_SIZE);
    let skipped = BOARD_PAGE_SIZE.saturating_mul(page as usize);
    let shown = (1..).zip(entries).skip(skipped).take(BOARD_PAGE_SIZE);
    Ok(LeaderboardView {
        entries: shown.map(|(rank, entry)| board_entry(session, rank, entry)).collect(),
        page,
        pages,
    })
}

fn board_entry(session: &Session<impl Host>, rank: usize, entry: LeaderboardEntry) -> BoardEntry {
    let current = session.active_run.as_ref().filter(|it| it.is_on() && it.log.id == entry.run);
    let rules = match (current, RunRecord::load(&session.host, Some(entry.run))) {
        (Some(active), _) => Arc::clone(&active.ruleset.rules),
        (None, Ok(record)) => session.rules_to_show(record.provenance.last_rules()),
        (None, Err(_)) => Arc::clone(&session.data.rules),
    };
    let is_being_played = current.is_some() && session.is_playing;
    BoardEntry {
        rank,
        run: entry.run,
        archetype: Portrait::archetype(&rules, entry.archetype),
        difficulty: entry.difficulty,
        score: entry.score,
        cycle: entry.cycle,
        best_hand: entry.best_hand,
        modifiers: ModifierView::stack(&rules, &entry.modifiers),
        standing: if is_being_played { Standing::InProgress } else { entry.standing },
        updated_at: entry.updated_ms,
        name: shown_name(&entry.name),
        title: entry.title.as_deref().map(Text::named),
    }
}
