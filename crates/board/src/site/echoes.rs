use axum::Json;
use axum::extract::Query;
use bonecrown_rules::text;
use maud::html;

use super::parts::{self, archetype_tabs, difficulty_tabs, pager, ruleset_tabs, same_rules};
use super::{Page, Reader};
use crate::api::{Failure, ListQuery, Winner};
use crate::http::read::{self, BoardState, ListParams};

const PER_PAGE: u32 = 24;

pub(super) async fn page(
    board: BoardState,
    reader: &Reader,
    query: ListParams,
) -> Result<Page, Failure> {
    let Query(query) = query?;
    let asked = ListQuery { per_page: query.per_page.or(Some(PER_PAGE)), ..query.clone() };
    let Json(mut list) = read::echoes(board.clone(), Ok(Query(asked))).await?;
    let rulesets = ruleset_tabs(&board, reader, &query).await?;
    for Winner { entry, echo } in &mut list.echoes {
        if let Some(rewording) = board.rewording(entry, &reader.language) {
            rewording.entry(entry);
            rewording.echo(entry, echo);
        }
    }

    let content = html! {
        p.dim.note { (reader.say(text!("site-echoes-note"))) }
        nav.tabs aria-label=(reader.say(text!("site-lists"))) {
            (archetype_tabs(&board, reader, &query))
        }
        (difficulty_tabs(&board, reader, &query))
        @if list.echoes.is_empty() { p.empty { (reader.say(text!("site-no-echoes"))) } }
        div.cards {
            @for Winner { entry, echo } in &list.echoes {
                article.panel {
                    h2 { a href=(reader.link(&format!("runs/{}", entry.id))) { bdi { (echo.name) } } }
                    (parts::echo(reader, "./", entry, echo))
                }
            }
        }
        (pager(reader, &query, list.page, list.pages))
        p.dim.note {
            a href=(reader.link(&format!("./{}", same_rules(&query)))) {
                (reader.say(text!("site-to-rankings")))
            }
        }
        (rulesets)
    };
    Ok(Page { title: reader.say(text!("site-echoes-title")), content })
}
