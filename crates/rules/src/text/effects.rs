use super::{ONE, SEVERAL, Voice, Writer, names};
use crate::content::{Aim, Among, Count, DieFilter, Effect, Entry, Interference, Rank, Trait};
use crate::language::Text;
use crate::value::{Amount, Decimal};

impl Writer<'_> {
    /// The effect with its `per` spelled out, as on a card.
    pub(crate) fn effect(self, entry: &Entry, amount: Decimal) -> Text {
        let Some(count) = entry.per else {
            return self.settled(entry, amount);
        };
        let is_share = entry.every.is_none() && entry.effect != Effect::Mult;
        let mut effect = match self.quantity(count).filter(|_| is_share) {
            Some(whole) => {
                let share = text!("rules-share-of", share = amount.abs(), whole);
                self.conjugated(entry, self.share_phrase(entry, amount, share))
            }
            None => self.per_unit(entry, amount, count),
        };
        if let Some(count) = entry.at_most {
            effect = text!("rules-at-most", effect, count);
        }
        with_chance(entry, effect)
    }

    /// The effect with an amount that is already worked out.
    pub(crate) fn settled(self, entry: &Entry, amount: Decimal) -> Text {
        let is_fraction = entry.effect.is(Trait::Fraction);
        let amount = if is_fraction { amount } else { Decimal::whole(amount.trunc()) };
        with_chance(entry, self.conjugated(entry, self.phrase(entry, amount)))
    }

    fn per_unit(self, entry: &Entry, amount: Decimal, counted: Count) -> Text {
        let count = entry.every.map_or(ONE, |every| every.get().into());
        let effect = match entry.effect {
            Effect::Amplify => text!("rules-do-amplify-by", share = amount),
            _ => self.conjugated(entry, self.phrase(entry, amount)),
        };
        let unit = match counted {
            Count::Gold => text!("rules-unit-gold-held", count),
            _ => self.unit(counted, count),
        };
        text!("rules-per", effect, count, unit)
    }

    /// The player is told what to do, and an enemy is described. A `struck` phrase is about hands.
    fn conjugated(self, entry: &Entry, phrase: Text) -> Text {
        let is_deed = !entry.effect.is_passive() && !entry.when.is_arithmetic();
        self.voiced(phrase).with("described", self.voice == Voice::Enemy && is_deed)
    }

    fn share_phrase(self, entry: &Entry, amount: Decimal, share: Text) -> Text {
        let (is_own, whom) = (entry.aim() == Aim::Owner, self.whom(entry.aim()));
        let give = |what: Text| self.give(entry.aim(), what);
        match entry.effect {
            Effect::Damage => text!("rules-share-damage", share, whom),
            Effect::Heal if is_own => text!("rules-share-heal", share),
            Effect::Heal => text!("rules-share-heal-other", share, whom),
            Effect::LoseHp => text!("rules-share-lose-hp", share),
            Effect::Cap => text!("rules-do-cap", amount = share),
            Effect::Block => give(text!("rules-share-block", share)),
            Effect::Status(it) => {
                give(text!("rules-share-status", share, status = names::status(it)))
            }
            Effect::Chips if amount.is_negative() => text!("rules-share-lose-chips", share),
            Effect::Chips => text!("rules-share-chips", share),
            Effect::Gold => gain_or_lose(amount, text!("rules-share-gold", share)),
            _ => {
                let effect = self.conjugated(entry, self.phrase(entry, Decimal::ONE));
                text!("rules-share-times", effect, share)
            }
        }
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    fn phrase(self, entry: &Entry, amount: Decimal) -> Text {
        let (is_own, whom) = (entry.aim() == Aim::Owner, self.whom(entry.aim()));
        let some = |id: &'static str| text!(id, count = amount.abs());
        let gain = |id| gain_or_lose(amount, some(id));
        let lose = |id| text!("rules-do-lose", what = some(id));
        let is_enemy = self.voice == Voice::Enemy;

        match entry.effect {
            Effect::Stat(_) | Effect::ScaleStat(_) | Effect::SetStat(_) | Effect::Rule(_) => {
                self.passive(entry.effect, amount)
            }
            Effect::Copy(place) => text!("rules-do-copy", place = names::place(place)),
            Effect::Levels(family) => {
                let family = family.map_or_else(|| text!("rules-highest-family"), names::family);
                text!("rules-do-levels", count = amount, family)
            }
            Effect::Chips => text!("rules-do-chips", amount),
            Effect::Mult => text!("rules-do-mult", amount),
            Effect::Amplify if amount <= -Decimal::ONE => text!("rules-do-nullify"),
            Effect::Amplify => text!("rules-do-amplify", factor = Decimal::ONE + amount),
            Effect::Retrigger(filter) => self.retrigger(filter, amount.floor()),
            Effect::Pierce => text!("rules-do-pierce"),
            Effect::Cap => text!("rules-do-cap", amount),
            Effect::LoseHp => lose("rules-some-hp"),
            Effect::Cleanse => text!("rules-do-cleanse"),
            Effect::Rerolls => gain("rules-some-rerolls"),
            Effect::ExtraDice => some("rules-do-extra-dice"),
            Effect::Dice(effect) => self.dice_phrase(effect, amount.floor().get()),
            Effect::Interfere(kind) => interference(kind, amount.floor(), None),
            Effect::InterfereBest(aimed) => {
                let count = amount.floor();
                interference(aimed.kind, count, Some(self.dice(aimed.filter(), count.get())))
            }
            Effect::Summon(id) => {
                some("rules-do-summon").with("enemy", Text::named(&self.rules.enemies[id].name))
            }
            Effect::Grow if amount.is_negative() => some("rules-do-spend-charges"),
            Effect::Grow => gain("rules-some-charges"),
            Effect::ChargeKnack => gain("rules-some-knack-charges"),
            Effect::Reset => text!("rules-do-lose", what = text!("rules-all-charges")),
            Effect::Gold if is_enemy && amount.is_negative() => some("rules-do-steal-gold"),
            Effect::Gold if is_enemy => some("rules-do-drop-gold"),
            Effect::Gold => gain("rules-some-gold"),
            Effect::MaxHp => gain("rules-some-max-hp"),
            Effect::Parries => gain("rules-some-parries"),
            Effect::RelicChoice(rarity) => {
                let rarity = rarity.map_or("any".into(), |it| it.to_string().to_lowercase());
                some("rules-do-relic-choice").with("rarity", rarity)
            }
            Effect::Relic(id) => {
                text!("rules-do-find", relic = Text::named(&self.rules.relics[id].name))
            }
            Effect::Consumables => gain("rules-some-consumables"),
            Effect::Temper => some("rules-do-temper"),
            Effect::LoseRelics => lose("rules-some-relics"),
            Effect::Purge => text!("rules-do-purge", share = amount),
            Effect::Carve(Some(face)) => some("rules-do-carve-to").with("face", face.pips()),
            Effect::Carve(None) => some("rules-do-carve"),
            Effect::Material(Some(id)) => {
                let material = Text::named(&self.rules.materials[id].name);
                some("rules-do-material").with("material", material)
            }
            Effect::Material(None) => some("rules-do-material-choice"),
            Effect::LoseMaterials => lose("rules-some-materials"),
            Effect::Shatter if self.voice == Voice::Material => text!("rules-do-break-material"),
            Effect::Shatter => text!("rules-do-shatter"),
            Effect::Fight(Rank::Elite) => text!("rules-do-fight-elite"),
            Effect::Fight(_) => text!("rules-do-fight"),
            Effect::Block if entry.when.is_arithmetic() => text!("rules-do-add-block", amount),
            Effect::Block => self.give(entry.aim(), some("rules-some-block")),
            Effect::Damage => text!("rules-do-damage", amount, whom),
            Effect::Heal if is_own => text!("rules-do-heal", amount),
            Effect::Heal => text!("rules-do-heal-other", amount, whom),
            Effect::Status(it) => {
                self.give(entry.aim(), some("rules-some-status").with("status", names::status(it)))
            }
            Effect::Delay => text!("rules-do-delay", whom),
            Effect::Hasten => text!("rules-do-hasten", whom),
            Effect::Pounce => text!("rules-do-pounce"),
            Effect::BreakBlock if is_own => text!("rules-do-lose", what = text!("rules-all-block")),
            Effect::BreakBlock => text!("rules-do-break-block", whom),
        }
    }

    fn retrigger(self, filter: DieFilter, count: Amount) -> Text {
        if filter.this {
            return text!("rules-do-retrigger-this", dice = self.dice(filter, ONE), count);
        }
        let among = if filter.among == Among::Marked { filter.among } else { Among::Scoring };
        text!("rules-do-retrigger", dice = self.dice(DieFilter { among, ..filter }, SEVERAL), count)
    }

    fn give(self, aim: Aim, what: Text) -> Text {
        match aim {
            Aim::Owner => text!("rules-do-gain", what),
            _ => text!("rules-do-give", whom = self.whom(aim), what),
        }
    }

    fn whom(self, aim: Aim) -> Text {
        self.voiced(Text::message(match aim {
            Aim::Owner => "rules-whom-owner",
            Aim::Foe => "rules-whom-foe",
            Aim::AllFoes => "rules-whom-all-foes",
            Aim::OtherFoes => "rules-whom-other-foes",
            Aim::Allies => "rules-whom-allies",
            Aim::WoundedAlly => "rules-whom-wounded-ally",
        }))
    }

    /// What an enemy does that interferes without an entry.
    pub(crate) fn interferes(kind: Interference, count: Amount) -> Text {
        interference(kind, count, None).with("described", true)
    }
}

/// `best` are the dice whose best it goes for, if it does.
fn interference(kind: Interference, count: Amount, best: Option<Text>) -> Text {
    let dice = match best {
        Some(dice) => text!("rules-pick-best", dice, count),
        None => text!("rules-pick-any", count),
    };
    text!(format!("rules-interfere-{}", <&str>::from(kind)), dice, count)
}

fn gain_or_lose(amount: Decimal, what: Text) -> Text {
    text!(if amount.is_negative() { "rules-do-lose" } else { "rules-do-gain" }, what)
}

fn with_chance(entry: &Entry, effect: Text) -> Text {
    match entry.chance {
        Some(chance) => text!("rules-by-chance", effect, chance),
        None => effect,
    }
}
