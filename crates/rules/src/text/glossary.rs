//! The terms of the game, explained with the figures of the rules in use.

use serde::Serialize;
use strum::VariantArray;
use ts_rs::TS;

use super::Describer;
use crate::content::{Interference, Rules, Stat, Status};
use crate::language::Text;
use crate::value::{Decimal, Element, Id};

/// It is serialised in the language that is applied. Its fields are in English.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Term {
    /// Statuses, interference and elements have their protocol names.
    pub id: Id,
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub text: String,
    #[serde(rename = "name")]
    title: Text,
    #[serde(rename = "text")]
    meaning: Text,
}

impl Term {
    pub(super) fn new(id: Id, title: Text, meaning: Text) -> Self {
        let (name, text) = (title.to_string(), meaning.to_string());
        Self { id, name, text, title, meaning: meaning.marked() }
    }
}

/// `fill` gives the message of its meaning the figures that it needs.
pub(super) fn term(id: &str, fill: impl FnOnce(Text) -> Text) -> Term {
    let (title, meaning) = (text!(format!("term-{id}")), text!(format!("meaning-{id}")));
    Term::new(Id::fixed(id), title, fill(meaning))
}

fn plain_terms(ids: &[&str]) -> impl Iterator<Item = Term> {
    ids.iter().map(|id| term(id, |meaning| meaning))
}

impl Rules {
    pub fn glossary(&self) -> Vec<Term> {
        let describer = self.describe();
        let element = |it: Element| term(&it.to_string().to_lowercase(), |meaning| meaning);
        let status = |&it: &Status| term(&it.to_string().to_lowercase(), |_| describer.status(it));
        let interference = |&it: &Interference| {
            Term::new(Id::fixed(it.into()), Text::named(it.name()), describer.interference(it))
        };

        let mut terms = describer.scoring_terms();
        terms.extend(describer.fight_terms());
        terms.extend(describer.run_terms());
        terms.extend(describer.growth_terms());
        terms.extend(describer.crown_term());
        terms.extend(describer.start_terms());
        terms.extend(Element::ALL.map(element));
        terms.extend(Status::VARIANTS.iter().map(status));
        terms.extend(Interference::VARIANTS.iter().map(interference));
        terms
    }
}

impl Describer<'_> {
    pub fn status(self, status: Status) -> Text {
        let combat = &self.0.game.combat;
        let meaning = text!(format!("meaning-{}", status.to_string().to_lowercase()));
        let filled = match status {
            Status::Burn => meaning.with("share", combat.burn_kept),
            Status::Weak => meaning.with("factor", combat.weak_factor),
            Status::Exposed => meaning.with("factor", combat.exposed_factor),
            Status::Might | Status::Regen | Status::Ward | Status::Tailwind => meaning,
        };
        filled.marked()
    }

    pub fn interference(self, kind: Interference) -> Text {
        let (game, turns) = (&self.0.game, self.0.interference_turns(kind));
        let meaning = text!(format!("meaning-{}", <&str>::from(kind)));
        let filled = match kind {
            Interference::Hex => meaning.with("cost", game.combat.hex_cost),
            Interference::Crack => meaning
                .with("face", game.combat.crack_face.pips())
                .with("carved", game.dice.is_some()),
            _ => meaning,
        };
        Text::paragraph([filled, text!("rules-lasts-turns", turns)]).marked()
    }

    fn base_stat(self, stat: Stat) -> Decimal {
        self.0.game.base_stats.get(&stat).copied().unwrap_or_default()
    }

    fn scoring_terms(self) -> Vec<Term> {
        let mut terms: Vec<_> = plain_terms(&["hand", "chips", "pips", "mult"]).collect();
        terms.push(term("spare_dice", |it| it.with("share", self.base_stat(Stat::SpareBlock))));
        terms.extend(plain_terms(&["set", "house", "straight", "wild", "combo", "combo_power"]));
        terms.extend(plain_terms(&["damage_dealt", "damage_taken"]));
        terms
    }

    fn fight_terms(self) -> Vec<Term> {
        let combat = &self.0.game.combat;
        let enrage = |meaning: Text| {
            let meaning = meaning.with("turn", combat.enrage_turn.get());
            let exempt = (!self.0.echo.enrages).then(|| text!("meaning-enrage-exempt"));
            Text::paragraph([
                meaning.with("damage", combat.enrage_damage.get()),
                exempt.unwrap_or_default(),
            ])
        };

        let mut terms: Vec<_> = plain_terms(&["reroll", "hold_limit", "block"]).collect();
        terms.push(term("parry", |it| it.with("share", self.base_stat(Stat::ParryDamage))));
        terms.extend(plain_terms(&["intent", "countdown", "delay", "hasten"]));
        terms.extend(plain_terms(&["interference", "summon"]));
        terms.push(term("enrage", enrage));
        terms
    }

    fn run_terms(self) -> Vec<Term> {
        let points = &self.0.game.skill_points;
        let (floors, per_boss) = (points.floors_per_point.get(), points.per_act_boss);

        let mut terms = vec![self.temper_term()];
        terms.extend(plain_terms(&["charge", "keystone"]));
        terms.push(term("skill_points", |it| it.with("floors", floors).with("per_boss", per_boss)));
        terms.push(term("echo", |it| it.with("factor", self.0.echo.echo_damage_scalar)));
        terms.extend(plain_terms(&["cycle", "modifier"]));
        terms
    }
}
