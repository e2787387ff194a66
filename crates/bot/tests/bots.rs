#![cfg(test)]

use std::sync::Arc;

use bonecrown_bot::{Bot, BotKind, SkillPlanner};
use bonecrown_rules::{Command, DiceSet, Rules, Run, Setup, Stage};
use bonecrown_testkit::frozen_files;

fn rules() -> Arc<Rules> {
    Arc::new(Rules::load(&frozen_files()).unwrap())
}

fn start(seed: &str) -> Run {
    Run::start(rules(), Setup::new("wanderer".parse().unwrap(), seed), None).unwrap()
}

/// Plays up to `floor`, and shows `watch` each position with the bot's choice.
fn play(kind: BotKind, seed: &str, floor: u8, mut watch: impl FnMut(&Run, Command)) {
    let (mut run, mut bot) = (start(seed), Bot::new(kind, 7));
    while let Some(command) = bot.choose(&run).filter(|_| run.floor() <= floor) {
        watch(&run, command);
        run.apply(command, None).unwrap();
    }
}

#[test]
fn every_bot_sends_only_legal_commands() {
    for (kind, floors) in [(BotKind::Random, 45), (BotKind::Greedy, 45), (BotKind::Expert, 16)] {
        play(kind, "legal", floors, |run, command| {
            assert!(run.legal().contains(&command), "{kind}");
        });
    }
}

#[test]
fn the_expert_chooses_the_same_whatever_the_coming_dice_and_whatever_it_has_seen() {
    play(BotKind::Expert, "blind", 9, |run, command| {
        let with_other_luck = run.rehearse(12_345);
        assert_eq!(Bot::new(BotKind::Expert, 0).choose(&with_other_luck), Some(command));
    });
}

#[test]
fn greedy_holds_one_face_and_no_face_is_commoner() {
    let mut rerolls = 0;
    play(BotKind::Greedy, "greedy", 10, |run, command| {
        let (Command::Reroll { hold }, Stage::Combat) = (command, run.stage()) else {
            return;
        };
        let pool = run.combat().throw.pool;
        let by_face = bonecrown_rules::Face::ALL.map(|face| pool.showing(face));
        let most = by_face.iter().map(|dice| dice.len()).max().unwrap();
        let is_held = |dice: &DiceSet| dice.len() == most && (hold - *dice).is_empty();
        assert!(by_face.iter().any(is_held));
        rerolls += 1;
    });
    assert!(rerolls > 10);
}

#[test]
fn a_plan_reaches_its_keystone_within_its_points() {
    let rules = rules();
    let planner = SkillPlanner::thrifty(rules.clone());
    for keystone in rules.skills.iter().filter(|skill| skill.keystone) {
        let plan = planner.plan(45, Some(keystone.id));

        assert!(plan.contains(&keystone.id), "{}", keystone.id);
        assert_eq!(rules.check_skills_for(&plan, 45), Ok(()));
        assert!(rules.skill_cost(&plan) > 40);
    }
}

#[test]
fn greedy_scores_the_biggest_hand_against_an_enemy_that_it_kills_if_there_is_one() {
    let mut kills = 0;
    play(BotKind::Greedy, "greedy", 10, |run, command| {
        let Command::Score { hand, target, .. } = command else {
            return;
        };
        let combat = run.combat();
        let weakest = combat
            .targets()
            .min_by_key(|&enemy| (combat.enemies[enemy].summoned, combat.enemies[enemy].body.hp));
        let biggest = run.strongest(weakest.unwrap()).unwrap();
        let would_kill = |enemy: usize| {
            biggest.damage >= combat.enemies[enemy].body.hp + combat.enemies[enemy].body.block
        };
        assert_eq!(hand, biggest.hand);
        if combat.targets().any(would_kill) {
            assert!(would_kill(target));
            kills += 1;
        }
    });
    assert!(kills > 3);
}
