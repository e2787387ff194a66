use axum::Json;
use bonecrown_game::Day;
use maud::{Markup, html};

use super::Page;
use super::parts::{self, depth, number};
use crate::api::{Card, EntryDetail, Failure, PoolDie, Stacked};
use crate::http::read::{self, BoardState, PathParam};

pub(super) async fn page(board: BoardState, id: PathParam) -> Result<Page, Failure> {
    let Json(EntryDetail { entry, detail, replay_hidden_until }) = read::entry(board, id).await?;
    let figures = [
        ("Score", number(entry.score)),
        ("Depth", depth(&entry)),
        ("Cycles cleared", entry.cycles_cleared.to_string()),
        ("Damage", number(entry.damage)),
        ("Best hand", number(entry.best_hand)),
    ];
    let content = html! {
        p.note {
            @if let Some(title) = &entry.title { (title) " · " }
            (entry.archetype.name) " · "
            @if entry.difficulty > 0 { "Difficulty " (entry.difficulty) " · " }
            @for pack in &entry.packs { bdi { (pack.name) " " (pack.version) } " · " }
            @if let Some(day) = entry.day { "Daily run of " (day) " · " }
            bdi { (detail.epitaph) }
        }
        dl.panel.figures { @for (name, value) in figures { div { dt { (name) } dd { (value) } } } }
        p.note {
            @if replay_hidden_until.is_some() {
                span.dim { "The replay is hidden until this day has closed." }
            } @else {
                a.button href={ "../v1/entries/" (entry.id) "/replay" } download="replay.json" {
                    "Download the replay"
                }
            }
        }
        div.cards {
            section.panel {
                h2 { "Modifier stack" }
                @if detail.modifiers.is_empty() { p.dim { "This run took no Cycle modifier." } }
                dl { @for stacked in &detail.modifiers { (term(&stacked.card, &count(stacked))) } }
            }
            section.panel {
                h2 { "Build" }
                dl { @for card in detail.keystones.iter().chain(&detail.boon).chain(&detail.relics) { (term(card, "")) } }
            }
            @if !detail.pool.is_empty() {
                section.panel { h2 { "Dice" } dl { @for it in &detail.pool { (die(it)) } } }
            }
            @if let Some(echo) = &detail.echo {
                section.panel { h2 { bdi { (echo.name) } } (parts::echo("../", &entry, echo)) }
            }
        }
        p.dim.note { "Submitted on " (Day::at(entry.submitted_at)) " · Entry " (entry.id) }
    };
    Ok(Page { title: entry.name, content })
}

fn count(stacked: &Stacked) -> String {
    match (stacked.times_taken, stacked.in_force) {
        (1, 0) => " (over)".into(),
        (times, 0) => format!(" ×{times} (over)"),
        (1, _) => String::new(),
        (times, _) => format!(" ×{times}"),
    }
}

fn die(die: &PoolDie) -> Markup {
    let faces = die.faces.map(|face| face.to_string()).join(" ");
    html! {
        dt { (faces) @if let Some(material) = &die.material { " · " (material.name) } }
        dd { (die.material.as_ref().map_or("No material.", |material| &material.text)) }
    }
}

fn term(card: &Card, remark: &str) -> Markup {
    html! { dt { (card.name) (remark) } dd { (card.text) } }
}
