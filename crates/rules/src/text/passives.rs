//! Words for stats and rules.

use super::{Writer, counted, percent, signed, signed_percent};
use crate::content::{DieRule, Effect, Rule, Stat, Unit};
use crate::value::Decimal;

impl Writer<'_> {
    pub(super) fn passive(self, effect: Effect, amount: Decimal) -> String {
        let is_share = |stat: Stat| matches!(stat.unit(), Unit::Share | Unit::Factor);
        let name = |stat| stat_name(stat).1;
        match effect {
            // These add to a share; "+15% block" would read as a multiplier.
            Effect::Stat(Stat::SpareBlock) => {
                format!("{} of spare pips as block", signed_percent(amount))
            }
            Effect::Stat(Stat::RestHealing) => {
                format!("{} of max HP healed by resting", signed_percent(amount))
            }
            Effect::Stat(stat) if is_share(stat) => {
                format!("{} {}", signed_percent(amount), name(stat))
            }
            Effect::Stat(stat) => counted(signed(amount), stat_name(stat).0, name(stat)),
            Effect::ScaleStat(stat) => format!("×{} {}", Decimal::ONE + amount, name(stat)),
            Effect::SetStat(stat) if is_share(stat) => {
                format!("base {}: {}", name(stat), percent(amount))
            }
            Effect::SetStat(stat) => format!("base {}: {amount}", name(stat)),
            Effect::Rule(rule) => self.rule(rule),
            _ => String::new(),
        }
    }

    fn rule(self, rule: Rule) -> String {
        match rule {
            Rule::WildFace(face) => format!("{face}s are wild"),
            Rule::WildElement(element) => format!("{element} dice are wild"),
            Rule::StraightsWrap => "straights may run from 6 on to 1".into(),
            Rule::StraightsSkip => "straights may skip one face".into(),
            Rule::NeverRolls(face) => format!("your dice never roll {face}"),
            Rule::FreeHold(face) => format!("{face}s do not count against your hold limit"),
            Rule::OnlyElement(element) => format!("elemental dice are {element}"),
            Rule::EveryDie(element) => format!("dice are always {element}"),
            Rule::NoElements => "no elements".into(),
            Rule::Resists(kind) => format!("{} does nothing to you", kind.name()),
            Rule::Immune(status) => format!("immune to {status}"),
            Rule::EnemiesImmune(status) => format!("enemies are immune to {status}"),
            Rule::Taunt => "must be killed before its allies can be targeted".into(),
            Rule::Mirror => {
                "every hand, The Curse's too, takes the chips and mult of the opposite \
                             rank, and the highest rank in the dice must be scored"
                    .into()
            }
            Rule::NoRepeats => "never the same hand twice running".into(),
            Rule::EmptyShops => "shops are empty".into(),
            Rule::ElitePairs => "elites come in pairs".into(),
            Rule::EliteRares => "elites drop Rare relics".into(),
            Rule::ThisDie(DieRule::IgnoresInterference) => {
                "interference that lands on this die does nothing".into()
            }
            Rule::ThisDie(DieRule::TakesNoHold) => {
                "this die does not count against your hold limit".into()
            }
            Rule::ThisDie(DieRule::Element(element)) => format!("this die always rolls {element}"),
            Rule::EchoChamber => {
                "The Curse has two phases, your last two selves, and drops a Rare relic".into()
            }
        }
    }
}

/// For one, and for any other number.
pub(super) fn stat_name(stat: Stat) -> (&'static str, &'static str) {
    let same = |name| (name, name);
    match stat {
        Stat::MaxHp => same("max HP"),
        Stat::Dice => ("die", "dice"),
        Stat::Rerolls => ("reroll", "rerolls"),
        Stat::HoldLimit => same("hold limit"),
        Stat::Parries => ("Parry charge an act", "Parry charges an act"),
        Stat::ParryDamage => same("of a Parry's worth dealt as damage"),
        Stat::SpareBlock => same("block from spare pips"),
        Stat::BlockKept => same("of block kept between turns"),
        Stat::DamageDealt => same("damage dealt"),
        Stat::DamageTaken => same("damage taken"),
        Stat::ElementChance => same("elemental chance"),
        Stat::FireChance => same("Fire chance"),
        Stat::IceChance => same("Ice chance"),
        Stat::LightningChance => same("Lightning chance"),
        Stat::WindChance => same("Wind chance"),
        Stat::ComboPower => same("combo power"),
        Stat::FirePower => same("power for Fire combos"),
        Stat::IcePower => same("power for Ice combos"),
        Stat::LightningPower => same("power for Lightning combos"),
        Stat::WindPower => same("power for Wind combos"),
        Stat::RelicSlots => ("relic slot", "relic slots"),
        Stat::ConsumableSlots => ("consumable slot", "consumable slots"),
        Stat::RelicChoices => ("relic in each choice", "relics in each choice"),
        Stat::RareChance => same("chance of Rare relics"),
        Stat::RelicDropChance => same("chance that a common fight drops relics"),
        Stat::ConsumableDropChance => same("chance that a fight drops a consumable"),
        Stat::EliteRelics => ("choice of relics from elites", "choices of relics from elites"),
        Stat::GoldGain => same("gold from rewards"),
        Stat::SkipGold => same("gold for skipping relics"),
        Stat::ShopPrices => same("shop prices"),
        Stat::RestHealing => same("healing from rest"),
        Stat::EnemyHp => same("enemy HP"),
        Stat::EnemyDamage => same("enemy damage"),
        Stat::InterferenceTurns => ("turn to all interference", "turns to all interference"),
        Stat::ExtraEnemies => ("enemy in common fights", "enemies in common fights"),
        Stat::UpgradeChoices => ("upgrade in each choice", "upgrades in each choice"),
        Stat::LevelCap => same("to the cap on hand levels"),
        Stat::CarvingCap => same("to the cap on carved faces"),
        Stat::TopLevel => same("to the level at which relics are Mastered"),
        Stat::FreeRestocks => ("free restock in each shop", "free restocks in each shop"),
    }
}
