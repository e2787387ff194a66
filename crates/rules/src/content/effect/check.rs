//! Which entries make sense, and for whom.

use super::{Aim, Change, Condition, Count, Effect, Entry, Pick, Rule, Scale, Trigger};
use crate::content::{Rank, Status};
use crate::value::Decimal;

/// The kind of content that an entry belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Relic,
    Consumable,
    /// An archetype, skill or modifier.
    Passive,
    EventOption,
    Combo,
    /// An enemy's move, or a combo aimed at the player.
    EnemyMove,
    /// An enemy's trait, or a keystone of The Curse.
    EnemyTrait,
}

impl Owner {
    fn is_enemy(self) -> bool {
        matches!(self, Self::EnemyMove | Self::EnemyTrait)
    }

    fn accepts(self, trigger: Trigger) -> bool {
        let enemies_only =
            matches!(trigger, Trigger::FoeScored | Trigger::Death | Trigger::AllyDeath);
        let players_only = !trigger.may_be_in_fight()
            || matches!(trigger, Trigger::Kill | Trigger::Interfered | Trigger::Consume);
        match self {
            Self::EventOption | Self::Combo | Self::EnemyMove => trigger == Trigger::Use,
            Self::EnemyTrait => trigger != Trigger::Use && !players_only,
            Self::Passive => trigger != Trigger::Use && !enemies_only,
            Self::Relic => !enemies_only,
            Self::Consumable => !enemies_only && trigger.may_be_in_fight(),
        }
    }
}

impl Entry {
    /// The first field that makes no sense, and why.
    pub(crate) fn fault(&self, owner: Owner) -> Option<(&'static str, &'static str)> {
        let faults = [
            ("when", self.trigger_fault(owner)),
            ("do", self.effect_fault(owner)),
            ("if", self.condition_fault(owner)),
            ("per", self.count_fault()),
            ("on", self.aim_fault(owner)),
            ("amount", self.amount_fault()),
            ("temper", self.temper_fault(owner)),
            ("chance", self.chance_fault()),
            ("limit", self.limit_fault(owner)),
        ];
        faults.into_iter().find_map(|(field, fault)| Some((field, fault?)))
    }

    fn trigger_fault(&self, owner: Owner) -> Option<&'static str> {
        let may_count = self.effect.is_arithmetic() || self.effect == Effect::Block;
        first([
            (
                self.effect.is_passive() && self.when != Trigger::Always,
                "stats and rules need `always`",
            ),
            (
                !self.effect.is_passive() && self.when == Trigger::Always,
                "`always` is for stats and rules",
            ),
            (
                self.effect.is_arithmetic() && !self.when.is_arithmetic(),
                "this effect needs `scoring` or `struck`",
            ),
            (
                !may_count && self.when.is_arithmetic(),
                "a hand's arithmetic cannot change the run: use `scored`",
            ),
            (!owner.accepts(self.when), "this trigger never fires for this kind of content"),
            (
                self.effect.needs_fight() && !self.when.may_be_in_fight(),
                "this effect needs a trigger in a fight",
            ),
        ])
    }

    fn effect_fault(&self, owner: Owner) -> Option<&'static str> {
        let in_event = owner == Owner::EventOption;
        let is_item = matches!(owner, Owner::Relic | Owner::Consumable);
        let changes_build = matches!(
            self.effect,
            Effect::Temper | Effect::LoseRelics | Effect::Purge | Effect::MaxHp
        );
        let gives_loot = matches!(self.effect, Effect::RelicChoice(_) | Effect::Relic(_));
        match self.effect {
            Effect::Summon(_) if !owner.is_enemy() => Some("only enemies summon"),
            Effect::Shatter if owner != Owner::Relic => Some("only a relic can shatter"),
            Effect::Fight(Rank::Boss) => Some("an event cannot start a boss fight"),
            Effect::Fight(_) if !in_event => Some("only an event can start a fight"),
            Effect::Block if self.when == Trigger::Struck => {
                Some("block comes too late here: use `hurt`")
            }
            Effect::Retrigger(_) if self.when == Trigger::Struck => {
                Some("retriggers need `scoring`")
            }
            Effect::Dice(dice)
                if dice.pick == Pick::Chosen && !(is_item && self.when == Trigger::Use) =>
            {
                Some("a die is chosen only when a relic or consumable is used")
            }
            Effect::Dice(dice) if dice.change != Change::Keep && self.when.has_hand() => {
                Some("the dice are spent once a hand is scored")
            }
            _ if in_event && self.effect.needs_fight() => Some("this effect needs a fight"),
            _ if owner.is_enemy() && (changes_build || gives_loot) => {
                Some("this effect is for the player")
            }
            _ => None,
        }
    }

    fn condition_fault(&self, owner: Owner) -> Option<&'static str> {
        let needs_hand = self.all_conditions().any(Condition::needs_hand)
            || self.counts().any(Count::needs_hand);
        let has_hand = self.when.has_hand() || owner == Owner::Combo;
        let is_varied = self.all_conditions().next().is_some() || self.per.is_some();
        let reads_result = self.counts().any(|count| *count == Count::HandDamage);
        first([
            (needs_hand && !has_hand, "there is no hand at this trigger"),
            (
                self.when == Trigger::Always && is_varied,
                "stats and rules take no conditions or `per`",
            ),
            (
                reads_result && self.when.is_arithmetic(),
                "a hand's damage is not known until `scored`",
            ),
        ])
    }

    fn count_fault(&self) -> Option<&'static str> {
        let is_shaped = self.every.is_some() || self.at_most.is_some();
        first([(is_shaped && self.per.is_none(), "`every` and `at_most` need `per`")])
    }

    fn aim_fault(&self, owner: Owner) -> Option<&'static str> {
        let aim = self.on?;
        first([
            (!self.effect.is_aimed(), "this effect cannot be aimed"),
            (
                matches!(aim, Aim::Allies | Aim::WoundedAlly) && !owner.is_enemy(),
                "only enemies have allies",
            ),
        ])
    }

    fn amount_fault(&self) -> Option<&'static str> {
        let must_be_whole = self.effect.scale() != Scale::Fraction && self.per.is_none();
        let is_whole = self.amount.is_whole() && self.temper.is_whole();
        let is_negative = self.amount.is_negative() || self.temper.is_negative();
        first([
            (must_be_whole && !is_whole, "must be a whole number"),
            (is_negative && !self.effect.may_be_negative(), "must not be negative"),
        ])
    }

    fn temper_fault(&self, owner: Owner) -> Option<&'static str> {
        first([(self.tempers() && owner != Owner::Relic, "only relics are tempered")])
    }

    fn chance_fault(&self) -> Option<&'static str> {
        let is_chance = self.chance? > Decimal::ZERO && self.chance? <= Decimal::ONE;
        self.rationing_fault().or(first([(!is_chance, "a chance is above 0 and at most 1")]))
    }

    fn limit_fault(&self, owner: Owner) -> Option<&'static str> {
        let in_event = first([(owner == Owner::EventOption, "an option is chosen only once")]);
        self.limit.and(self.rationing_fault().or(in_event))
    }

    fn rationing_fault(&self) -> Option<&'static str> {
        first([
            (self.when == Trigger::Always, "stats and rules take no limit or chance"),
            (
                self.when.is_arithmetic(),
                "previews are exact, so arithmetic takes no limit or chance",
            ),
        ])
    }

    /// Whether the entry means something in the hands of The Curse, which has no gold, items,
    /// holds or Parry, and whose dice nothing may change.
    pub(crate) fn translates(&self) -> bool {
        let trigger = matches!(
            self.when,
            Trigger::Always
                | Trigger::FightStart
                | Trigger::TurnStart
                | Trigger::Scoring
                | Trigger::Struck
                | Trigger::Scored
                | Trigger::Combo
                | Trigger::Hurt
                | Trigger::Blocked
                | Trigger::Lethal
        );
        let effect = match self.effect {
            Effect::Stat(stat) | Effect::ScaleStat(stat) => stat.translates(),
            Effect::Rule(rule) => matches!(
                rule,
                Rule::WildFace(_)
                    | Rule::WildElement(_)
                    | Rule::StraightsWrap
                    | Rule::StraightsSkip
                    | Rule::Immune(_)
            ),
            Effect::Status(status) => !matches!(status, Status::Ward | Status::Tailwind),
            Effect::Block | Effect::Damage | Effect::Heal | Effect::LoseHp => true,
            Effect::Grow | Effect::Reset => true,
            // Block is the only answer to its hands, so it may not ignore block.
            Effect::Pierce => false,
            effect => effect.is_arithmetic(),
        };
        let for_player = |condition: &Condition| {
            matches!(condition, Condition::Parrying | Condition::FoeAttacking | Condition::Room(_))
        };
        trigger
            && effect
            && self.aim() != Aim::OtherFoes
            && !self.all_conditions().any(for_player)
            && !self.counts().any(Count::is_players)
    }
}

fn first<const N: usize>(faults: [(bool, &'static str); N]) -> Option<&'static str> {
    faults.into_iter().find_map(|(found, fault)| found.then_some(fault))
}
