//! Which entries make sense, and for whom.

use super::{
    Aim, Change, Condition, Count, DiceEffect, Effect, Entry, Pick, Reads, Role, Rule, Trait,
    Trigger,
};
use crate::content::Rank;
use crate::value::Decimal;

/// The kind of content that an entry belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Relic,
    Consumable,
    Material,
    Knack,
    /// An archetype, skill, modifier, boon, difficulty or challenge.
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
            || matches!(
                trigger,
                Trigger::Kill
                    | Trigger::Interfered
                    | Trigger::Consume
                    | Trigger::MaterialLost
                    | Trigger::Knack
            );
        match self {
            Self::EventOption | Self::Combo | Self::EnemyMove => trigger == Trigger::Use,
            Self::EnemyTrait => trigger != Trigger::Use && !players_only,
            Self::Passive => trigger != Trigger::Use && !enemies_only,
            Self::Relic | Self::Knack => !enemies_only,
            Self::Consumable => !enemies_only && trigger.may_be_in_fight(),
            Self::Material => trigger != Trigger::Use && !enemies_only && trigger.may_be_in_fight(),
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
            ("if", self.own_die_fault(owner)),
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
        let may_count = self.effect.operation().is_some();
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
                matches!(self.effect.role(), Role::Arithmetic(_)) && !self.when.is_arithmetic(),
                "this effect needs `scoring` or `struck`",
            ),
            (
                !may_count && self.when.is_arithmetic(),
                "a hand's arithmetic cannot change the run: use `scored`",
            ),
            (!owner.accepts(self.when), "this trigger never fires for this kind of content"),
            (
                self.effect.is(Trait::NeedsFight) && !self.when.may_be_in_fight(),
                "this effect needs a trigger in a fight",
            ),
        ])
    }

    fn effect_fault(&self, owner: Owner) -> Option<&'static str> {
        let in_event = owner == Owner::EventOption;
        let is_item = matches!(owner, Owner::Relic | Owner::Consumable | Owner::Knack);
        let effect = self.effect;
        let has_dice =
            |test: fn(DiceEffect) -> bool| matches!(effect, Effect::Dice(it) if test(it));
        let (is_used, is_struck) =
            (is_item && self.when == Trigger::Use, self.when == Trigger::Struck);
        first([
            (matches!(effect, Effect::Summon(_)) && !owner.is_enemy(), "only enemies summon"),
            (
                effect == Effect::Pounce && !(owner.is_enemy() && self.when == Trigger::FightStart),
                "only an enemy pounces, and only at `fight_start`",
            ),
            (
                effect == Effect::Shatter && !matches!(owner, Owner::Relic | Owner::Material),
                "only a relic or a material can shatter",
            ),
            (
                matches!(effect, Effect::InterfereBest(it) if !it.kind.touches_dice()),
                "this interference does not land on a die",
            ),
            (effect == Effect::Fight(Rank::Boss), "an event cannot start a boss fight"),
            (matches!(effect, Effect::Fight(_)) && !in_event, "only an event can start a fight"),
            (effect == Effect::Block && is_struck, "block comes too late here: use `hurt`"),
            (matches!(effect, Effect::Retrigger(_)) && is_struck, "retriggers need `scoring`"),
            (
                has_dice(|dice| dice.pick == Pick::Chosen) && !is_used,
                "a die is chosen only when a relic, consumable or knack is used",
            ),
            (
                has_dice(|dice| dice.change != Change::Keep) && self.when.has_hand(),
                "the dice are spent once a hand is scored",
            ),
            (in_event && effect.is(Trait::NeedsFight), "this effect needs a fight"),
            (owner.is_enemy() && effect.is(Trait::PlayerOnly), "this effect is for the player"),
        ])
    }

    fn condition_fault(&self, owner: Owner) -> Option<&'static str> {
        let needs_hand = self.reads().contains(Reads::Hand);
        let has_hand = self.when.has_hand() || owner == Owner::Combo;
        let reads_result = self.counts(Count::HandDamage);
        first([
            (self.all_conditions().any(Condition::has_empty_choice), "`any` needs a condition"),
            (owner != Owner::Relic && self.reads_neighbours(), "only a relic has neighbours"),
            (needs_hand && !has_hand, "there is no hand at this trigger"),
            (
                self.when == Trigger::Always && !self.is_constant(),
                "stats and rules take no conditions or `per`",
            ),
            (
                reads_result && self.when.is_arithmetic(),
                "a hand's damage is not known until `scored`",
            ),
        ])
    }

    /// A material does nothing while its die sits out, because each entry names that die.
    fn own_die_fault(&self, owner: Owner) -> Option<&'static str> {
        let is_die_rule = matches!(self.effect, Effect::Rule(Rule::ThisDie(_)));
        let names_its_die = is_die_rule || self.die_filters().any(|filter| filter.this);
        first([
            (names_its_die && owner != Owner::Material, "only a material has a die of its own"),
            (
                !names_its_die && owner == Owner::Material,
                "a material's entry must name its die, as in {\"die\": {\"this\": true}}",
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
            (!self.effect.is(Trait::Aimed), "this effect cannot be aimed"),
            (
                matches!(aim, Aim::Allies | Aim::WoundedAlly) && !owner.is_enemy(),
                "only enemies have allies",
            ),
        ])
    }

    fn amount_fault(&self) -> Option<&'static str> {
        let must_be_whole = !self.effect.is(Trait::Fraction) && self.per.is_none();
        let is_whole = self.amount.is_whole() && self.temper.is_whole();
        let is_negative = self.amount.is_negative() || self.temper.is_negative();
        let is_sized = self.amount != Decimal::ONE || self.tempers();
        first([
            (
                matches!(self.effect, Effect::Copy(_)) && is_sized,
                "a copy takes no amount or temper",
            ),
            (must_be_whole && !is_whole, "must be a whole number"),
            (is_negative && !self.effect.is(Trait::Signed), "must not be negative"),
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
        trigger
            && self.effect.is(Trait::ForCurse)
            && self.aim() != Aim::OtherFoes
            && !self.reads().contains(Reads::Player)
    }
}

fn first<const N: usize>(faults: [(bool, &'static str); N]) -> Option<&'static str> {
    faults.into_iter().find_map(|(found, fault)| found.then_some(fault))
}
