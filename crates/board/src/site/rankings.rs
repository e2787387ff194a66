use axum::Json;
use axum::extract::Query;
use bonecrown_game::Day;
use bonecrown_rules::{Text, text};
use maud::{Markup, html};

use super::parts::{archetype_tabs, depth, difficulty_tabs, pager, ruleset_tabs, same_rules, tab};
use super::{Page, Reader};
use crate::api::{Failure, ListQuery, Order, Placed};
use crate::http::read::{self, BoardState, ListParams};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

pub(super) async fn page(
    board: BoardState,
    reader: &Reader,
    query: ListParams,
) -> Result<Page, Failure> {
    let Query(query) = query?;
    let Json(list) = read::rankings(board.clone(), Ok(Query(query.clone()))).await?;
    let rulesets = ruleset_tabs(&board, reader, &query).await?;
    let today = Day::at(board.now_ms());
    let on = |label, day, is_current| {
        let target =
            ListQuery { day: Some(day), archetype: None, difficulty: None, ..query.clone() };
        tab(reader, label, target, is_current)
    };
    let by = |label, order| {
        let is_current = query.order.unwrap_or_default() == order;
        tab(reader, label, ListQuery { order: Some(order), ..query.clone() }, is_current)
    };

    let content = html! {
        nav.tabs aria-label=(reader.say(text!("site-lists"))) {
            (archetype_tabs(&board, reader, &query))
            (on(text!("site-daily"), today, query.day.is_some()))
        }
        (difficulty_tabs(&board, reader, &query))
        nav.tabs.minor aria-label=(reader.say(text!("site-order"))) {
            (by(text!("site-by-score"), Order::Score))
            (by(text!("site-by-depth"), Order::Depth))
            @if let Some(day) = query.day {
                (on(text!("site-day-before"), Day::at(day.begins_ms().saturating_sub(1)), false))
                @if day < today {
                    (on(text!("site-day-after"), Day::at(day.begins_ms() + DAY_MS), false))
                }
            }
        }
        @if list.entries.is_empty() {
            p.empty { (reader.say(text!("site-no-runs"))) }
        } @else {
            (table(reader, &list.entries))
        }
        (pager(reader, &query, list.page, list.pages))
        p.dim.note {
            (reader.say(text!("site-players", count = list.players))) " · "
            a href=(reader.link(&format!("echoes{}", same_rules(&query)))) {
                (reader.say(text!("site-to-echoes")))
            }
        }
        (rulesets)
    };
    let title = match query.day {
        Some(day) => text!("site-daily-run", day = day.to_string()),
        None => text!("site-rankings"),
    };
    Ok(Page { title: reader.say(title), content })
}

fn table(reader: &Reader, entries: &[Placed]) -> Markup {
    html! {
        table.panel {
            thead {
                tr {
                    th.figure { (reader.say(text!("site-rank"))) }
                    th { (reader.say(text!("site-player"))) }
                    th.wide { (reader.say(text!("site-archetype"))) }
                    th.figure { (reader.say(text!("site-score"))) }
                    th { (reader.say(text!("site-depth"))) }
                    th.figure.wide { (reader.say(text!("site-cycles"))) }
                    th.figure.wide { (reader.say(text!("site-damage"))) }
                    th.figure.wide { (reader.say(text!("site-best-hand"))) }
                }
            }
            tbody { @for placed in entries { (row(reader, placed)) } }
        }
    }
}

fn row(reader: &Reader, Placed { rank, entry }: &Placed) -> Markup {
    html! {
        tr data-rank=(rank) {
            td.figure.rank { (reader.number(*rank)) }
            td.player {
                a href=(reader.link(&format!("runs/{}", entry.id))) { bdi { (entry.name) } }
                @if let Some(title) = &entry.title { small { (reader.say(Text::named(title))) } }
            }
            td.wide { (reader.say(Text::named(&entry.archetype.name))) }
            td.figure.score { (reader.number(entry.score)) }
            td { (depth(reader, entry)) }
            td.figure.wide { (entry.cycles_cleared) }
            td.figure.wide { (reader.number(entry.damage)) }
            td.figure.wide { (reader.number(entry.best_hand)) }
        }
    }
}
