//! The routes that change nothing. The web pages show the same answers.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use bonecrown_game::{Day, MAX_NAME_CHARS, MAX_REPLAY_BYTES, MAX_REPLAY_COMMANDS};
use bonecrown_rules::Language;

use super::Board;
use crate::api::{
    BoardInfo, Echoes, EntryDetail, ErrorCode, Failure, Health, LanguageQuery, Limits, ListQuery,
    MAX_PER_PAGE, Order, OwnRank, Rankings, RulesetInfo,
};
use crate::store::{Ladder, Paging, Scope};
use crate::verified_run::gunzip;

/// A daily replay stays hidden this long after its day closes. Otherwise an instance with a slow
/// clock could accept a copy of a replay that another instance has shown.
const REVEAL_DELAY_MS: u64 = 10 * 60 * 1000;

pub(crate) type BoardState = State<Arc<Board>>;
pub(crate) type ListParams = Result<Query<ListQuery>, QueryRejection>;
pub(crate) type PathParam = Result<Path<String>, PathRejection>;
type Answer<T> = Result<Json<T>, Failure>;

pub(super) async fn health(State(board): BoardState) -> Answer<Health> {
    board.database.ping().await?;
    Ok(Json(Health { status: "ok" }))
}

pub(crate) async fn info(State(board): BoardState) -> Answer<BoardInfo> {
    let rules = board.data.fingerprint();
    let mut past_rules = Vec::new();
    let carried = board.rulesets.iter().map(|it| it.fingerprint.clone());
    let former = board.rulesets.iter().filter_map(|it| it.former_fingerprint.clone());
    for other in carried.chain(former).chain(board.database.fingerprints().await?) {
        if other != rules && !past_rules.contains(&other) {
            past_rules.push(other);
        }
    }
    let rulesets = board.rulesets.iter().map(|it| RulesetInfo {
        fingerprint: it.fingerprint.clone(),
        name: it.name.clone(),
        current: it.is_current,
    });
    let rulesets = rulesets.collect();
    let limits = Limits {
        body_bytes: MAX_REPLAY_BYTES,
        commands: MAX_REPLAY_COMMANDS,
        name_chars: MAX_NAME_CHARS,
        reads_per_minute: board.options.reads_per_minute.map(Into::into),
        submissions_per_minute: board.options.submissions_per_minute.map(Into::into),
    };
    let today = Day::at(board.now_ms()).into();
    let version = env!("CARGO_PKG_VERSION");
    let packs = board.data.packs().into();
    Ok(Json(BoardInfo { version, rules, past_rules, rulesets, packs, today, limits }))
}

pub(crate) async fn rankings(State(board): BoardState, query: ListParams) -> Answer<Rankings> {
    let Query(query) = query?;
    Ok(Json(board.database.rankings(&ladder(&board, &query)?, paging(&query)?).await?))
}

pub(super) async fn own_rank(
    State(board): BoardState,
    player: PathParam,
    query: ListParams,
) -> Answer<OwnRank> {
    let (Path(player), Query(query)) = (player?, query?);
    let player = hex_digits(&player, 64).ok_or_else(|| {
        ErrorCode::Malformed.because("A player is a public key of 64 hex digits.")
    })?;
    Ok(Json(board.database.own_rank(&ladder(&board, &query)?, &player).await?))
}

pub(crate) async fn echoes(State(board): BoardState, query: ListParams) -> Answer<Echoes> {
    let Query(query) = query?;
    let scope = Scope::Wins(query.archetype.map(|id| id.to_string()));
    let difficulty = query.difficulty.unwrap_or(0);
    let ladder = Ladder { rules: rules(&board, &query)?, scope, difficulty, order: Order::Score };
    Ok(Json(board.database.echoes(&ladder, paging(&query)?).await?))
}

pub(super) async fn entry(
    State(board): BoardState,
    id: PathParam,
    query: Result<Query<LanguageQuery>, QueryRejection>,
) -> Answer<EntryDetail> {
    let Query(query) = query?;
    let language = query.tag()?.and_then(|tag| board.data.language_among(tag));
    let language = language.unwrap_or_else(|| Language::english().clone());
    Ok(Json(entry_in(&board, id, &language).await?))
}

pub(crate) async fn entry_in(
    board: &Board,
    id: PathParam,
    language: &Language,
) -> Result<EntryDetail, Failure> {
    let stored = board.database.entry(&entry_id(id)?).await?;
    let (mut entry, mut detail) = stored.ok_or_else(no_such_entry)?;
    if let Some(rewording) = board.rewording(&entry, language) {
        rewording.entry(&mut entry);
        rewording.detail(&entry, &mut detail);
    }
    let shown_from = entry.day.map(|day| day.closes_ms() + REVEAL_DELAY_MS);
    let replay_hidden_until = shown_from.filter(|&time| board.now_ms() < time);
    Ok(EntryDetail { entry, detail, replay_hidden_until, lang: language.tag().into() })
}

pub(super) async fn replay(
    State(board): BoardState,
    id: PathParam,
    headers: HeaderMap,
) -> Result<Response, Failure> {
    let found = entry_in(&board, id, Language::english()).await?;
    if found.replay_hidden_until.is_some() {
        let message = "The replays of a daily run are hidden until its day has closed.";
        return Err(ErrorCode::ReplayHidden.because(message));
    }
    let gzip = board.database.replay_gzip(&found.entry.id).await?.ok_or_else(no_such_entry)?;
    let kind = [(header::CONTENT_TYPE, "application/json"), (header::VARY, "accept-encoding")];
    if takes_gzip(&headers) {
        return Ok((kind, [(header::CONTENT_ENCODING, "gzip")], gzip).into_response());
    }
    let text = board.pool.run(move || gunzip(&gzip)).await?;
    let text = text.map_err(|_| ErrorCode::Unavailable.because("The stored replay is damaged."))?;
    Ok((kind, text).into_response())
}

pub(super) async fn echo(State(board): BoardState, id: PathParam) -> Result<Response, Failure> {
    let file = board.database.echo_file(&entry_id(id)?).await?;
    let file =
        file.ok_or_else(|| ErrorCode::NotFound.because("There is no such winning entry."))?;
    Ok(([(header::CONTENT_TYPE, "application/json")], file).into_response())
}

fn takes_gzip(headers: &HeaderMap) -> bool {
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    accepted.unwrap_or_default().split(',').any(|coding| coding.trim() == "gzip")
}

fn ladder(board: &Board, query: &ListQuery) -> Result<Ladder, Failure> {
    let scope = match (query.day, query.archetype) {
        (None, archetype) => Scope::Runs(archetype.map(|id| id.to_string())),
        (Some(day), None) => Scope::Day(day.into()),
        (Some(_), Some(_)) => {
            let message = "Give `day` or `archetype`, not both: a daily run has one archetype.";
            return Err(ErrorCode::Malformed.because(message));
        }
    };
    let (difficulty, order) = (query.difficulty.unwrap_or(0), query.order.unwrap_or_default());
    Ok(Ladder { rules: rules(board, query)?, scope, difficulty, order })
}

/// The fingerprint that the lists asked for are filed under.
pub(crate) fn rules(board: &Board, query: &ListQuery) -> Result<String, Failure> {
    let Some(rules) = &query.rules else {
        return Ok(board.data.fingerprint());
    };
    let wrong = || ErrorCode::Malformed.because("`rules` is a fingerprint of 32 hex digits.");
    Ok(board.canonical_fingerprint(&hex_digits(rules, 32).ok_or_else(wrong)?))
}

fn paging(query: &ListQuery) -> Result<Paging, Failure> {
    match query.per_page.unwrap_or(MAX_PER_PAGE) {
        per_page @ 1..=MAX_PER_PAGE => Ok(Paging { page: query.page.unwrap_or(0), per_page }),
        _ => Err(ErrorCode::Malformed.because(format!("`per_page` is 1 to {MAX_PER_PAGE}."))),
    }
}

fn entry_id(id: PathParam) -> Result<String, Failure> {
    hex_digits(&id?.0, 32).ok_or_else(no_such_entry)
}

fn no_such_entry() -> Failure {
    ErrorCode::NotFound.because("There is no such entry.")
}

fn hex_digits(text: &str, count: usize) -> Option<String> {
    let is_hex = text.len() == count && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_hex.then(|| text.to_ascii_lowercase())
}
