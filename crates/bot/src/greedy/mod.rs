//! Keeps the commonest face and takes the biggest hand. Elsewhere it goes by rules of thumb, and
//! never reads what a relic or an enemy does.

mod fight;

use std::cmp::Reverse;

use bonecrown_rules::{
    Command, Face, Family, Id, Map, Rarity, Room, Run, Stage, Upgrade, Visit, Ware, WareKind,
};

use crate::hp_share;
pub(crate) use fight::{commonest, reroll, reroll_holding, weakest};

/// Below this share of max HP it rests and buys healing.
const HURT: f64 = 0.7;
const FLOORS_AHEAD: u8 = 4;

pub(crate) fn choose(run: &Run) -> Option<Command> {
    match run.stage() {
        Stage::Map if !run.boon_offer().is_empty() => Some(Command::TakeBoon { choice: 0 }),
        Stage::Map => walk(run.map()),
        Stage::Combat => fight::take_turn(run),
        Stage::Reward => take_reward(run),
        Stage::Shop(wares) => shop(run, wares),
        Stage::Event(visit) => answer_event(run, visit),
        Stage::Rest => camp(run),
        _ => run.legal().first().copied(),
    }
}

fn first_legal(run: &Run, commands: impl IntoIterator<Item = Command>) -> Option<Command> {
    commands.into_iter().find(|&command| run.check(command).is_ok())
}

/// Along the safest path.
fn walk(map: &Map) -> Option<Command> {
    let (first, last) = (map.open().next()?, map.open().last()?);
    if first == last {
        return Some(Command::Enter { node: first });
    }
    let horizon = map.nodes[first].floor + FLOORS_AHEAD;
    let end = map.nodes.partition_point(|node| node.floor <= horizon);
    // For each node up to the horizon, the danger of the safest path from it.
    let mut safest = vec![0; map.nodes.len()];
    for node in (first..end).rev() {
        let onward = map.exits(Some(node)).map(|next| safest[next]).min();
        safest[node] = danger(map.nodes[node].room) + onward.unwrap_or(0);
    }
    map.open().min_by_key(|&node| safest[node]).map(|node| Command::Enter { node })
}

fn danger(room: Room) -> i32 {
    match room {
        Room::Rest => -2,
        Room::Treasure => -1,
        Room::Shop | Room::Event => 0,
        Room::Elite => 4,
        _ => 1,
    }
}

fn camp(run: &Run) -> Option<Command> {
    if hp_share(run) < HURT {
        return Some(Command::Rest);
    }
    let tempers = (0..run.hero().relics.len()).map(|slot| Command::Temper { slot });
    let carve = (run.hero().carving_room(run.rules()) > 0).then_some(Command::Carve);
    let tasks = [Command::RegainParry].into_iter().chain(carve).chain(tempers);
    first_legal(run, tasks.chain([Command::Rest]))
}

/// The rarest relic. One that has to be used is of no use to it.
fn take_reward(run: &Run) -> Option<Command> {
    let offer = run.loot().offers.first().map_or(&[][..], Vec::as_slice);
    let mut choices: Vec<_> = (0..offer.len()).collect();
    choices.sort_by_key(|&choice| Reverse(appeal(run, offer[choice])));
    let relics = choices.into_iter().flat_map(|choice| {
        slots_for(run, offer[choice]).map(move |replace| Command::TakeRelic { choice, replace })
    });
    let upgrades = &run.loot().upgrades;
    let upgrade = (0..upgrades.len()).min_by_key(|&choice| upgrade_rank(run, upgrades[choice]));
    let others =
        [Command::SkipRelics].into_iter().chain(upgrade.and_then(|it| take_upgrade(run, it)));
    first_legal(run, relics.chain(others).chain([Command::Leave]))
}

/// A carving goes on the lowest face, and a material on a die that has none.
fn take_upgrade(run: &Run, choice: usize) -> Option<Command> {
    let take = |die, face| Command::TakeUpgrade { choice, die: Some(die), face };
    let dice = run.hero().pool().enumerate();
    match run.loot().upgrades[choice] {
        Upgrade::Carving(carving) => {
            let faces = dice.flat_map(|(die, own)| (0..6).map(move |it| (own.faces[it], die, it)));
            let mut lower: Vec<_> = faces.filter(|&(value, ..)| value < carving.value).collect();
            lower.sort();
            first_legal(run, lower.into_iter().map(|(_, die, face)| take(die, Some(face))))
        }
        Upgrade::Material(_) => {
            dice.filter(|(_, own)| own.material.is_none()).map(|(die, _)| take(die, None)).next()
        }
        _ => Some(Command::take_upgrade(choice)),
    }
}

fn has_bare_die(run: &Run) -> bool {
    run.hero().pool().any(|die| die.material.is_none())
}

/// The lowest is taken: healing if it is hurt, a level for the hands that it chases, a relic, or
/// what betters a die.
fn upgrade_rank(run: &Run, upgrade: Upgrade) -> u8 {
    match upgrade {
        Upgrade::Heal(_) if hp_share(run) < HURT => 0,
        Upgrade::Level(family) if is_chased(family) => 1,
        Upgrade::Relic(id) if appeal(run, id).is_some() => 2,
        Upgrade::Material(_) if has_bare_die(run) => 3,
        Upgrade::Carving(carving) if carving.value.pips() == 6 => 3,
        Upgrade::Carving(carving) if is_high(carving.value) => 4,
        Upgrade::Gold(_) => 5,
        Upgrade::Level(_) | Upgrade::Material(_) | Upgrade::Carving(_) => 7,
        _ => 6,
    }
}

fn is_high(value: Face) -> bool {
    value.pips() >= 5
}

/// Keeping the commonest face leads to these.
fn is_chased(family: Family) -> bool {
    matches!(family, Family::Set | Family::House)
}

fn appeal(run: &Run, relic: Id) -> Option<Rarity> {
    let relic = &run.rules().relics[relic];
    (!relic.is_usable()).then_some(relic.rarity)
}

/// An empty slot, or else that of its least appealing relic, if the newcomer has more appeal.
fn slots_for(run: &Run, newcomer: Id) -> impl Iterator<Item = Option<usize>> {
    let appeals = run.hero().relics.iter().map(|relic| appeal(run, relic.id));
    let least = appeals.enumerate().min_by_key(|&(_, appeal)| appeal);
    let outdone = least.filter(|&(_, least)| least < appeal(run, newcomer));
    std::iter::once(None).chain(outdone.map(|(slot, _)| Some(slot)))
}

/// Healing if it is hurt, then whatever it can afford, from the left.
fn shop(run: &Run, wares: &[Ware]) -> Option<Command> {
    let is_wanted = |&item: &usize| match wares[item].kind {
        WareKind::Relic(id) => appeal(run, id).is_some(),
        WareKind::Heal => hp_share(run) < HURT,
        WareKind::Level(family) => is_chased(family),
        WareKind::Carving(carving) => is_high(carving.value),
        WareKind::Material(_) => has_bare_die(run),
        _ => true,
    };
    let mut wanted: Vec<_> = (0..wares.len()).filter(is_wanted).collect();
    wanted.sort_by_key(|&item| wares[item].kind != WareKind::Heal);
    let purchases = wanted.into_iter().map(|item| Command::Buy { item, slot: None });
    first_legal(run, purchases.chain([Command::Leave]))
}

/// The option that leaves it healthiest, as far as one try of each can tell.
fn answer_event(run: &Run, visit: &Visit) -> Option<Command> {
    let options = 0..run.rules().events[visit.event].options.len();
    let outcome = |option| {
        let command = Command::Choose { option };
        run.check(command).ok()?;
        let mut after = run.rehearse(run.floor().into());
        after.apply(command).and_then(|()| after.apply(Command::Leave)).ok()?;
        let is_safe = *after.stage() != Stage::Combat;
        Some((command, (is_safe, after.hero().body.hp, after.hero().relics.len())))
    };
    let best = options.rev().filter_map(outcome).max_by_key(|&(_, outcome)| outcome);
    Some(best.map_or(Command::Leave, |(command, _)| command))
}
