use super::*;
use crate::tests::scene::rules;

/// Every position below `count`, and two that are out of range.
fn positions(count: usize) -> impl Iterator<Item = usize> + Clone {
    (0..=count).chain([usize::MAX])
}

fn optional(count: usize) -> impl Iterator<Item = Option<usize>> + Clone {
    positions(count).map(Some).chain([None])
}

fn pairs<A: Copy, B>(
    firsts: impl Iterator<Item = A>,
    seconds: impl Iterator<Item = B> + Clone,
) -> impl Iterator<Item = (A, B)> {
    firsts.flat_map(move |first| seconds.clone().map(move |second| (first, second)))
}

/// Every shape of command but `abandon` and `move_relic`, with every position that could matter.
fn all_commands(run: &Run) -> Vec<Command> {
    use Command::*;
    let (relics, consumables) = (run.hero().relics.len(), run.hero().consumables.len());
    let (dice, enemies) = (run.combat().throw.pool.slots().len(), run.combat().enemies.len());
    let changes_a_die = run.loot().upgrades.iter().any(|upgrade| upgrade.changes_a_die());
    let (own_dice, sides) = if changes_a_die { (run.hero().stats().dice, 6) } else { (0, 0) };
    let mut all = vec![SkipRelics, TakeConsumable, Rest, RegainParry, Leave];
    all.extend([ContinueEndless, ClaimVictory, EndRun, Restock, Carve]);
    all.extend(positions(run.map().nodes.len()).map(|node| Enter { node }));
    all.extend(DiceSet::first((dice + 1).min(MAX_DICE)).subsets().map(|hold| Reroll { hold }));
    for (&hand, target) in pairs(Hand::ALL.iter(), positions(enemies)) {
        all.extend([false, true].map(|parry| Score { hand, target, parry }));
    }
    for (die, target) in pairs(optional(dice), optional(enemies)) {
        all.push(UseKnack { die, target });
        all.extend(positions(relics).map(|slot| UseRelic { slot, die, target }));
        all.extend(positions(consumables).map(|slot| UseConsumable { slot, die, target }));
    }
    for (item, slot) in pairs(positions(10), optional(relics)) {
        all.extend([Buy { item, slot }, TakeRelic { choice: item, replace: slot }]);
    }
    for slot in positions(relics.max(10)) {
        all.extend([DiscardConsumable { slot }, Temper { slot }, SellRelic { slot }]);
        let changes = pairs(optional(own_dice), optional(sides));
        all.extend(changes.map(|(die, face)| TakeUpgrade { choice: slot, die, face }));
        all.extend([
            Choose { option: slot },
            ChooseModifier { choice: slot },
            TakeBoon { choice: slot },
        ]);
    }
    all
}

fn assert_only_legal_commands_pass(run: &mut Run) {
    let (legal, before) = (run.legal(), saved(run));
    let (mut accepted, mut events) = (0, Vec::new());
    for command in all_commands(run) {
        if run.check(command).is_ok() {
            assert!(legal.contains(&command), "{command:?} passes, but is not listed");
            accepted += 1;
        } else {
            assert!(run.apply(command, Some(&mut events)).is_err(), "{command:?} was applied");
        }
    }
    assert_eq!((accepted, events), (legal.len(), vec![]));
    assert_eq!(saved(run), before);
    assert_eq!(run.check(Command::Abandon).is_ok(), run.ending().is_none());

    let relics = run.hero().relics.len();
    let may_move = run.ending().is_none() && *run.stage() != Stage::Combat;
    for (from, to) in pairs(positions(relics), positions(relics)) {
        let is_sound = from != to && from.max(to) < relics;
        assert_eq!(run.check(Command::MoveRelic { from, to }).is_ok(), may_move && is_sound);
    }
}

fn assert_sound(run: &Run) {
    let (hero, combat) = (run.hero(), run.combat());
    assert!(hero.body.hp <= hero.body.max_hp);
    assert_eq!(hero.body.is_alive(), !matches!(run.ending(), Some(Ending::Fell { .. })));
    assert!(hero.relics.len() <= hero.stats().relic_slots);
    assert!(hero.relics.iter().all(|it| std::ptr::eq(hero.relic(it.id).unwrap(), it)));
    assert!(hero.levels.total() <= hero.level_cap());
    let top_level = hero.top_level(run.rules()).unwrap_or(u32::MAX);
    assert!(hero.relics.iter().all(|relic| relic.level <= top_level));
    assert!(combat.enemies.iter().filter_map(Enemy::crown).all(|it| it.left <= it.limit));
    assert!(combat.enemies.iter().all(|enemy| enemy.body.hp <= enemy.body.max_hp));
    if *run.stage() == Stage::Combat {
        assert!(!combat.throw.pool.in_play().is_empty() && !combat.is_won());
        assert!(matches!(run.legal()[0], Command::Score { .. }));
    }
}

#[test]
fn the_validator_accepts_exactly_the_legal_list_and_a_refusal_changes_nothing() {
    let mut walk = Walk::new(sturdy_rules(), 1);
    while let Some(command) = walk.choose() {
        // Most steps of a run are in fights, and those are the slowest to search.
        if *walk.run.stage() != Stage::Combat || walk.rng.below(4) == 0 {
            assert_only_legal_commands_pass(&mut walk.run);
        }
        walk.send(command);
    }
    assert_only_legal_commands_pass(&mut walk.run);
    assert!(walk.run.cycle() > 0, "the run never came to Endless");
}

#[test]
fn every_legal_command_is_accepted_and_leaves_a_sound_run() {
    for seed in 0..5 {
        let mut walk = Walk::new(sturdy_rules(), seed);
        while let Some(command) = walk.choose().filter(|_| walk.run.floor() < 8) {
            for other in walk.run.legal().into_iter().chain([Command::Abandon]) {
                let mut branch = walk.run.clone();
                assert_eq!(branch.apply(other, None), Ok(()));
                assert_sound(&branch);
            }
            walk.send(command);
        }
    }
}

#[test]
fn no_run_gets_stuck_in_the_dungeon_or_in_endless() {
    let mut endings = Vec::new();
    for (rules, seeds) in [(rules(), 0..30), (sturdy_rules(), 30..36)] {
        for seed in seeds {
            let mut walk = Walk::new(Arc::clone(&rules), seed);
            while let Some(command) = walk.choose() {
                walk.send(command);
                assert_sound(&walk.run);
            }
            endings.push(walk.run.ending().unwrap());
        }
    }
    assert!(endings.contains(&Ending::Retired));
    assert!(endings.iter().any(|ending| matches!(ending, Ending::Fell { .. })));
}

#[test]
fn the_walks_send_the_commands_that_are_seldom_legal() {
    let mut unsent =
        vec!["take_upgrade", "move_relic", "sell_relic", "restock", "take_boon", "use_knack"];
    for seed in 0..5 {
        let mut walk = Walk::new(sturdy_rules(), seed);
        while let Some(command) = walk.choose().filter(|_| !unsent.is_empty()) {
            unsent.retain(|kind| json!(command)["type"] != *kind);
            walk.send(command);
        }
    }
    assert!(unsent.is_empty(), "{unsent:?}");
}
