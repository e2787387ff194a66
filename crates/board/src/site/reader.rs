//! The language that a page is written in.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Uri, header};
use bonecrown_rules::{Language, Text, text};
use maud::{Markup, html};

use crate::api::LanguageQuery;
use crate::http::Board;

/// The most of a header that is read. Browsers send far less.
const MAX_WISH_BYTES: usize = 200;

/// Whoever asks for a page.
pub(crate) struct Reader {
    pub(crate) language: Language,
    /// Whether the address names the language, so that links have to as well.
    has_chosen: bool,
    /// The fields of the address's query, but for the language.
    query: Vec<String>,
}

impl Reader {
    /// The address decides, then the browser, then the language that the board was started in.
    pub(crate) fn new(board: &Board, uri: &Uri, headers: &HeaderMap) -> Self {
        let asked = Query::<LanguageQuery>::try_from_uri(uri).ok();
        let chosen = asked.and_then(|Query(asked)| board.data.language_among(asked.tag().ok()??));
        let wishes = headers.get(header::ACCEPT_LANGUAGE).filter(|it| it.len() <= MAX_WISH_BYTES);
        let wished = || board.data.language_among(wishes?.to_str().ok()?);

        let fields = uri.query().unwrap_or_default().split('&');
        let others = fields.filter(|field| !field.is_empty() && !field.starts_with("lang="));
        Self {
            has_chosen: chosen.is_some(),
            language: chosen.or_else(wished).unwrap_or_else(|| board.data.language()),
            query: others.map(String::from).collect(),
        }
    }

    pub(super) fn say(&self, text: Text) -> String {
        self.language.write(&text)
    }

    pub(super) fn number(&self, number: u64) -> String {
        self.say(text!("number-grouped", number))
    }

    /// A link to another of the board's pages, in the same language.
    pub(super) fn link(&self, target: &str) -> String {
        let joint = match target.find('?') {
            _ if !self.has_chosen => return target.into(),
            None => "?",
            Some(start) if start + 1 == target.len() => "",
            Some(_) => "&",
        };
        format!("{target}{joint}lang={}", self.language.tag())
    }

    /// Links to this page in each language.
    pub(super) fn language_tabs(&self, board: &Board) -> Markup {
        let to = |tag| [&self.query[..], &[format!("lang={tag}")]].concat().join("&");
        html! {
            nav.tabs.minor aria-label=(self.say(text!("site-languages"))) {
                @for language in &board.data.languages() {
                    @let tag = language.tag().to_owned();
                    @let current = (tag == self.language.tag()).then_some("page");
                    a href={ "?" (to(tag.clone())) } lang=(tag) aria-current=[current] {
                        (language.name())
                    }
                }
            }
        }
    }
}

impl FromRequestParts<Arc<Board>> for Reader {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, board: &Arc<Board>) -> Result<Self, Infallible> {
        Ok(Self::new(board, &parts.uri, &parts.headers))
    }
}
