//! What the pages share.

use bonecrown_rules::{Id, Rules, Text, text};
use maud::{Markup, html};

use super::Reader;
use crate::api::{Card, Entry, Failure, ListQuery, SharedEcho};
use crate::http::{Board, read};

pub(super) fn depth(reader: &Reader, entry: &Entry) -> String {
    reader.say(text!("site-depth-reached", cycle = entry.cycle, floor = entry.floor))
}

/// A link to this page with another query. No value that has passed the routes needs escaping.
fn link(query: &ListQuery) -> String {
    let fields = [
        ("rules", query.rules.clone()),
        ("archetype", query.archetype.map(|id| id.to_string())),
        ("day", query.day.map(String::from)),
        ("difficulty", query.difficulty.map(|level| level.to_string())),
        ("order", query.order.map(|order| order.name().into())),
        ("page", query.page.map(|page| page.to_string())),
        ("per_page", query.per_page.map(|count| count.to_string())),
    ];
    let given = fields.into_iter().filter_map(|(name, value)| Some(format!("{name}={}", value?)));
    format!("?{}", given.collect::<Vec<_>>().join("&"))
}

/// The query that leads to the same ruleset and difficulty on another page.
pub(super) fn same_rules(query: &ListQuery) -> String {
    link(&ListQuery {
        rules: query.rules.clone(),
        difficulty: query.difficulty,
        ..ListQuery::default()
    })
}

/// A link to the first page of another list.
pub(super) fn tab(reader: &Reader, label: Text, target: ListQuery, is_current: bool) -> Markup {
    let href = reader.link(&link(&ListQuery { page: None, ..target }));
    html! { a href=(href) aria-current=[is_current.then_some("page")] { (reader.say(label)) } }
}

pub(super) fn archetype_tabs(board: &Board, reader: &Reader, query: &ListQuery) -> Markup {
    let choice = |label, archetype: Option<Id>| {
        let is_current = query.day.is_none() && query.archetype == archetype;
        tab(reader, label, ListQuery { archetype, day: None, ..query.clone() }, is_current)
    };
    html! {
        (choice(text!("site-overall"), None))
        @for archetype in &shown_rules(board, query).archetypes {
            (choice(Text::named(&archetype.name), Some(archetype.id)))
        }
    }
}

/// Nothing for the daily run, or under rules with no ladder.
pub(super) fn difficulty_tabs(board: &Board, reader: &Reader, query: &ListQuery) -> Markup {
    let top = shown_rules(board, query).top_difficulty();
    let choice = |level: u8| {
        let target = ListQuery { difficulty: Some(level).filter(|&it| it > 0), ..query.clone() };
        tab(reader, level.to_string().into(), target, query.difficulty.unwrap_or(0) == level)
    };
    html! {
        @if top > 0 && query.day.is_none() {
            nav.tabs.minor aria-label=(reader.say(text!("site-difficulty"))) {
                span { (reader.say(text!("site-difficulty"))) }
                @for level in 0..=top { (choice(level)) }
            }
        }
    }
}

fn shown_rules<'a>(board: &'a Board, query: &ListQuery) -> &'a Rules {
    board.ruleset(query.rules.as_deref()).map_or(board.data.rules(), |it| &it.rules)
}

/// Links to this page for each ruleset: those that the board takes, then those that it once took.
pub(super) async fn ruleset_tabs(
    board: &Board,
    reader: &Reader,
    query: &ListQuery,
) -> Result<Markup, Failure> {
    let shown = read::rules(board, query)?;
    let choice = |label: Text, rules: &String| {
        let target = ListQuery { rules: Some(rules.clone()), difficulty: None, ..query.clone() };
        tab(reader, label, target, *rules == shown)
    };
    let mut closed = board.database.fingerprints().await?;
    closed.retain(|rules| board.ruleset(Some(rules)).is_none());
    Ok(html! {
        nav.tabs.minor aria-label=(reader.say(text!("site-rulesets"))) {
            @for ruleset in &board.rulesets {
                @let label = text!("site-ruleset", name = ruleset.label.clone(), current = ruleset.is_current);
                (choice(label, &ruleset.fingerprint))
            }
            @for rules in &closed { (choice(text!("site-ruleset-closed", rules = format!("{rules:.8}")), rules)) }
        }
    })
}

pub(super) fn pager(reader: &Reader, query: &ListQuery, page: u32, pages: u64) -> Markup {
    let to = |page| reader.link(&link(&ListQuery { page: Some(page), ..query.clone() }));
    html! {
        @if pages > 1 || page > 0 {
            nav.tabs aria-label=(reader.say(text!("site-paging"))) {
                @if page > 0 { a rel="prev" href=(to(page - 1)) { (reader.say(text!("site-previous"))) } }
                span { (reader.say(text!("site-page", page = u64::from(page) + 1, pages))) }
                @if u64::from(page) + 1 < pages { a rel="next" href=(to(page + 1)) { (reader.say(text!("site-next"))) } }
            }
        }
    }
}

pub(super) fn echo(reader: &Reader, root: &str, entry: &Entry, echo: &SharedEcho) -> Markup {
    let names = |cards: &[Card]| {
        html! { @for card in cards { li title=(card.text) { (card.name) } } }
    };
    html! {
        p.dim { (entry.archetype.name) " · " (reader.say(text!("site-echo-figures", dice = echo.dice, score = entry.score))) }
        ul.chips.keystones { (names(&echo.keystones)) }
        ul.chips { (names(&echo.relics)) }
        details {
            summary { (reader.say(text!("site-share-code"))) }
            code { (echo.share_code) }
        }
        a.button href={ (root) "v1/entries/" (entry.id) "/echo" } download="echo.json" {
            (reader.say(text!("site-download-echo")))
        }
    }
}
