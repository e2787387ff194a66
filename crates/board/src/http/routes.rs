//! The one list of routes, which both the router and the OpenAPI description are made from.

use std::sync::Arc;

use axum::Json;
use axum::handler::Handler;
use axum::routing::{MethodRouter, get, post};
use schemars::{JsonSchema, Schema, SchemaGenerator};

use super::{Board, openapi, read, submit};
use crate::api::ErrorCode::{self, *};
use crate::api::{Accepted, BoardInfo, Echoes, EntryDetail, Health, OwnRank, Rankings};

/// A file of the game, whose format the game's manual gives.
type Document = serde_json::Map<String, serde_json::Value>;

pub(super) struct Route {
    /// The operation's id.
    pub(super) name: &'static str,
    pub(super) path: &'static str,
    pub(super) summary: &'static str,
    pub(super) is_post: bool,
    /// The fields of `ListQuery` and `LanguageQuery` that it reads.
    pub(super) query: &'static [&'static str],
    pub(super) answer: fn(&mut SchemaGenerator) -> Schema,
    /// Besides those that any route may give.
    pub(super) refusals: &'static [ErrorCode],
    pub(super) handler: MethodRouter<Arc<Board>>,
}

pub(super) fn all() -> Vec<Route> {
    vec![
        Route::get("health", "/health", read::health)
            .gives::<Health>("Whether this instance can reach its database"),
        Route::get("openapi", "/openapi.json", async || Json(openapi::describe()))
            .gives::<Document>("This description"),
        Route::get("board", "/v1/board", read::info)
            .gives::<BoardInfo>("The rulesets that the board takes, and its limits"),
        Route::post("submit", "/v1/submissions", submit::submit)
            .gives::<Accepted>("Re-plays a signed run and ranks it. Sending it twice is harmless")
            .refuses(&[
                Malformed,
                TooLarge,
                TooSlow,
                BadName,
                BadSignature,
                OtherRules,
                Unranked,
                FalseReplay,
                NameTaken,
                Removed,
                DayClosed,
                DayNotOpen,
                Busy,
            ]),
        Route::get("rankings", "/v1/rankings", read::rankings)
            .gives::<Rankings>("A page of each player's best run")
            .reads(&["rules", "archetype", "difficulty", "day", "order", "page", "per_page"])
            .refuses(&[Malformed]),
        Route::get("own_rank", "/v1/rankings/{player}", read::own_rank)
            .gives::<OwnRank>("The best run and the rank of the player with this public key")
            .reads(&["rules", "archetype", "difficulty", "day", "order"])
            .refuses(&[Malformed]),
        Route::get("entry", "/v1/entries/{id}", read::entry)
            .gives::<EntryDetail>("One run, with its modifier stack, build and echo")
            .reads(&["lang"])
            .refuses(&[Malformed, NotFound]),
        Route::get("replay", "/v1/entries/{id}/replay", read::replay)
            .gives::<Document>("A run's replay file")
            .refuses(&[Malformed, NotFound, ReplayHidden, Busy]),
        Route::get("echo", "/v1/entries/{id}/echo", read::echo)
            .gives::<Document>("A winning run's echo file")
            .refuses(&[Malformed, NotFound]),
        Route::get("echoes", "/v1/echoes", read::echoes)
            .gives::<Echoes>("A page of the echoes of each player's best winning run")
            .reads(&["rules", "archetype", "difficulty", "page", "per_page"])
            .refuses(&[Malformed]),
    ]
}

/// Whether `path` is an API path, whose refusals are JSON. That includes a path with the wrong
/// version or the wrong prefix.
pub(super) fn is_api(path: &str) -> bool {
    let is_version =
        |part: &str| part.strip_prefix('v').is_some_and(|it| it.parse::<u32>().is_ok());
    matches!(path, "/health" | "/openapi.json") || path.split('/').any(is_version)
}

impl Route {
    fn get<T: 'static>(
        name: &'static str,
        path: &'static str,
        handler: impl Handler<T, Arc<Board>>,
    ) -> Self {
        let (handler, answer) = (get(handler), SchemaGenerator::subschema_for::<Document>);
        Self { name, path, summary: "", is_post: false, query: &[], answer, refusals: &[], handler }
    }

    fn post<T: 'static>(
        name: &'static str,
        path: &'static str,
        handler: impl Handler<T, Arc<Board>>,
    ) -> Self {
        Self { is_post: true, handler: post(handler.clone()), ..Self::get(name, path, handler) }
    }

    fn gives<T: JsonSchema>(self, summary: &'static str) -> Self {
        Self { summary, answer: SchemaGenerator::subschema_for::<T>, ..self }
    }

    fn reads(self, query: &'static [&'static str]) -> Self {
        Self { query, ..self }
    }

    fn refuses(self, refusals: &'static [ErrorCode]) -> Self {
        Self { refusals, ..self }
    }
}
