//! The read-only web pages. They have no script, and maud escapes all that is put into them.
//! Links are relative, so the board works under any path.

mod echoes;
mod entry;
mod parts;
mod rankings;
mod reader;

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use bonecrown_rules::{Language, text};
use maud::{DOCTYPE, Markup, html};

pub(crate) use reader::Reader;

use crate::api::{ErrorCode, Failure};
use crate::http::Board;
use crate::http::read::{BoardState, ListParams, PathParam};

pub(crate) fn router() -> Router<Arc<Board>> {
    Router::new()
        .route("/", get(rankings_page))
        .route("/echoes", get(echoes_page))
        .route("/runs/{id}", get(entry_page))
        .route("/style.css", file("text/css", include_bytes!("../../assets/style.css")))
        .route("/crown.svg", file("image/svg+xml", include_bytes!("../../assets/crown.svg")))
        .route("/cinzel.woff2", file("font/woff2", include_bytes!("../../assets/cinzel.woff2")))
        .route("/font.txt", file("text/plain", include_bytes!("../../assets/cinzel-licence.txt")))
}

fn file(kind: &'static str, contents: &'static [u8]) -> MethodRouter<Arc<Board>> {
    let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "max-age=3600")];
    get(async move || (headers, contents))
}

struct Page {
    title: String,
    content: Markup,
}

type Shown = Result<Response, Failure>;

async fn rankings_page(board: BoardState, reader: Reader, query: ListParams) -> Shown {
    let page = rankings::page(board.clone(), &reader, query).await?;
    Ok(frame(&board, &reader, "./", &page))
}

async fn echoes_page(board: BoardState, reader: Reader, query: ListParams) -> Shown {
    let page = echoes::page(board.clone(), &reader, query).await?;
    Ok(frame(&board, &reader, "./", &page))
}

async fn entry_page(State(board): BoardState, reader: Reader, id: PathParam) -> Shown {
    let page = entry::page(&board, &reader, id).await?;
    Ok(frame(&board, &reader, "../", &page))
}

/// A refusal as a page, for a path outside the API. It may be at any depth.
pub(crate) fn refusal(board: &Board, reader: &Reader, path: &str, failure: &Failure) -> Response {
    let root = match path.matches('/').count() {
        0 | 1 => "./".into(),
        slashes => "../".repeat(slashes - 1),
    };
    // The API's message says more, but only in English.
    let message = match failure.code {
        _ if reader.language.tag() == Language::english().tag() => failure.message.clone(),
        ErrorCode::NotFound => reader.say(text!("site-not-found")),
        _ if failure.retry => reader.say(text!("site-try-later")),
        _ => reader.say(text!("site-wrong-address")),
    };
    let page =
        Page { title: reader.say(text!("site-nothing")), content: html! { p.empty { (message) } } };
    (failure.status(), frame(board, reader, &root, &page)).into_response()
}

/// `root` is the relative URL of the front page.
fn frame(board: &Board, reader: &Reader, root: &str, page: &Page) -> Response {
    let front = reader.link(root);
    let markup = html! {
        (DOCTYPE)
        html lang=(reader.language.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (page.title) " · Bonecrown" }
                link rel="icon" href={ (root) "crown.svg" };
                link rel="stylesheet" href={ (root) "style.css" };
            }
            body {
                header {
                    a.brand href=(front) {
                        img src={ (root) "crown.svg" } alt="";
                        span { "Bonecrown" }
                    }
                    nav aria-label=(reader.say(text!("site-pages"))) {
                        a href=(front) { (reader.say(text!("site-rankings"))) }
                        a href=(reader.link(&format!("{root}echoes"))) {
                            (reader.say(text!("site-echoes")))
                        }
                    }
                }
                main {
                    h1 { bdi { (page.title) } }
                    (page.content)
                }
                footer {
                    (reader.language_tabs(board))
                    (reader.say(text!("site-how-to-join"))) " "

                    a href={ (root) "openapi.json" } { "API" } " · "
                    a href={ (root) "font.txt" } { (reader.say(text!("site-font-licence"))) }
                }
            }
        }
    };
    ([(header::VARY, "accept-language")], Html(markup.into_string())).into_response()
}
