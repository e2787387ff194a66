use bonecrown_rules::{
    Affliction, Amount, Crown, Decimal, Deed, DiceSet, Enemy, EnemyStats, Gait, Hand, HandOffer,
    Interference, Pool, Rank, Run, Text,
};
use serde::Serialize;
use ts_rs::TS;

use super::cards::{Card, Portrait, StatusView};
use super::curse::{self, CurseView};
use crate::run::ActiveRun;

#[derive(Serialize, TS)]
pub(super) struct CombatView {
    rank: Rank,
    turn: u32,
    /// The dead keep their places.
    enemies: Vec<EnemyView>,
    /// A null is a stolen die.
    dice: Pool,
    /// Held through the latest reroll, or kept from the last turn.
    held: DiceSet,
    /// They stay through a reroll and cannot be held.
    locked: DiceSet,
    /// Holding them does not count against the limit.
    free_holds: DiceSet,
    /// They stand for any face.
    wild: DiceSet,
    /// They will skip the next turn's first roll.
    kept: DiceSet,
    /// An effect has marked them for this turn.
    marked: DiceSet,
    hold_limit: usize,
    rerolls_left: u8,
    block: Amount,
    statuses: Vec<StatusView>,
    interference: Vec<AfflictionView>,
    /// Consumables that are still at work.
    boons: Vec<Card>,
    combo: Option<ComboView>,
    /// The damage of every attack shown, before block.
    incoming: Amount,
    /// What each enemy hit has gained because the fight has gone on too long.
    enrage: Amount,
    curse: Option<CurseView>,
}

#[derive(Serialize, TS)]
struct EnemyView {
    #[serde(flatten)]
    portrait: Portrait,
    gait: Gait,
    rank: Rank,
    hp: Amount,
    max_hp: Amount,
    block: Amount,
    statuses: Vec<StatusView>,
    /// What is always true of it; may be empty.
    traits: Text,
    summoned: bool,
    /// Only The Curse wears one.
    crown: Option<Crown>,
    /// None for The Curse and for the dead.
    countdown: Option<Countdown>,
    /// None for the dead.
    intent: Option<IntentView>,
    /// Every hand that can be scored against it, most damage first; none if it cannot be targeted.
    offers: Vec<OfferView>,
    scaling: Scaling,
}

#[derive(Serialize, TS)]
struct Countdown {
    /// Until it attacks, this turn included.
    turns: u8,
    limit: u8,
    /// What each hit would deal now.
    damage: Amount,
    hits: u8,
    /// A countdown can be delayed once.
    delayed: bool,
}

#[derive(Serialize, TS)]
struct IntentView {
    name: Text,
    deeds: Vec<Deed>,
}

#[derive(Serialize, TS)]
struct OfferView {
    hand: Hand,
    name: Text,
    /// Of its family.
    level: u16,
    strike: HandOffer,
    /// None with no Parry charge left.
    parry: Option<HandOffer>,
}

/// How an enemy's figures came about, for the debug overlay.
#[derive(Serialize, TS)]
struct Scaling {
    base: EnemyStats,
    act_hp_mult: Decimal,
    act_damage_bonus: Amount,
    cycle_hp_percent: Amount,
    cycle_damage_bonus: Amount,
    turn_limit_drop: u32,
    /// After the act and the Cycle, before modifiers.
    scaled: EnemyStats,
}

#[derive(Serialize, TS)]
struct AfflictionView {
    kind: Interference,
    name: Text,
    text: Text,
    /// This one included.
    turns: u8,
    dice: DiceSet,
    /// The name of the sealed hand or the silenced relic.
    subject: Option<Text>,
}

#[derive(Serialize, TS)]
struct ComboView {
    #[serde(flatten)]
    card: Card,
    dice: DiceSet,
}

impl CombatView {
    pub(super) fn new(active: &ActiveRun) -> Self {
        let run = &active.run;
        let (rules, combat, hero) = (run.rules(), run.combat(), run.hero());
        let combo = run.combo().map(|preview| {
            let def = &rules.combos[preview.id];
            ComboView {
                card: Card::new(def.id, &def.name, &def.icon, preview.wording),
                dice: preview.dice,
            }
        });
        let curse = combat.enemies.iter().find_map(|enemy| enemy.curse.as_deref());
        let (enemies, afflictions) = (combat.enemies.iter().enumerate(), combat.afflictions.iter());
        Self {
            rank: combat.rank,
            turn: combat.turn,
            enemies: enemies.map(|(position, it)| EnemyView::new(run, position, it)).collect(),
            dice: combat.throw.pool,
            held: combat.throw.held,
            locked: combat.locked(),
            free_holds: run.free_holds(),
            wild: run.wild_dice(),
            kept: combat.kept,
            marked: combat.throw.marked,
            hold_limit: hero.stats().hold_limit,
            rerolls_left: combat.throw.rerolls_left,
            block: hero.body.block,
            statuses: StatusView::all(rules, &hero.body.statuses),
            interference: afflictions.map(|it| AfflictionView::new(run, it)).collect(),
            boons: combat.boons.iter().map(|&id| Card::consumable(rules, id)).collect(),
            combo,
            incoming: run.incoming(),
            enrage: run.enrage(),
            curse: curse.map(|curse| CurseView::new(active, curse)),
        }
    }
}

impl EnemyView {
    fn new(run: &Run, position: usize, enemy: &Enemy) -> Self {
        let rules = run.rules();
        let def = rules.enemies.get(enemy.id).filter(|_| enemy.curse.is_none());
        let is_alive = enemy.body.is_alive();
        let is_target = run.combat().targets().any(|target| target == position);
        let countdown = def.filter(|_| is_alive).map(|def| Countdown {
            turns: enemy.countdown,
            limit: enemy.turn_limit,
            damage: run.hit_damage(enemy),
            hits: def.hits.get(),
            delayed: enemy.delayed,
        });
        Self {
            portrait: match &enemy.curse {
                Some(curse) => curse::portrait(rules, &curse.echo),
                None => Portrait::enemy(rules, enemy.id),
            },
            gait: def.map_or(Gait::Loom, |def| def.gait),
            rank: enemy.rank,
            hp: enemy.body.hp,
            max_hp: enemy.body.max_hp,
            block: enemy.body.block,
            statuses: StatusView::all(rules, &enemy.body.statuses),
            traits: def.map(|def| rules.describe().enemy_traits(def)).unwrap_or_default(),
            summoned: enemy.summoned,
            crown: enemy.crown(),
            countdown,
            intent: is_alive
                .then(|| run.intent(position))
                .map(|(name, deeds)| IntentView { name: Text::named(name), deeds }),
            offers: if is_target { offers(run, position) } else { Vec::new() },
            scaling: Scaling::new(run, enemy),
        }
    }
}

fn offers(run: &Run, target: usize) -> Vec<OfferView> {
    let parries = if run.hero().parries > 0 { run.offers(target, true) } else { Vec::new() };
    let view = |strike: HandOffer| {
        let hand = strike.score.hand;
        let parry = parries.iter().find(|parry| parry.score.hand == hand).cloned();
        let level = run.hero().levels.of(hand.family());
        OfferView { hand, name: Text::named(&run.rules().hand(hand).name), level, strike, parry }
    };
    run.offers(target, false).into_iter().map(view).collect()
}

impl Scaling {
    fn new(run: &Run, enemy: &Enemy) -> Self {
        let (rules, act, cycle) = (run.rules(), run.act(), run.cycle());
        let outlook = rules.cycle_outlook(cycle);
        let (mut act_hp_mult, mut act_damage_bonus) = rules.act_scaling(act);
        let (base, scaled) = if let Some(curse) = &enemy.curse {
            let sheet = rules.curse_sheet(&curse.echo, cycle);
            let stats = |hp, damage| EnemyStats { hp, damage, turn_limit: 0, gold: Amount::ZERO };
            act_hp_mult = Decimal::ONE;
            act_damage_bonus = sheet.damage_bonus - outlook.damage_bonus;
            (stats(sheet.base_hp, Amount::ZERO), stats(sheet.max_hp, sheet.damage_bonus))
        } else {
            let base = rules.enemies[enemy.id].base;
            (base, rules.scale_enemy(base, act, cycle))
        };
        Self {
            base,
            act_hp_mult,
            act_damage_bonus,
            cycle_hp_percent: outlook.hp_percent,
            cycle_damage_bonus: outlook.damage_bonus,
            turn_limit_drop: outlook.turn_limit_drop,
            scaled,
        }
    }
}

impl AfflictionView {
    fn new(run: &Run, affliction: &Affliction) -> Self {
        let rules = run.rules();
        let hand = affliction.hand.map(|hand| &rules.hand(hand).name);
        let relic = affliction.relic.and_then(|id| rules.relics.get(id)).map(|relic| &relic.name);
        Self {
            kind: affliction.kind,
            name: Text::named(affliction.kind.name()),
            text: rules.describe().interference(affliction.kind),
            turns: affliction.turns,
            dice: affliction.dice,
            subject: hand.or(relic).map(|name| Text::named(name)),
        }
    }
}
