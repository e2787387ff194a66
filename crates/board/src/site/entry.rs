use bonecrown_game::Day;
use bonecrown_rules::text;
use maud::{Markup, html};

use super::parts::{self, depth};
use super::{Page, Reader};
use crate::api::{Card, EntryDetail, Failure, PoolDie, Stacked};
use crate::http::Board;
use crate::http::read::{self, PathParam};

pub(super) async fn page(board: &Board, reader: &Reader, id: PathParam) -> Result<Page, Failure> {
    let EntryDetail { entry, detail, replay_hidden_until, .. } =
        read::entry_in(board, id, &reader.language).await?;
    let figures = [
        (text!("site-score"), reader.number(entry.score)),
        (text!("site-depth"), depth(reader, &entry)),
        (text!("site-cycles"), entry.cycles_cleared.to_string()),
        (text!("site-damage"), reader.number(entry.damage)),
        (text!("site-best-hand"), reader.number(entry.best_hand)),
    ];
    let submitted = Day::at(entry.submitted_at).to_string();

    let content = html! {
        p.note {
            @if let Some(title) = &entry.title { (title) " · " }
            (entry.archetype.name) " · "
            @if entry.difficulty > 0 {
                (reader.say(text!("site-difficulty-level", level = entry.difficulty))) " · "
            }
            @for pack in &entry.packs { bdi { (pack.name) " " (pack.version) } " · " }
            @if let Some(day) = entry.day {
                (reader.say(text!("site-daily-run", day = day.to_string()))) " · "
            }
            bdi { (detail.epitaph) }
        }
        dl.panel.figures {
            @for (name, value) in figures { div { dt { (reader.say(name)) } dd { (value) } } }
        }
        p.note {
            @if replay_hidden_until.is_some() {
                span.dim { (reader.say(text!("site-replay-hidden"))) }
            } @else {
                a.button href={ "../v1/entries/" (entry.id) "/replay" } download="replay.json" {
                    (reader.say(text!("site-download-replay")))
                }
            }
        }
        div.cards {
            section.panel {
                h2 { (reader.say(text!("site-modifiers"))) }
                @if detail.modifiers.is_empty() { p.dim { (reader.say(text!("site-no-modifiers"))) } }
                dl { @for stacked in &detail.modifiers { (modifier(reader, stacked)) } }
            }
            section.panel {
                h2 { (reader.say(text!("site-build"))) }
                dl {
                    @for card in detail.keystones.iter().chain(&detail.boon).chain(&detail.relics) {
                        dt { (card.name) }
                        dd { (card.text) }
                    }
                }
            }
            @if !detail.pool.is_empty() {
                section.panel {
                    h2 { (reader.say(text!("site-dice"))) }
                    dl { @for it in &detail.pool { (die(reader, it)) } }
                }
            }
            @if let Some(echo) = &detail.echo {
                section.panel {
                    h2 { bdi { (echo.name) } }
                    (parts::echo(reader, "../", &entry, echo))
                }
            }
        }
        p.dim.note { (reader.say(text!("site-submitted", day = submitted, id = entry.id.clone()))) }
    };
    Ok(Page { title: entry.name, content })
}

fn modifier(reader: &Reader, Stacked { card, times_taken, in_force }: &Stacked) -> Markup {
    let Card { name, text, .. } = card;
    let mut label = text!("site-modifier", name = name.clone(), times = *times_taken);
    if *in_force == 0 {
        label = text!("site-modifier-over", modifier = label);
    }
    html! { dt { (reader.say(label)) } dd { (text) } }
}

fn die(reader: &Reader, die: &PoolDie) -> Markup {
    let faces = die.faces.map(|face| face.to_string()).join(" ");
    html! {
        @if let Some(material) = &die.material {
            dt { (faces) " · " (material.name) }
            dd { (material.text) }
        } @else {
            dt { (faces) }
            dd { (reader.say(text!("site-no-material"))) }
        }
    }
}
