//! Words for stats and rules.

use super::{SEVERAL, Writer, names};
use crate::content::{DieRule, Effect, Rule, Stat, Unit};
use crate::language::Text;
use crate::value::{Decimal, Face};

impl Writer<'_> {
    pub(super) fn passive(self, effect: Effect, amount: Decimal) -> Text {
        let is_share = |stat: Stat| matches!(stat.unit(), Unit::Share | Unit::Factor);
        let of = |id: &'static str, stat| text!(id, stat = stat_name(stat, SEVERAL as f64), amount);

        match effect {
            // These add to a share; "+15% block" would read as a multiplier.
            Effect::Stat(Stat::SpareBlock) => text!("rules-add-spare-block", amount),
            Effect::Stat(Stat::RestHealing) => text!("rules-add-rest-healing", amount),
            Effect::Stat(stat) if is_share(stat) => of("rules-add-share", stat),
            Effect::Stat(stat) => {
                let name = stat_name(stat, amount.abs().into());
                text!("rules-add", stat = name, amount)
            }
            Effect::ScaleStat(stat) => {
                of("rules-scale", stat).with("factor", Decimal::ONE + amount)
            }
            Effect::SetStat(stat) if is_share(stat) => of("rules-set-share", stat),
            Effect::SetStat(stat) => {
                text!("rules-set", stat = stat_name(stat, amount.into()), amount)
            }
            Effect::Rule(it) => rule(it),
            _ => Text::EMPTY,
        }
    }
}

fn rule(rule: Rule) -> Text {
    let of_face = |id: &'static str, face: Face| {
        let dice = text!("rules-dice-of-face", face = face.pips(), count = SEVERAL);
        text!(id, dice, face = face.pips())
    };
    let of_element = |id: &'static str, element| text!(id, element = names::element(element));

    match rule {
        Rule::WildFace(face) => of_face("rules-rule-wild-face", face),
        Rule::WildElement(element) => of_element("rules-rule-wild-element", element),
        Rule::StraightsWrap => text!("rules-rule-straights-wrap"),
        Rule::StraightsSkip => text!("rules-rule-straights-skip"),
        Rule::NeverRolls(face) => of_face("rules-rule-never-rolls", face),
        Rule::FreeHold(face) => of_face("rules-rule-free-hold", face),
        Rule::OnlyElement(element) => of_element("rules-rule-only-element", element),
        Rule::EveryDie(element) => of_element("rules-rule-every-die", element),
        Rule::NoElements => text!("rules-rule-no-elements"),
        Rule::Resists(kind) => text!("rules-rule-resists", kind = names::interference(kind)),
        Rule::Immune(it) => text!("rules-rule-immune", status = names::status(it)),
        Rule::EnemiesImmune(it) => text!("rules-rule-enemies-immune", status = names::status(it)),
        Rule::Taunt => text!("rules-rule-taunt"),
        Rule::Mirror => text!("rules-rule-mirror"),
        Rule::NoRepeats => text!("rules-rule-no-repeats"),
        Rule::EmptyShops => text!("rules-rule-empty-shops"),
        Rule::ElitePairs => text!("rules-rule-elite-pairs"),
        Rule::EliteRares => text!("rules-rule-elite-rares"),
        Rule::ThisDie(DieRule::IgnoresInterference) => text!("rules-rule-die-ignores"),
        Rule::ThisDie(DieRule::TakesNoHold) => text!("rules-rule-die-takes-no-hold"),
        Rule::ThisDie(DieRule::Element(element)) => of_element("rules-rule-die-element", element),
        Rule::EchoChamber => text!("rules-rule-echo-chamber"),
    }
}

pub(super) fn stat_name(stat: Stat, count: f64) -> Text {
    text!(format!("rules-stat-{stat}"), count)
}
