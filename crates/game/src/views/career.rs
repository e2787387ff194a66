//! What the player has opened up, and the goal that is nearest.

use std::collections::BTreeSet;

use bonecrown_rules::{Id, OwnedRelic, Rules, Text, text};
use serde::Serialize;
use ts_rs::TS;

use super::cards::{Card, Portrait};
use crate::content::Deed;
use crate::run::ActiveRun;
use crate::session::Session;
use crate::storage::Host;

#[derive(Serialize, TS)]
pub(crate) struct CareerView {
    /// The setting that opens all content and every difficulty.
    unlocks_all: bool,
    ladders: Vec<LadderView>,
    deeds: Vec<DeedView>,
    challenges_won: BTreeSet<Id>,
    /// Held, or on offer.
    relics_seen: BTreeSet<Id>,
    relics_won_with: BTreeSet<Id>,
}

/// How far one archetype has climbed.
#[derive(Serialize, TS)]
struct LadderView {
    archetype: Id,
    /// The highest difficulty that it has won; none before its first win.
    best_win: Option<u8>,
    /// The lowest that it has yet to win, or else the top one.
    next: u8,
    /// The highest that a run can begin at.
    open: u8,
}

#[derive(Serialize, TS)]
pub(crate) struct DeedView {
    #[serde(flatten)]
    card: Card,
    /// The best of any one run.
    progress: u64,
    target: u64,
    unlocks: Vec<Card>,
}

/// Something to begin another run for.
#[derive(Serialize, TS)]
pub(super) struct NextGoal {
    #[serde(flatten)]
    card: Card,
    /// For a deed: the best figure so far, and its target.
    progress: Option<(u64, u64)>,
    unlocks: Vec<Card>,
    /// What `new_run` should be given, where the goal depends on it.
    archetype: Option<Id>,
    difficulty: Option<u8>,
    challenge: Option<Id>,
}

pub(crate) fn career_view(session: &Session<impl Host>) -> CareerView {
    let (rules, career) = (&session.data.rules, &session.profile.career);
    let ladder = |archetype| LadderView {
        archetype,
        best_win: career.best_wins.get(&archetype).copied(),
        next: career.next_difficulty(rules, archetype).unwrap_or(rules.top_difficulty()),
        open: career.open_difficulty(rules, archetype),
    };
    CareerView {
        unlocks_all: career.unlocks_all,
        ladders: rules.archetypes.iter().map(|it| ladder(it.id)).collect(),
        deeds: session.data.deeds.iter().map(|deed| deed_view(session, deed)).collect(),
        challenges_won: career.challenges_won.clone(),
        relics_seen: career.relics_seen.clone(),
        relics_won_with: career.relics_won_with.clone(),
    }
}

pub(crate) fn deed_view(session: &Session<impl Host>, deed: &Deed) -> DeedView {
    DeedView {
        card: Card::deed(deed),
        progress: session.profile.career.progress(deed),
        target: deed.target,
        unlocks: unlocked_by(&session.data.rules, deed.id),
    }
}

pub(super) fn unlocked_by(rules: &Rules, deed: Id) -> Vec<Card> {
    let relics = rules.relics.iter().filter(|it| it.unlocked_by == Some(deed));
    let materials = rules.materials.iter().filter(|it| it.unlocked_by == Some(deed));
    let boons = rules.boons.iter().filter(|it| it.unlocked_by == Some(deed));
    relics
        .map(|it| Card::relic(rules, &OwnedRelic::new(it.id)))
        .chain(materials.map(|it| Portrait::material(rules, it.id).card))
        .chain(boons.map(|it| Card::boon(rules, it.id)))
        .collect()
}

/// After a win it is the next difficulty, and otherwise the deed that is nearest to done. With
/// those gone come the other archetypes' ladders, and then the challenges.
pub(super) fn next_goal(session: &Session<impl Host>, ended: &ActiveRun) -> Option<NextGoal> {
    let (run, career) = (&ended.run, &session.profile.career);
    let (rules, played) = (&session.data.rules, run.hero().archetype);
    if run.is_duel() || ended.is_replay() {
        return None;
    }
    let climb = |archetype| {
        Some(NextGoal::climb(rules, archetype, career.next_difficulty(rules, archetype)?))
    };
    let own_climb = || climb(rules.archetypes.get(played)?.id);
    let challenge = || {
        let open = rules.challenges.iter().filter(|it| !career.challenges_won.contains(&it.id));
        let id = open.min_by_key(|it| Some(it.id) != run.challenge())?.id;
        Some(NextGoal { challenge: Some(id), ..NextGoal::of(Card::challenge(rules, id)) })
    };
    let first = match run.challenge() {
        Some(_) => challenge(),
        None if run.has_won() => own_climb(),
        None => None,
    };
    first
        .or_else(|| nearest_deed(session))
        .or_else(own_climb)
        .or_else(|| rules.archetypes.iter().find_map(|it| climb(it.id)))
        .or_else(challenge)
}

fn nearest_deed(session: &Session<impl Host>) -> Option<NextGoal> {
    let career = &session.profile.career;
    let share_left = |deed: &Deed| 1.0 - career.progress(deed) as f64 / deed.target as f64;
    let open = session.data.deeds.iter().filter(|it| !career.unlocks_all && !career.has_done(it));
    let deed = open.min_by(|one, other| share_left(one).total_cmp(&share_left(other)))?;
    Some(NextGoal {
        progress: Some((career.progress(deed), deed.target)),
        unlocks: unlocked_by(&session.data.rules, deed.id),
        archetype: deed.archetype,
        ..NextGoal::of(Card::deed(deed))
    })
}

impl NextGoal {
    fn of(card: Card) -> Self {
        let unlocks = Vec::new();
        Self { card, progress: None, unlocks, archetype: None, difficulty: None, challenge: None }
    }

    fn climb(rules: &Rules, archetype: Id, level: u8) -> Self {
        let def = &rules.archetypes[archetype];
        let name = text!("goal-win", archetype = Text::named(&def.name), level);
        let card = match Card::difficulties(rules, level).pop() {
            Some(rule) => {
                let text = text!("goal-rule", rule = rule.name, effects = rule.text).marked();
                Card { name, text, ..rule }
            }
            None => Card { name, ..Card::new(def.id, "", &def.icon, Text::named(&def.story)) },
        };
        Self { archetype: Some(archetype), difficulty: Some(level), ..Self::of(card) }
    }
}
