//! What each relic, material and level added to a run that has ended.

use std::cmp::Reverse;

use bonecrown_rules::{Amount, Build, Family, OwnedRelic, Rules, Source, SourceKind};
use serde::Serialize;
use ts_rs::TS;

use super::cards::{Portrait, RelicCard};
use super::levels::LevelView;
use crate::run::{Contribution, Contributions};

#[derive(Serialize, TS)]
pub(super) struct ContributionView {
    #[serde(flatten)]
    giver: Giver,
    /// How much less the run's hands would have been worth without it.
    worth: Amount,
    /// Added to hands.
    block: Amount,
    /// How often it was used, or acted outside a hand's arithmetic.
    firings: Amount,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Giver {
    /// `kept` is false for one that had gone by the end.
    Relic {
        relic: RelicCard,
        kept: bool,
    },
    Level {
        level: LevelView,
    },
    /// On all the dice that had it.
    Material {
        material: Portrait,
    },
}

impl ContributionView {
    /// Most worth first.
    pub(super) fn all(rules: &Rules, build: &Build, contributions: &Contributions) -> Vec<Self> {
        let view = |it: &Contribution| {
            let giver = Giver::new(rules, build, it)?;
            Some(Self { giver, worth: it.worth, block: it.block, firings: it.firings })
        };
        let mut views: Vec<_> = contributions.0.iter().filter_map(view).collect();
        views.sort_by_key(|it| Reverse((it.worth, it.block, it.firings)));
        views
    }
}

impl Giver {
    fn new(
        rules: &Rules,
        build: &Build,
        &Contribution { kind, id, .. }: &Contribution,
    ) -> Option<Self> {
        if kind == SourceKind::Relic {
            let kept = build.relics.iter().find(|relic| relic.id == id);
            let relic = RelicCard::new(rules, kept.unwrap_or(&OwnedRelic::new(id)));
            return Some(Self::Relic { relic, kept: kept.is_some() });
        }
        if kind == SourceKind::Material {
            return Some(Self::Material { material: Portrait::material(rules, id) });
        }
        let &family = Family::ALL.iter().find(|&&family| Source::of_levels(family).id == id)?;
        Some(Self::Level { level: LevelView::new(rules, family, build.levels.of(family)) })
    }
}
