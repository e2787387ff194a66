use super::{
    Number, Voice, Writer, counted, is_quantity, percent, place_name, signed, signed_percent,
    third_person, times,
};
use crate::content::{
    Aim, Among, Count, DieFilter, Effect, Entry, Interference, Place, Rank, Trait,
};
use crate::value::{Amount, Decimal, Family};

impl Writer<'_> {
    /// The effect with its `per` spelled out, as on a card.
    pub(crate) fn effect(self, entry: &Entry, amount: Decimal) -> String {
        let Some(count) = entry.per else {
            return self.settled(entry, amount);
        };
        let phrase = if is_quantity(count) && entry.every.is_none() && entry.effect != Effect::Mult
        {
            let share = format!("{} of {}", percent(amount.abs()), self.quantity(count));
            self.share_phrase(entry, amount, &share)
        } else {
            let unit = match entry.every {
                Some(every) => {
                    format!("{every} {}", self.unit(count, Number::of(every.get().into())))
                }
                None => self.unit(count, Number::One),
            };
            let deed = match entry.effect {
                Effect::Amplify => format!("{} damage", signed_percent(amount)),
                _ => self.phrase(entry, amount),
            };
            let held = if count == Count::Gold { " held" } else { "" };
            format!("{deed} per {unit}{held}")
        };
        let phrase = self.voiced(entry, phrase);
        let cap = entry.at_most.map(|most| format!(" (at most {})", times(most.into())));
        with_chance(entry, phrase + &cap.unwrap_or_default())
    }

    /// The effect with an amount that is already worked out.
    pub(crate) fn settled(self, entry: &Entry, amount: Decimal) -> String {
        let is_fraction = entry.effect.is(Trait::Fraction);
        let amount = if is_fraction { amount } else { Decimal::whole(amount.trunc()) };
        with_chance(entry, self.voiced(entry, self.phrase(entry, amount)))
    }

    /// The player is told what to do, and an enemy is described. A `struck` phrase is about hands.
    fn voiced(self, entry: &Entry, phrase: String) -> String {
        let is_deed = !entry.effect.is_passive() && !entry.when.is_arithmetic();
        if self.voice == Voice::Enemy && is_deed { third_person(&phrase) } else { phrase }
    }

    fn share_phrase(self, entry: &Entry, amount: Decimal, share: &str) -> String {
        let (aim, whom) = (entry.aim(), self.whom(entry.aim()));
        match entry.effect {
            Effect::Damage => format!("deal {share} to {whom}"),
            Effect::Heal if aim == Aim::Owner => format!("heal {share}"),
            Effect::Heal => format!("heal {whom} by {share}"),
            Effect::LoseHp => format!("lose {share}"),
            Effect::Cap => format!("deal at most {share}"),
            Effect::Block if aim == Aim::Owner => format!("gain {share} as block"),
            Effect::Block => format!("give {whom} {share} as block"),
            Effect::Status(status) if aim == Aim::Owner => format!("gain {share} as {status}"),
            Effect::Status(status) => format!("give {whom} {share} as {status}"),
            Effect::Chips if amount.is_negative() => format!("lose {share} in chips"),
            Effect::Chips => format!("add {share} as chips"),
            Effect::Gold => format!("{} {share} in gold", gain_or_lose(amount)),
            _ => format!("{}, times {share}", self.phrase(entry, Decimal::ONE)),
        }
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    fn phrase(self, entry: &Entry, amount: Decimal) -> String {
        let size = amount.abs();
        let (is_own, whom) = (entry.aim() == Aim::Owner, self.whom(entry.aim()));
        let gain = |one, many| format!("{} {}", gain_or_lose(amount), counted(size, one, many));
        match entry.effect {
            Effect::Stat(_) | Effect::ScaleStat(_) | Effect::SetStat(_) | Effect::Rule(_) => {
                self.passive(entry.effect, amount)
            }
            Effect::Copy(place) => {
                let which = if place == Place::Beside { "each" } else { "the" };
                format!("copies what {which} relic {} adds to a hand", place_name(place))
            }
            Effect::Levels(family) => {
                let whom = family.map_or("your highest family of hands", Family::name);
                let levels = counted(signed(amount), "level", "levels");
                format!("{levels} for {whom}, if the cap on levels has room")
            }
            Effect::Chips => counted(signed(amount), "chip", "chips"),
            Effect::Mult => format!("{} mult", signed(amount)),
            Effect::Amplify if amount <= -Decimal::ONE => "no damage".into(),
            Effect::Amplify => format!("×{} damage", Decimal::ONE + amount),
            Effect::Retrigger(filter) if filter.this => {
                let counts = format!("counts {} more", times(amount.floor().get()));
                format!("{} {counts} when it scores", self.dice(filter, Number::One))
            }
            Effect::Retrigger(filter) => {
                let among =
                    if filter.among == Among::Marked { filter.among } else { Among::Scoring };
                let scoring = self.dice(DieFilter { among, ..filter }, Number::Many);
                format!("{scoring} count {} more", times(amount.floor().get()))
            }
            Effect::Pierce => "ignore block".into(),
            Effect::Cap => format!("deal at most {amount}"),
            Effect::LoseHp => format!("lose {amount} HP"),
            Effect::Cleanse => "end all interference".into(),
            Effect::Rerolls => gain("reroll", "rerolls"),
            Effect::ExtraDice => {
                format!("roll {} this turn", counted(amount, "extra die", "extra dice"))
            }
            Effect::Dice(effect) => self.dice_phrase(effect, amount.floor().get()),
            Effect::Interfere(kind) => self.interference(kind, amount.floor()),
            Effect::InterfereBest(aimed) => {
                let count = amount.floor();
                let dice = self.dice(aimed.filter(), Number::of(count.get()));
                let number = if count == Amount::ONE { String::new() } else { format!("{count} ") };
                interference_on(aimed.kind, count, &format!("your {number}best {dice}"))
            }
            Effect::Summon(id) if amount == Decimal::ONE => {
                format!("summon {}", self.rules.enemies[id].name)
            }
            Effect::Summon(id) => format!("summon {} ×{amount}", self.rules.enemies[id].name),
            Effect::Grow if amount.is_negative() => {
                format!("spend {}", counted(size, "charge", "charges"))
            }
            Effect::Grow => gain("charge", "charges"),
            Effect::ChargeKnack => gain("knack charge", "knack charges"),
            Effect::Reset => "lose all charges".into(),
            Effect::Gold if amount.is_negative() => {
                format!("{} {size} gold", self.say("lose", "steal"))
            }
            Effect::Gold => format!("{} {size} gold", self.say("gain", "drop")),
            Effect::MaxHp => gain("max HP", "max HP"),
            Effect::Parries => gain("Parry charge", "Parry charges"),
            Effect::RelicChoice(rarity) => {
                let rarity = rarity.map(|rarity| format!("{rarity} ")).unwrap_or_default();
                match amount {
                    Decimal::ONE => format!("find a random {rarity}relic"),
                    _ => format!("choose 1 of {amount} {rarity}relics"),
                }
            }
            Effect::Relic(id) => format!("find {}", self.rules.relics[id].name),
            Effect::Consumables => gain("random consumable", "random consumables"),
            Effect::Temper if amount == Decimal::ONE => "temper a random relic".into(),
            Effect::Temper => format!("spread {amount} tempers over your relics at random"),
            Effect::LoseRelics => {
                format!("lose {}", counted(amount, "random relic", "random relics"))
            }
            Effect::Purge => format!(
                "lose half your relics at random; the rest gain {} (not in whole-number effects such as dice)",
                percent(amount)
            ),
            Effect::Carve(value) => {
                let value = value.map_or("a value of your choice".into(), |it| it.to_string());
                format!("carve {} to {value}", counted(amount, "face", "faces"))
            }
            Effect::Material(Some(id)) => {
                let dice = counted(amount, "die", "dice");
                format!("turn {dice} to {}", self.rules.materials[id].name)
            }
            Effect::Material(None) if amount == Decimal::ONE => {
                "give a die a random material".into()
            }
            Effect::Material(None) => format!("choose 1 of {amount} materials for a die"),
            Effect::LoseMaterials => {
                format!("lose the material of {}", counted(amount, "random die", "random dice"))
            }
            Effect::Shatter if self.voice == Voice::Material => "its material breaks".into(),
            Effect::Shatter => "this relic shatters".into(),
            Effect::Fight(Rank::Elite) => "fight an elite".into(),
            Effect::Fight(_) => "start a fight".into(),
            Effect::Block if entry.when.is_arithmetic() => format!("+{amount} block"),
            Effect::Block if is_own => format!("gain {amount} block"),
            Effect::Block => format!("give {whom} {amount} block"),
            Effect::Damage => format!("deal {amount} damage to {whom}"),
            Effect::Heal if is_own => format!("heal {amount} HP"),
            Effect::Heal => format!("heal {whom} by {amount}"),
            Effect::Status(status) if is_own => format!("gain {amount} {status}"),
            Effect::Status(status) => format!("give {whom} {amount} {status}"),
            Effect::Delay => format!("delay {whom}"),
            Effect::Hasten => format!("hasten {whom}"),
            Effect::BreakBlock if is_own => "lose all block".into(),
            Effect::BreakBlock => format!("strip {whom} of block"),
        }
    }

    fn whom(self, aim: Aim) -> &'static str {
        match aim {
            Aim::Owner => self.say("yourself", "itself"),
            Aim::Foe => self.say("the enemy", "you"),
            Aim::AllFoes => self.say("every enemy", "you"),
            Aim::OtherFoes => self.say("every other enemy", "nobody"),
            Aim::Allies => "its allies",
            Aim::WoundedAlly => "the most wounded enemy",
        }
    }

    /// What an enemy does that interferes without an entry.
    pub(crate) fn interferes(self, kind: Interference, count: Amount) -> String {
        third_person(&self.interference(kind, count))
    }

    fn interference(self, kind: Interference, count: Amount) -> String {
        interference_on(kind, count, &format!("{count} of your dice"))
    }
}

fn interference_on(kind: Interference, count: Amount, dice: &str) -> String {
    match kind {
        Interference::Lock => format!("lock {dice}"),
        Interference::Steal => format!("steal {dice}"),
        Interference::Hex => format!("hex {dice}"),
        Interference::Crack => format!("crack {dice}"),
        Interference::ChainLock => format!("chain {dice} to a neighbour"),
        Interference::Corrupt => format!("corrupt {dice}"),
        Interference::Jam => format!("jam {count} of your rerolls"),
        Interference::Douse => "douse your elements".into(),
        Interference::Chaos => "throw your holds into chaos".into(),
        Interference::Seal => "seal your last hand".into(),
        Interference::Silence => format!("silence {count} of your relics"),
    }
}

fn gain_or_lose(amount: Decimal) -> &'static str {
    if amount.is_negative() { "lose" } else { "gain" }
}

fn with_chance(entry: &Entry, phrase: String) -> String {
    match entry.chance {
        Some(chance) => format!("{phrase} ({} chance)", percent(chance)),
        None => phrase,
    }
}
