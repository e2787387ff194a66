//! The read-only web pages. They have no script, and maud escapes all that is put into them.
//! Links are relative, so the board works under any path.

mod echoes;
mod entry;
mod parts;
mod rankings;

use std::sync::Arc;

use axum::Router;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use maud::{DOCTYPE, Markup, html};

use crate::api::Failure;
use crate::http::Board;

pub(crate) fn router() -> Router<Arc<Board>> {
    Router::new()
        .route("/", get(async |board, query| show("./", rankings::page(board, query).await)))
        .route("/echoes", get(async |board, query| show("./", echoes::page(board, query).await)))
        .route("/runs/{id}", get(async |board, id| show("../", entry::page(board, id).await)))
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

/// `root` is the relative URL of the front page.
fn show(root: &str, page: Result<Page, Failure>) -> Result<Html<String>, Failure> {
    Ok(frame(root, &page?))
}

/// A refusal as a page, for a path outside the API. It may be at any depth.
pub(crate) fn refusal(path: &str, failure: &Failure) -> Response {
    let root = match path.matches('/').count() {
        0 | 1 => "./".into(),
        slashes => "../".repeat(slashes - 1),
    };
    let content = html! { p.empty { (failure.message) } };
    let page = Page { title: "Nothing to show".into(), content };
    (failure.status(), frame(&root, &page)).into_response()
}

fn frame(root: &str, page: &Page) -> Html<String> {
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (page.title) " · Bonecrown" }
                link rel="icon" href={ (root) "crown.svg" };
                link rel="stylesheet" href={ (root) "style.css" };
            }
            body {
                header {
                    a.brand href=(root) { img src={ (root) "crown.svg" } alt=""; span { "Bonecrown" } }
                    nav aria-label="Pages" {
                        a href=(root) { "Rankings" }
                        a href={ (root) "echoes" } { "Echoes" }
                    }
                }
                main { h1 { bdi { (page.title) } } (page.content) }
                footer {
                    "Every run here was re-played by the board. To join, give the game the address of "
                    a href=(root) { "the rankings" }
                    ". "
                    a href={ (root) "openapi.json" } { "API" }
                    " · "
                    a href={ (root) "font.txt" } { "Font licence" }
                }
            }
        }
    };
    Html(markup.into_string())
}
