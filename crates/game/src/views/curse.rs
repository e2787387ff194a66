//! The Curse: its sheet, and the cutscenes before and after the fight.

use bonecrown_rules::{
    Amount, Curse, Decimal, Echo, EchoOrigin, FLOORS_PER_CYCLE, Id, Interference, OwnedRelic,
    Rules, Text, text,
};
use serde::Serialize;
use ts_rs::TS;

use super::cards::{Card, Portrait};
use crate::ruleset::CurseTiming;
use crate::run::ActiveRun;
use crate::session::Session;
use crate::{EchoFile, Host, LoadedEcho};

#[derive(Serialize, TS)]
pub(crate) struct EchoView {
    nameplate: Text,
    recap: Text,
    name: Text,
    /// Only the Fallen Hero has one.
    story: Option<Text>,
    archetype: Portrait,
    max_hp: Amount,
    /// The damage that its crown lets through each turn, if it wears one.
    crown: Option<Amount>,
    dice_count: u8,
    skill_points: u32,
    reroll_budget: u8,
    elemental_chance: Decimal,
    /// Each kind that it can use, with its weight.
    interference: Vec<(Interference, u32)>,
    /// The ids of the relics that work for it.
    relics: Vec<Id>,
    keystones: Vec<Id>,
    /// "Their Relics", with what each does for The Curse.
    relic_cards: Vec<Card>,
    keystone_cards: Vec<Card>,
    /// What it makes of its archetype's knack.
    form: Option<Card>,
    /// Every relic of the build, as the player knew it.
    stored_relics: Vec<Card>,
    /// Those of them that do not work for it, each with the reason as its text.
    sleeping_relics: Vec<Card>,
    /// How many sleep, and why; none if all of them work.
    sleep_note: Option<Text>,
    /// Whether the Fallen Hero is standing in.
    fallback: bool,
    warnings: Vec<Text>,
    /// None for an echo that has no file.
    export: Option<Export>,
}

#[derive(Serialize, TS)]
struct Export {
    json: String,
    share_code: String,
}

#[derive(Serialize, TS)]
pub(super) struct CurseView {
    echo: EchoView,
    /// Whose build this is, in a sentence.
    provenance: Text,
    phase: u8,
    phases: u8,
    timing: CurseTiming,
    /// Plays before the fight.
    reveal: Vec<Panel>,
}

#[derive(Serialize, TS)]
pub(super) struct Ceremony {
    panels: Vec<Panel>,
    /// The archetype of the echo that dissolves.
    fallen: Portrait,
    /// The winner's first two.
    relics: Vec<Card>,
}

#[derive(Serialize, TS)]
struct Panel {
    scene: PanelScene,
    caption: Option<Text>,
}

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "snake_case")]
enum PanelScene {
    /// A silhouette on the throne.
    Throne,
    /// A close-up of its relics.
    Relics,
    Rise,
    Dissolve,
    Kneel,
    /// The winner's archetype and relics.
    Deeds,
    Name,
}

fn panel(scene: PanelScene, caption: &'static str) -> Panel {
    Panel { scene, caption: Some(text!(caption)) }
}

fn nameplate(rules: &Rules, echo: &Echo) -> Text {
    text!("curse-nameplate", name = rules.describe().echo_name(&echo.name))
}

fn recap(rules: &Rules, echo: &Echo) -> Text {
    text!(
        "curse-recap",
        archetype = Text::named(&rules.archetypes[echo.archetype].name),
        relics = echo.relics.len(),
        keystones = rules.curse_sheet(echo, 0).keystones.len(),
        dice = echo.dice,
    )
}

pub(super) fn portrait(rules: &Rules, echo: &Echo) -> Portrait {
    let Portrait { card, tint } = Portrait::archetype(rules, echo.archetype);
    let (name, text) = (nameplate(rules, echo), recap(rules, echo).marked());
    Portrait { card: Card { id: Curse::ID, name, text, ..card }, tint }
}

/// The relics that are not among `passives`, and a sentence on all of them.
fn sleepers(rules: &Rules, echo: &Echo, passives: &[OwnedRelic]) -> (Vec<Card>, Option<Text>) {
    let asleep = echo.relics.iter().filter(|relic| !passives.contains(relic));
    let (useless, crowded_out): (Vec<_>, Vec<_>) =
        asleep.partition(|relic| rules.describe().echo_relic(relic).is_none());
    let groups = [
        (useless, text!("curse-asleep-useless")),
        (crowded_out, text!("curse-asleep-crowded-out", limit = passives.len())),
    ];

    let (mut cards, mut counts) = (Vec::new(), Vec::new());
    for (relics, reason) in groups.into_iter().filter(|(relics, _)| !relics.is_empty()) {
        counts.push(text!("curse-asleep-count", count = relics.len(), reason = reason.clone()));
        let text = text!("curse-asleep-relic", reason);
        cards.extend(relics.iter().map(|it| Card { text: text.clone(), ..Card::relic(rules, it) }));
    }
    let note = match counts.as_slice() {
        [] => None,
        [only] => Some(text!("curse-asleep", relics = only.clone())),
        [first, second, ..] => {
            Some(text!("curse-asleep-both", first = first.clone(), second = second.clone()))
        }
    };
    (cards, note)
}

impl EchoView {
    pub(super) fn new(rules: &Rules, echo: &Echo, cycle: u32, file: Option<&EchoFile>) -> Self {
        let sheet = rules.curse_sheet(echo, cycle);
        let is_fallen_hero = file.is_none() && echo == rules.fallen_hero();
        let relic_card = |relic: &OwnedRelic| Card {
            text: rules.describe().echo_relic(relic).unwrap_or_default(),
            ..Card::relic(rules, relic)
        };
        let keystone_card = |&id: &Id| Card {
            text: rules.describe().echo_keystone(id).unwrap_or_default(),
            ..Card::skill(rules, id)
        };
        let (sleeping_relics, sleep_note) = sleepers(rules, echo, &sheet.passives);
        Self {
            nameplate: nameplate(rules, echo),
            recap: recap(rules, echo),
            name: rules.describe().echo_name(&echo.name),
            story: is_fallen_hero.then(|| Text::named(rules.fallen_hero_story())),
            archetype: Portrait::archetype(rules, echo.archetype),
            max_hp: sheet.max_hp,
            crown: sheet.crown,
            dice_count: echo.dice,
            skill_points: echo.skill_points,
            reroll_budget: sheet.reroll_budget,
            elemental_chance: sheet.elemental_chance,
            relics: sheet.passives.iter().map(|relic| relic.id).collect(),
            relic_cards: sheet.passives.iter().map(relic_card).collect(),
            keystone_cards: sheet.keystones.iter().map(keystone_card).collect(),
            form: Card::curse_form(rules, echo.archetype),
            stored_relics: echo.relics.iter().map(|relic| Card::relic(rules, relic)).collect(),
            sleeping_relics,
            sleep_note,
            interference: sheet.interference,
            keystones: sheet.keystones,
            fallback: is_fallen_hero,
            warnings: Vec::new(),
            export: file.map(|file| Export { json: file.to_json(), share_code: file.share_code() }),
        }
    }

    pub(crate) fn loaded(rules: &Rules, loaded: &LoadedEcho, cycle: u32) -> Self {
        let echo = loaded.echo(rules);
        let mut warnings = loaded.notes();
        warnings.extend(conflict_warning(rules, &echo));
        Self { warnings, ..Self::new(rules, &echo, cycle, loaded.file.as_ref()) }
    }
}

fn conflict_warning(rules: &Rules, echo: &Echo) -> Option<Text> {
    let skills = || echo.keystones.iter().map(|&id| &rules.skills[id]);
    let conflicting = skills().filter(|skill| skills().any(|other| other.excludes(skill)));
    let ids: Vec<_> = conflicting.map(|skill| skill.id.as_str()).collect();
    (!ids.is_empty()).then(|| text!("echo-conflicting-keystones", keystones = ids.join(", ")))
}

/// The Curse that `loaded` makes in `cycle`, as the protocol's `echo` object. It is in English,
/// unless a language is [applied](bonecrown_rules::Language::applied_to).
pub fn echo_report(rules: &Rules, loaded: &LoadedEcho, cycle: u32) -> serde_json::Value {
    serde_json::json!(EchoView::loaded(rules, loaded, cycle))
}

impl CurseView {
    pub(super) fn new(active: &ActiveRun, curse: &Curse) -> Self {
        let ActiveRun { run, log, .. } = active;
        let mut echo = EchoView::new(run.rules(), &curse.echo, run.cycle(), None);
        // Modifiers add to what the echo and the Cycle alone would give.
        echo.max_hp = run.combat().enemies.first().map_or(echo.max_hp, |boss| boss.body.max_hp);
        if run.cycle() == 0 {
            echo.warnings = log.echo_warnings.iter().map(|it| Text::named(it)).collect();
        }
        let provenance = match curse.origin {
            _ if run.is_sandbox() => text!("curse-of-sandbox"),
            _ if run.is_duel() => text!("curse-of-duel"),
            EchoOrigin::Stored if log.daily().is_some() => text!("curse-of-daily-run"),
            EchoOrigin::Stored if run.challenge().is_some() => text!("curse-of-challenge"),
            EchoOrigin::Stored if active.is_replay() => text!("curse-of-replay"),
            EchoOrigin::Stored if let Some(generation) = log.earlier_win => {
                text!("curse-of-earlier-win", generation)
            }
            EchoOrigin::Stored if log.is_own_echo => text!("curse-of-last-win"),
            EchoOrigin::Stored => text!("curse-of-stranger"),
            EchoOrigin::LastWin => text!("curse-of-win-before"),
            EchoOrigin::Cycle(cycle) => text!("curse-of-cycle", cycle),
            _ => text!("curse-of-nobody"),
        };
        Self {
            echo,
            provenance,
            phase: curse.phase,
            phases: curse.phases,
            timing: active.ruleset.curse_timing,
            reveal: vec![
                Panel { scene: PanelScene::Throne, caption: None },
                panel(PanelScene::Relics, "caption-once-a-hero"),
                panel(PanelScene::Rise, "caption-never-forgets"),
            ],
        }
    }
}

/// Says that this run's build is the next boss, while its echo holds the throne.
pub(super) fn succession(session: &Session<impl Host>, active: &ActiveRun) -> Option<Text> {
    let ActiveRun { run, log, .. } = active;
    let has_left_echo = run.has_won() && log.id > 0 && active.has_stakes();
    let heir = session.profile.last_win.as_ref().filter(|_| has_left_echo)?;
    session.throne_of(heir)?;
    Some(text!("curse-succession", floor = FLOORS_PER_CYCLE))
}

impl Ceremony {
    /// Beating the Fallen Hero gets the short one, as does a daily run, which crowns nobody.
    pub(super) fn new(active: &ActiveRun) -> Self {
        let run = &active.run;
        let (echo, origin) = run.coming_echo();
        let mut panels = vec![panel(PanelScene::Dissolve, "caption-broken")];
        if active.log.daily().is_some() {
            panels.push(panel(PanelScene::Name, "caption-day-won"));
        } else if origin == EchoOrigin::FallenHero {
            panels.push(panel(PanelScene::Name, "caption-cycle-begins"));
        } else {
            panels.push(panel(PanelScene::Kneel, "caption-new-guardian"));
            panels.push(panel(PanelScene::Deeds, "caption-deeds-written"));
            panels.push(panel(PanelScene::Name, "caption-name-known"));
        }
        let heirlooms = run.hero().echo(run.rules()).relics;
        let relics = heirlooms.iter().take(2).map(|relic| Card::relic(run.rules(), relic));
        Self {
            panels,
            fallen: Portrait::archetype(run.rules(), echo.archetype),
            relics: relics.collect(),
        }
    }
}
