use axum::Json;
use axum::extract::Query;
use bonecrown_game::Day;
use maud::{Markup, html};

use super::Page;
use super::parts::{
    archetype_tabs, depth, difficulty_tabs, number, pager, ruleset_tabs, same_rules, tab,
};
use crate::api::{Failure, ListQuery, Order, Placed};
use crate::http::read::{self, BoardState, ListParams};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

pub(super) async fn page(board: BoardState, query: ListParams) -> Result<Page, Failure> {
    let Query(query) = query?;
    let Json(list) = read::rankings(board.clone(), Ok(Query(query.clone()))).await?;
    let rulesets = ruleset_tabs(&board, &query).await?;
    let today = Day::at(board.now_ms());
    let on = |day| ListQuery { day: Some(day), archetype: None, difficulty: None, ..query.clone() };
    let by = |label, order| {
        let is_current = query.order.unwrap_or_default() == order;
        tab(label, ListQuery { order: Some(order), ..query.clone() }, is_current)
    };

    let content = html! {
        nav.tabs aria-label="Lists" {
            (archetype_tabs(&board, &query))
            (tab("Daily", on(today), query.day.is_some()))
        }
        (difficulty_tabs(&board, &query))
        nav.tabs.minor aria-label="Order" {
            (by("By score", Order::Score))
            (by("By depth", Order::Depth))
            @if let Some(day) = query.day {
                (tab("Day before", on(Day::at(day.begins_ms().saturating_sub(1))), false))
                @if day < today { (tab("Day after", on(Day::at(day.begins_ms() + DAY_MS)), false)) }
            }
        }
        @if list.entries.is_empty() {
            p.empty { "No run stands here yet." }
        } @else {
            (table(&list.entries))
        }
        (pager(&query, list.page, list.pages))
        p.dim.note {
            "Players: " (number(list.players)) " · "
            a href={ "echoes" (same_rules(&query)) } { "Winners' echoes under these rules" }
        }
        (rulesets)
    };
    let title = query.day.map_or("Rankings".into(), |day| format!("Daily run of {day}"));
    Ok(Page { title, content })
}

fn table(entries: &[Placed]) -> Markup {
    html! {
        table.panel {
            thead {
                tr {
                    th.figure { "Rank" }
                    th { "Player" }
                    th.wide { "Archetype" }
                    th.figure { "Score" }
                    th { "Depth" }
                    th.figure.wide { "Cycles cleared" }
                    th.figure.wide { "Damage" }
                    th.figure.wide { "Best hand" }
                }
            }
            tbody {
                @for Placed { rank, entry } in entries {
                    tr data-rank=(rank) {
                        td.figure.rank { (number(*rank)) }
                        td.player {
                            a href={ "runs/" (entry.id) } { bdi { (entry.name) } }
                            @if let Some(title) = &entry.title { small { (title) } }
                        }
                        td.wide { (entry.archetype.name) }
                        td.figure.score { (number(entry.score)) }
                        td { (depth(entry)) }
                        td.figure.wide { (entry.cycles_cleared) }
                        td.figure.wide { (number(entry.damage)) }
                        td.figure.wide { (number(entry.best_hand)) }
                    }
                }
            }
        }
    }
}
