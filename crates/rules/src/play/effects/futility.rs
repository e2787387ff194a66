//! Whether a choice would do anything, found by playing its gains on a copy of the run.

use crate::content::{Correction, Effect, Hook, OwnedRelic, Rank, Side, Status, Trait};
use crate::language::phrase;
use crate::play::{Engine, Refusal, Situation, require};
use crate::scoring::Cause;
use crate::state::{Intent, State};
use crate::value::{Amount, Decimal, DiceSet, HandLevels, Throw};

/// All that an effect can change.
#[derive(PartialEq)]
struct Snapshot {
    fighters: Vec<FighterSnapshot>,
    countdowns: Vec<(u8, Intent)>,
    gold: Amount,
    parries: u8,
    knack_charges: Amount,
    relics: Vec<OwnedRelic>,
    levels: HandLevels,
    consumables: usize,
    relic_offers: usize,
    upgrades: usize,
    ambush: Option<Rank>,
    throw: Throw,
    kept: DiceSet,
    afflictions: usize,
}

#[derive(PartialEq)]
struct FighterSnapshot {
    hp: Amount,
    max_hp: Amount,
    block: Amount,
    statuses: Vec<(Status, Amount)>,
}

impl Snapshot {
    fn of(state: &State) -> Self {
        let (hero, combat) = (&state.hero, &state.combat);
        let bodies = combat.enemies.iter().map(|enemy| &enemy.body).chain([&hero.body]);
        let fighters = bodies.map(|body| FighterSnapshot {
            hp: body.hp,
            max_hp: body.max_hp,
            block: body.block,
            statuses: body.statuses.iter().collect(),
        });
        Self {
            fighters: fighters.collect(),
            countdowns: combat.enemies.iter().map(|it| (it.countdown, it.intent)).collect(),
            gold: hero.gold,
            parries: hero.parries,
            knack_charges: hero.knack_charges(),
            relics: hero.relics.clone(),
            levels: hero.levels,
            consumables: hero.consumables.len() + state.loot.waiting.len(),
            relic_offers: state.loot.offers.len(),
            upgrades: state.loot.upgrades.len() + state.loot.later_upgrades.len(),
            ambush: state.ambush,
            throw: combat.throw,
            kept: combat.kept,
            afflictions: combat.afflictions.len(),
        }
    }
}

impl<'a> Situation<'a> {
    /// Refuses a choice that has gains among `hooks`, none of which would change anything.
    pub(crate) fn check_gains(self, hooks: &[Hook], cause: Cause) -> Result<(), Refusal> {
        if !self.rules.corrects(Correction::NothingIsSpentInVain) {
            return Ok(());
        }
        let mut gains = hooks.iter().filter(|hook| hook.entry.payment().is_none());
        let Some(first) = gains.clone().next() else {
            return Ok(());
        };
        let is_of_use = gains.any(|gain| self.would_change(gain, cause));
        require(is_of_use, Refusal::Futile(why_futile(first.entry.effect)))
    }

    fn would_change(self, hook: &Hook, cause: Cause) -> bool {
        match hook.entry.effect {
            Effect::Rule(rule) => return !self.hero.body.loadout.has(rule),
            // One try would not tell: a gamble is worth taking, and a lingering effect is to come.
            _ if hook.entry.chance.is_some() || hook.entry.lingers() => return true,
            effect @ Effect::Dice(_) if effect.is(Trait::Random) => return true,
            // Bots ask this of every die on every turn, and a copy of the run costs far more.
            Effect::Dice(effect) if self.turns_chosen_die(effect, hook, cause) => return true,
            _ => {}
        }
        let mut copy = self.copy_with_other_seed();
        Engine::new(self.rules, &mut copy, None).perform(
            Side::Hero,
            std::slice::from_ref(hook),
            &cause,
            Decimal::ONE,
        );
        let stacks = |state: &State| state.hero.body.stacks(hook.source);
        Snapshot::of(&copy) != Snapshot::of(self.state) || stacks(&copy) != stacks(self.state)
    }
}

fn why_futile(effect: Effect) -> &'static str {
    match effect {
        Effect::Heal => phrase("there is nothing to heal"),
        Effect::Temper => phrase("none of your relics can be tempered"),
        Effect::Levels(_) => phrase("you have all the hand levels that you can for now"),
        Effect::Carve(_) | Effect::Material(_) => phrase("none of your dice can take it"),
        Effect::Dice(_) => phrase("the dice would stay as they are"),
        Effect::ExtraDice => phrase("there is no room for another die"),
        Effect::Delay => phrase("no countdown can be delayed"),
        Effect::Cleanse => phrase("there is no interference to end"),
        Effect::BreakBlock => phrase("there is no block to break"),
        Effect::Status(_) => phrase("the status would not take hold"),
        Effect::Rule(_) => phrase("it is already so"),
        _ => phrase("nothing would change"),
    }
}
