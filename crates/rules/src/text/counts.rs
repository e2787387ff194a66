//! Names for what an effect can count.

use super::{Writer, names};
use crate::content::{Count, DieFilter, RelicFilter};
use crate::language::Text;

/// What a noun agrees with where no number is said.
pub(super) const ONE: u64 = 1;
pub(super) const SEVERAL: u64 = 2;

impl Writer<'_> {
    /// The thing counted, to follow "per" or the number `count`.
    pub(super) fn unit(self, counted: Count, count: u64) -> Text {
        let among = |id, filter| text!(id, dice = self.dice(filter, SEVERAL));
        let unit = match counted {
            Count::Dice(filter) => return self.dice(filter, count),
            Count::RelicsWith(filter) => return self.relics(filter, count),
            Count::Stat(stat) => return super::passives::stat_name(stat, count as f64),
            Count::Pips(filter) => among("rules-unit-pips", filter),
            Count::Faces(filter) => among("rules-unit-faces", filter),
            Count::Pairs(filter) => among("rules-unit-pairs", filter),
            Count::Elements => text!("rules-unit-elements"),
            Count::DiceOf(material) => {
                let filter = DieFilter { material: Some(material), ..DieFilter::default() };
                text!("rules-unit-in-pool", dice = self.dice(filter, count))
            }
            Count::Materials => text!("rules-unit-materials"),
            Count::CarvedFaces => text!("rules-unit-carved-faces"),
            Count::ComboDice => text!("rules-unit-combo-dice"),
            Count::HandRank => text!("rules-unit-hand-rank"),
            Count::HandLevel => text!("rules-unit-hand-level"),
            Count::Floors => text!("rules-unit-floors"),
            Count::ActFloor => text!("rules-unit-act-floors"),
            Count::HandDamage => text!("rules-unit-hand-damage"),
            Count::Overkill => text!("rules-unit-overkill"),
            Count::RerollsLeft => text!("rules-unit-rerolls-left"),
            Count::RerollsUsed => text!("rules-unit-rerolls-used"),
            Count::Turn => text!("rules-unit-turns"),
            Count::Enemies => text!("rules-unit-enemies"),
            Count::Interference => text!("rules-unit-interference"),
            Count::Status(it) => text!("rules-unit-status", status = names::status(it)),
            Count::FoeStatus(it) => text!("rules-unit-foe-status", status = names::status(it)),
            Count::Stacks => text!("rules-unit-charges"),
            Count::KnackCharges => text!("rules-unit-knack-charges"),
            Count::Block => text!("rules-unit-block"),
            Count::MaxHp => text!("rules-unit-max-hp"),
            Count::MissingHp => text!("rules-unit-missing-hp"),
            Count::Attack => text!("rules-unit-attack"),
            Count::Gold => text!("rules-unit-gold"),
            Count::Relics => text!("rules-unit-relics"),
            Count::EmptyRelicSlots => text!("rules-unit-empty-slots"),
            Count::Consumables => text!("rules-unit-consumables"),
            Count::Parries => text!("rules-unit-parries"),
        };
        self.voiced(unit).with("count", count)
    }

    /// "Rare Fire relic beside this one"
    fn relics(self, filter: RelicFilter, count: u64) -> Text {
        let mut relics = text!("rules-unit-relics", count);
        if let Some(build) = filter.build {
            let build = self.rules.describe().build_name(build.as_str());
            relics = text!("rules-relics-of-build", relics, build, count);
        }
        if let Some(rarity) = filter.rarity {
            let rarity = rarity.to_string().to_lowercase();
            relics = text!("rules-relics-of-rarity", relics, rarity, count);
        }
        match filter.place {
            Some(place) => text!("rules-relics-placed", relics, place = names::place(place)),
            None => relics,
        }
    }

    /// The whole of a quantity, to follow "25% of". `None` unless an amount per this count reads
    /// best as such a percentage.
    pub(super) fn quantity(self, count: Count) -> Option<Text> {
        Some(self.voiced(Text::message(match count {
            Count::HandDamage => "rules-whole-hand-damage",
            Count::Overkill => "rules-whole-overkill",
            Count::MaxHp => "rules-whole-max-hp",
            Count::Attack => "rules-whole-attack",
            Count::Block => "rules-whole-block",
            _ => return None,
        })))
    }
}
