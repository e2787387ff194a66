use axum::Json;
use axum::extract::Query;
use maud::html;

use super::Page;
use super::parts::{self, archetype_tabs, difficulty_tabs, pager, ruleset_tabs, same_rules};
use crate::api::{Failure, ListQuery, Winner};
use crate::http::read::{self, BoardState, ListParams};

const PER_PAGE: u32 = 24;

pub(super) async fn page(board: BoardState, query: ListParams) -> Result<Page, Failure> {
    let Query(query) = query?;
    let asked = ListQuery { per_page: query.per_page.or(Some(PER_PAGE)), ..query.clone() };
    let Json(list) = read::echoes(board.clone(), Ok(Query(asked))).await?;
    let rulesets = ruleset_tabs(&board, &query).await?;
    let content = html! {
        p.dim.note { "Import one in the game's Hall of Echoes, and it is the last boss of your next run." }
        nav.tabs aria-label="Lists" { (archetype_tabs(&board, &query)) }
        (difficulty_tabs(&board, &query))
        @if list.echoes.is_empty() { p.empty { "Nobody has broken The Curse yet." } }
        div.cards {
            @for Winner { entry, echo } in &list.echoes {
                article.panel {
                    h2 { a href={ "runs/" (entry.id) } { bdi { (echo.name) } } }
                    (parts::echo("./", entry, echo))
                }
            }
        }
        (pager(&query, list.page, list.pages))
        p.dim.note { a href={ "./" (same_rules(&query)) } { "Rankings under these rules" } }
        (rulesets)
    };
    Ok(Page { title: "Winners' echoes".into(), content })
}
