//! What is true of the run on every one of its screens.

use bonecrown_rules::{
    Amount, FLOORS_PER_ACT, HeroStats, Item, LANES, Needs, Node, OwnedRelic, Room, Run, Text, Tool,
    text,
};
use serde::Serialize;
use ts_rs::TS;

use super::cards::{BoonCard, Card, ModifierView, Portrait, RelicCard};
use super::dice::DieView;
use super::levels::LevelView;
use crate::Day;
use crate::pack::PackLabel;
use crate::ruleset::RulesStamp;
use crate::run::ActiveRun;

#[derive(Serialize, TS)]
pub(super) struct RunView {
    /// The fingerprint of the ruleset that it is played under, unless that is the current one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    other_rules: Option<String>,
    /// 0 for the standard run.
    cycle: u32,
    act: u8,
    act_name: Text,
    /// Of the Cycle, 1 to 45; 0 before its first room.
    floor: u8,
    room: Option<Room>,
    /// A sandbox is one too: both are practice.
    is_duel: bool,
    is_sandbox: bool,
    packs: Vec<PackLabel>,
    /// The day whose daily run this is.
    daily: Option<Day>,
    difficulty: u8,
    /// The rule of each level up to that one.
    difficulty_rules: Vec<Card>,
    challenge: Option<Card>,
    /// What `take_boon` chooses from. Empty once one is taken, or the first room is entered.
    boon_offer: Vec<BoonCard>,
    boon: Option<Card>,
    knack: Option<KnackView>,
    archetype: Portrait,
    hp: Amount,
    max_hp: Amount,
    gold: Amount,
    parries: u8,
    stats: HeroStats,
    /// The dice that a turn rolls. In a fight, a die past these was added by an effect and is plain.
    pool: Vec<DieView>,
    /// Changed dice that sit out while the pool is smaller, as under Dice Famine.
    set_aside: Vec<DieView>,
    /// Whether these rules have carving and materials.
    dice_change: bool,
    carved_faces: usize,
    /// The most that there can be; none under rules with no limit.
    carving_cap: Option<usize>,
    relics: Vec<HeldRelic>,
    /// Whether these rules have `move_relic`.
    relics_move: bool,
    /// Every family that can gain levels; none under rules without them.
    levels: Vec<LevelView>,
    /// The most hand levels that the player can have in all.
    level_cap: u32,
    consumables: Vec<HeldConsumable>,
    keystones: Vec<Card>,
    modifiers: Vec<ModifierView>,
    /// Whether hands take the values of the opposite rank.
    mirrored: bool,
    /// If the run ended here.
    score: Amount,
    damage_dealt: Amount,
    map: MapView,
}

#[derive(Serialize, TS)]
struct HeldRelic {
    #[serde(flatten)]
    relic: RelicCard,
    /// Its text one level up; none if it cannot be tempered.
    tempered_text: Option<Text>,
    /// Whether it is at its top level.
    mastered: bool,
    /// What the shop pays for it; none unless it can be sold now.
    sale_price: Option<Amount>,
    charges: Amount,
    /// For a relic with a limit.
    uses_left: Option<u32>,
    silenced: bool,
    /// None for a relic that works by itself.
    usage: Option<Usage>,
}

#[derive(Serialize, TS)]
struct HeldConsumable {
    #[serde(flatten)]
    card: Card,
    usage: Usage,
}

#[derive(Serialize, TS)]
struct KnackView {
    #[serde(flatten)]
    card: Card,
    charges: Amount,
    usage: Usage,
}

#[derive(Serialize, TS)]
struct Usage {
    /// Why it cannot be used now.
    refusal: Option<Text>,
    needs: Needs,
    /// The dice that it can be used on, if it needs one.
    dice: Vec<usize>,
}

#[derive(Serialize, TS)]
struct MapView {
    floors: u8,
    lanes: u8,
    /// `enter` names a node by its position here.
    nodes: Vec<NodeView>,
    /// The nodes entered so far.
    path: Vec<usize>,
    /// The nodes that can be entered next.
    open: Vec<usize>,
}

#[derive(Serialize, TS)]
struct NodeView {
    /// Of the act, from 1.
    floor: u8,
    lane: u8,
    room: Room,
    exits: Vec<usize>,
    /// Who waits in a boss's room or on the throne.
    boss: Option<Portrait>,
}

impl RunView {
    pub(super) fn new(active: &ActiveRun, current: &RulesStamp) -> Self {
        let (run, stamp) = (&active.run, &active.ruleset.stamp);
        let (rules, hero) = (run.rules(), run.hero());
        let relic = |(slot, relic)| HeldRelic::new(run, slot, relic);
        let consumable = |(slot, &id)| HeldConsumable {
            card: Card::consumable(rules, id),
            usage: Usage::new(run, Item::Consumable(slot).into()),
        };
        Self {
            other_rules: (stamp != current).then(|| stamp.fingerprint.to_string()),
            cycle: run.cycle(),
            act: run.act(),
            act_name: Text::named(rules.act_name(run.act())),
            floor: run.floor(),
            room: run.room(),
            is_duel: run.is_duel(),
            is_sandbox: run.is_sandbox(),
            packs: active.log.provenance.packs.clone(),
            daily: active.log.daily(),
            difficulty: run.difficulty(),
            difficulty_rules: Card::difficulties(rules, run.difficulty()),
            challenge: run.challenge().map(|id| Card::challenge(rules, id)),
            boon_offer: run.boon_offer().iter().map(|&id| BoonCard::new(rules, id)).collect(),
            boon: hero.boon.map(|id| Card::boon(rules, id)),
            knack: Card::knack(rules, hero.archetype).map(|card| KnackView {
                card,
                charges: hero.knack_charges(),
                usage: Usage::new(run, Tool::Knack),
            }),
            archetype: Portrait::hero(run),
            hp: hero.body.hp,
            max_hp: hero.body.max_hp,
            gold: hero.gold,
            parries: hero.parries,
            stats: hero.stats(),
            pool: DieView::pool(run),
            set_aside: DieView::set_aside(run),
            dice_change: run.rest_carving().is_some(),
            carved_faces: hero.dice.carved_faces(),
            carving_cap: hero.carving_cap(rules),
            relics: hero.relics.iter().enumerate().map(relic).collect(),
            relics_move: run.can_relics_move(),
            levels: LevelView::all(rules, &hero.levels),
            level_cap: hero.level_cap(),
            consumables: hero.consumables.iter().enumerate().map(consumable).collect(),
            keystones: Card::keystones(rules, &hero.skills),
            modifiers: ModifierView::stack(rules, run.modifiers()),
            mirrored: run.is_mirrored(),
            score: run.score().total,
            damage_dealt: run.tally().run.damage,
            map: MapView::new(run),
        }
    }
}

impl HeldRelic {
    fn new(run: &Run, slot: usize, relic: &OwnedRelic) -> Self {
        let rules = run.rules();
        let def = &rules.relics[relic.id];
        let mastered = run.hero().has_mastered(rules, relic);
        let can_grow = def.can_be_tempered() && !mastered;
        Self {
            relic: RelicCard::new(rules, relic),
            tempered_text: can_grow.then(|| rules.describe().relic(&relic.tempered())),
            mastered,
            sale_price: run.sale_price(slot),
            charges: run.hero().stacks(relic),
            uses_left: run.uses_left(slot),
            silenced: run.combat().silences(relic.id),
            usage: def.is_usable().then(|| Usage::new(run, Item::Relic(slot).into())),
        }
    }
}

impl Usage {
    fn new(run: &Run, tool: Tool) -> Self {
        let needs = match run.readiness_of(tool) {
            Ok(needs) => needs,
            Err(refusal) => {
                let refusal = Some(refusal.text());
                return Self { refusal, needs: Needs::default(), dice: Vec::new() };
            }
        };
        let combat = run.combat();
        let targets = choices(needs.target, combat.targets());
        let on_any_target = |die| {
            let verdicts = targets.iter().map(|&target| run.check(tool.command(die, target)));
            verdicts.reduce(Result::or).unwrap_or(Ok(()))
        };
        let pool = combat.throw.pool.in_play().iter();
        let dice: Vec<_> =
            pool.filter(|&die| needs.die && on_any_target(Some(die)).is_ok()).collect();
        let refusal = match needs.die {
            true => dice.is_empty().then(|| text!("refusal-no-die-fits")),
            false => on_any_target(None).err().map(|refusal| refusal.text()),
        };
        Self { refusal, needs, dice }
    }
}

/// The possible values of a command's optional field.
fn choices(is_needed: bool, positions: impl Iterator<Item = usize>) -> Vec<Option<usize>> {
    if is_needed { positions.map(Some).collect() } else { vec![None] }
}

impl MapView {
    fn new(run: &Run) -> Self {
        let map = run.map();
        let node = |(position, node): (usize, &Node)| NodeView {
            floor: node.floor,
            lane: node.lane,
            room: node.room,
            exits: map.exits(Some(position)).collect(),
            boss: boss(run, position, node.room),
        };
        Self {
            floors: FLOORS_PER_ACT,
            lanes: LANES,
            nodes: map.nodes.iter().enumerate().map(node).collect(),
            path: map.path.clone(),
            open: map.open().collect(),
        }
    }
}

fn boss(run: &Run, node: usize, room: Room) -> Option<Portrait> {
    let rules = run.rules();
    if room == Room::Curse {
        return Some(super::curse::portrait(rules, run.coming_echo().0));
    }
    let enemies = &run.boss_at(node)?.enemies;
    let leader = enemies.get(enemies.len() / 2)?;
    Some(Portrait::enemy(rules, *leader))
}
