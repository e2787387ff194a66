//! The report: one HTML page that needs no other file.

mod widgets;

use bonecrown_rules::{Curse, FLOORS_PER_CYCLE, Id, Rules};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::summary::Tally;
use crate::{Experiment, Rate, Summary, verdicts};
use widgets::{bar, counts, rates, table};

/// A section for each result, under its heading.
pub fn report(rules: &Rules, results: &[(String, Experiment, Summary)]) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { "Bonecrown balance report" }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                h1 { "Bonecrown balance report" }
                p { "Bot runs against the Fallen Hero. Brackets and whiskers are 95% Wilson intervals." }
                @if results.len() > 1 {
                    (rates("Standard wins", results.iter().map(|(heading, _, it)| (heading.clone(), it.wins()))))
                }
                @for (heading, experiment, summary) in results {
                    h2 { (heading) }
                    p { (experiment.runs) " runs, with seeds " (experiment.seed) "-0 and on." }
                    (Section { rules, experiment, summary }.render())
                }
            }
        }
    };
    page.into_string()
}

struct Section<'a> {
    rules: &'a Rules,
    experiment: &'a Experiment,
    summary: &'a Summary,
}

impl Section<'_> {
    fn render(&self) -> Markup {
        let (rules, summary) = (self.rules, self.summary);
        let archetypes =
            summary.wins_by_archetype().map(|(id, wins)| (rules.archetypes[id].name.clone(), wins));
        let deepest = summary.cycles_cleared.0.keys().next_back().copied().unwrap_or(0);
        html! {
            (self.targets())
            h3 { "Win rates" }
            (rates("Archetype", [("All".into(), summary.wins())].into_iter().chain(archetypes)))
            @if !summary.wins_by_keystone.0.is_empty() {
                h3 { "Keystones" }
                (rates("Wins with", sorted(&summary.wins_by_keystone).map(|(id, wins)| (rules.skills[id].name.clone(), wins))))
            }
            @if self.experiment.endless {
                h3 { "Survival by Cycle" }
                (rates("Winners who clear", (1..=deepest + 1).map(|it| (format!("Cycle {it}"), summary.winners_clearing(it)))))
                (self.modifiers())
            }
            (self.growth())
            @if !summary.carving_picks.0.is_empty() { (self.dice()) }
            (self.fights())
            (self.deaths())
            (self.relics())
        }
    }

    fn targets(&self) -> Markup {
        let verdicts = verdicts(self.rules, self.experiment, self.summary);
        let rows = verdicts.iter().map(|verdict| {
            let outcome = if verdict.met { "met" } else { "missed" };
            html! { td { (verdict.measure) } td { (verdict.target) } td { (verdict.measured) } td class=(outcome) { (outcome) } }
        });
        html! {
            h3 { "Targets" }
            @if verdicts.is_empty() {
                p { "No target is about this bot with these settings; " code { "sim --targets" } " measures them all." }
            } @else {
                (table(&["Measure", "Target", "Measured", "Verdict"], rows))
            }
        }
    }

    fn growth(&self) -> Markup {
        let summary = self.summary;
        let hands = summary.hands_by_floor.0.iter().map(|(floor, hands)| {
            html! { td { (floor) } td { (hands.trials) } td { (format!("{:.0}", hands.share())) } }
        });
        let families = summary
            .family_picks
            .0
            .iter()
            .map(|(it, &picks)| (it.to_string().replace('_', " "), picks));
        let (builds, wins) = (&summary.winning_builds.0, summary.winning_builds.total());
        let builds = builds.iter().map(|(build, &count)| {
            (build.clone().unwrap_or_else(|| "none".into()), Rate::new(count, wins))
        });
        html! {
            h3 { "Growth" }
            (table(&["Floor", "Hands", "Mean worth"], hands))
            (rates("Level taken", families))
            (rates("Build of a win", builds))
        }
    }

    fn dice(&self) -> Markup {
        let summary = self.summary;
        let named = |(id, picks)| (self.rules.materials[id].name.clone(), picks);
        let carvings = summary.carving_picks.0.iter().map(|(it, &picks)| (it.to_string(), picks));
        let (faces, dice) = (summary.carved_faces.share(), summary.dice_with_materials.share());
        html! {
            h3 { "Dice" }
            p { (format!("The mean win has {faces:.1} carved faces and {dice:.1} dice with a material.")) }
            (rates("Material taken", sorted(&summary.material_picks).map(named)))
            (rates("Carving taken", carvings))
        }
    }

    fn fights(&self) -> Markup {
        let rows = self.summary.fight_turns.0.iter().map(|(&kind, turns)| {
            let harm = format!("{:.1}%", 100.0 * self.summary.harm_share(kind));
            html! { td { (format!("{kind:?}")) } td { (turns.trials) } td { (format!("{:.2}", turns.share())) } td { (harm) } }
        });
        html! {
            h3 { "Fights of the standard run" }
            (table(&["Kind", "Fights", "Mean turns", "Mean share of max HP lost"], rows))
            (rates("Attacks in a fight", sorted(&self.summary.enemy_attacks).map(|(id, it)| (self.rules.enemies[id].name.clone(), it))))
        }
    }

    fn deaths(&self) -> Markup {
        let deaths = &self.summary.deaths;
        let standard = (1..=FLOORS_PER_CYCLE).map(|floor| (floor, deaths.get(&(0, floor))));
        let in_endless = |floor| {
            deaths
                .0
                .iter()
                .filter(|(place, _)| place.0 > 0 && place.1 == floor)
                .map(|(_, runs)| runs)
                .sum()
        };
        let endless = (1..=FLOORS_PER_CYCLE).map(|floor| (floor, in_endless(floor)));
        let name = |id: Id| {
            if id == Curse::ID { "The Curse".into() } else { self.rules.enemies[id].name.clone() }
        };
        let mut enemies: Vec<_> =
            self.summary.deaths_by_enemy.0.iter().map(|(&id, &runs)| (name(id), runs)).collect();
        enemies.sort_by_key(|&(_, runs)| std::cmp::Reverse(runs));
        html! {
            h3 { "Deaths by floor" }
            (counts("Standard run", standard.collect()))
            @if self.experiment.endless { (counts("Endless", endless.collect())) }
            h3 { "Deaths by enemy" }
            (counts("Last to draw blood", enemies))
        }
    }

    fn modifiers(&self) -> Markup {
        let rows = sorted(&self.summary.modifier_picks).map(|(id, picks)| {
            let deaths = self.summary.modifier_deaths.get(&id);
            html! { td { (self.rules.modifiers[id].name) } td { (picks.trials) } td { (picks) } td { (deaths) } td { (bar(deaths)) } }
        });
        html! {
            h3 { "Modifiers" }
            (table(&["Modifier", "Offers", "Taken", "Fell in that Cycle", ""], rows))
        }
    }

    fn relics(&self) -> Markup {
        let usual = self.summary.wins_from_act_two;
        let rows = sorted(&self.summary.relic_picks).map(|(id, picks)| {
            let (relic, wins) = (&self.rules.relics[id], self.summary.wins_by_relic.get(&id));
            let effect = format!("{:+.1}", 100.0 * (wins.share() - usual.share()));
            html! {
                td { (relic.name) } td { (relic.rarity) } td { (picks.trials) } td { (picks) } td { (bar(picks)) }
                @if wins.trials > 0 { td { (wins) } td { (effect) } } @else { td { "never held" } td {} }
            }
        });
        html! {
            h3 { "Relics" }
            p {
                "Wins are of the runs that held the relic on entering Act 2; all runs that got there won " (usual) ". "
                "The bot chose these relics, so the difference is an association, not a controlled effect."
            }
            (table(&["Relic", "Rarity", "Offers", "Taken", "", "Wins", "Points"], rows))
        }
    }
}

/// Highest share first.
fn sorted(tally: &Tally<Id, Rate>) -> impl Iterator<Item = (Id, Rate)> {
    let mut rates: Vec<_> = tally.0.iter().map(|(&id, &rate)| (id, rate)).collect();
    rates.sort_by(|(_, one), (_, other)| other.share().total_cmp(&one.share()));
    rates.into_iter()
}
