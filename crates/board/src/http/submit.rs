//! `POST /v1/submissions`.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::State;
use axum::http::StatusCode;
use bonecrown_game::MAX_REPLAY_BYTES;

use super::Board;
use crate::api::{Accepted, Entry, ErrorCode, Failure, Order};
use crate::store::{Insertion, Ladder, Scope};
use crate::verified_run::VerifiedRun;

const UPLOAD_TIME: Duration = Duration::from_secs(60);

pub(super) async fn submit(
    State(board): State<Arc<Board>>,
    body: Body,
) -> Result<(StatusCode, Json<Accepted>), Failure> {
    let body = receive(body).await?;
    let (data, now_ms) = (board.data.clone(), board.now_ms());
    let run = board.pool.run(move || VerifiedRun::verify(&data, &body, now_ms)).await??;
    let (entry, duplicate) = store(&board, run).await?;

    let scope = entry.day.map_or(Scope::Runs(None), |day| Scope::Day(day.into()));
    let ladder = Ladder {
        rules: board.canonical_fingerprint(&entry.rules),
        scope,
        difficulty: entry.difficulty,
        order: Order::Score,
    };
    let best = board.database.own_rank(&ladder, &entry.player).await?.best;
    let status = if duplicate { StatusCode::OK } else { StatusCode::CREATED };
    Ok((status, Json(Accepted { entry, duplicate, best })))
}

/// A body that says it is too large is refused unread.
async fn receive(body: Body) -> Result<Bytes, Failure> {
    let too_large = || ErrorCode::TooLarge.because("A submission has at most 8 MiB.");
    let too_slow = || ErrorCode::TooSlow.because("The submission did not all arrive in time.");
    let length = body.size_hint();
    if length.lower() > MAX_REPLAY_BYTES as u64 {
        return Err(too_large());
    }
    match tokio::time::timeout(UPLOAD_TIME, to_bytes(body, MAX_REPLAY_BYTES)).await {
        Ok(Ok(bytes)) => Ok(bytes),
        Ok(Err(error)) if is_length_limit(&error) => Err(too_large()),
        _ => Err(too_slow()),
    }
}

fn is_length_limit(error: &axum::Error) -> bool {
    error.source().is_some_and(|cause| cause.is::<http_body_util::LengthLimitError>())
}

/// The entry, and whether the board had it already.
async fn store(board: &Board, run: VerifiedRun) -> Result<(Entry, bool), Failure> {
    match (run.entry.day, board.now_ms()) {
        (Some(day), now_ms) if now_ms < day.begins_ms() => {
            let message = format!("The daily run of {day} has not begun. Is your clock right?");
            return Err(ErrorCode::DayNotOpen.because(message));
        }
        (Some(day), now_ms) if now_ms >= day.closes_ms() => {
            // The board may have taken it in time, and only its answer been lost.
            let stored = board.database.entry(&run.entry.id).await?;
            let closed =
                ErrorCode::DayClosed.because(format!("The daily run of {day} has closed."));
            return stored.map(|(entry, _)| (entry, true)).ok_or(closed);
        }
        _ => {}
    }

    let name = run.entry.name.clone();
    let name_taken =
        |by| ErrorCode::NameTaken.because(format!("The name {name} {by}. Choose another."));
    match board.database.insert(run).await? {
        Insertion::Added(entry) => {
            tracing::info!(entry = entry.id, player = entry.player, score = entry.score, "ranked");
            Ok((entry, false))
        }
        Insertion::Duplicate(entry) => Ok((entry, true)),
        Insertion::Removed => Err(ErrorCode::Removed.because("The operator has removed this run.")),
        Insertion::NameTaken => Err(name_taken("or one like it belongs to another player")),
        Insertion::NameBlocked => Err(name_taken("is not allowed on this board")),
    }
}
