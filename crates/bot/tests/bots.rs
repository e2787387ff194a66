#![cfg(test)]

use std::sync::Arc;

use bonecrown_bot::{Bot, BotKind, Recipe, SkillPlanner};
use bonecrown_rules::{Command, DiceSet, Face, Family, OwnDie, Rules, Run, Setup, Stage, Upgrade};
use bonecrown_testkit::{EditedRules, frozen_files};
use serde_json::json;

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
        let by_face = Face::ALL.map(|face| pool.showing(face));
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

/// Each command of a Wanderer's up to `floor`, with the run that it was chosen in. All are accepted.
fn choices(kind: BotKind, rules: &EditedRules, floor: u8) -> Vec<(Run, Command)> {
    choices_of(Bot::new(kind, 7), rules, floor)
}

fn choices_of(mut bot: Bot, rules: &EditedRules, floor: u8) -> Vec<(Run, Command)> {
    let rules = Arc::new(Rules::load(&rules.0).unwrap());
    let setup = Setup::new("wanderer".parse().unwrap(), "growth");
    let mut run = Run::start(rules, setup, None).unwrap();
    let mut choices = Vec::new();
    while let Some(command) = bot.choose(&run).filter(|_| run.floor() <= floor) {
        assert!(choices.len() < 2_000, "stuck on floor {}", run.floor());
        choices.push((run.clone(), command));
        assert_eq!(run.apply(command, None), Ok(()), "{command:?}");
    }
    choices
}

#[test]
fn under_the_shipped_rules_every_bot_plays_legally_and_takes_upgrades() {
    for (kind, floors) in [(BotKind::Random, 45), (BotKind::Greedy, 45), (BotKind::Expert, 16)] {
        let choices = choices(kind, &EditedRules::shipped().stat("damage_taken", 0.1), floors);
        let takes = |(_, command): &(Run, Command)| matches!(command, Command::TakeUpgrade { .. });
        assert!(choices.iter().any(takes), "{kind}");
    }
}

#[test]
fn under_the_shipped_rules_both_players_take_a_boon_and_use_their_knack() {
    for kind in [BotKind::Greedy, BotKind::Expert] {
        let choices = choices(kind, &EditedRules::shipped().stat("damage_taken", 0.1), 16);
        assert!(matches!(choices[0].1, Command::TakeBoon { .. }), "{kind}");
        assert!(choices.iter().any(|it| matches!(it.1, Command::UseKnack { .. })), "{kind}");
    }
}

#[test]
fn the_expert_takes_the_upgrade_that_adds_most() {
    let rules = EditedRules::default().with_growth().edit("game_config.json", |config| {
        config["hand_levels"]["set"]["chips"] = json!(100);
    });
    let choices = choices(BotKind::Expert, &rules, 1);
    let (run, command) = choices.iter().find(|(run, _)| *run.stage() == Stage::Reward).unwrap();
    let best = run.loot().upgrades.iter().position(|it| *it == Upgrade::Level(Family::Set));
    assert_eq!(Some(*command), best.map(Command::take_upgrade));
}

#[test]
fn a_rich_expert_sells_the_relic_that_it_replaces_and_restocks() {
    let rules = EditedRules::default().with_growth().with_early_shop(5_000).stat("relic_slots", 2);
    let choices = choices(BotKind::Expert, &rules, 2);
    let commands: Vec<_> = choices.iter().map(|&(_, command)| command).collect();
    let is_trade =
        |pair: &[Command]| matches!(pair, [Command::SellRelic { .. }, Command::Buy { .. }]);
    assert!(commands.windows(2).any(is_trade), "{commands:?}");
    assert!(commands.contains(&Command::Restock), "{commands:?}");
}

#[test]
fn the_expert_moves_a_copier_once_to_where_it_has_something_to_copy() {
    let effects = json!([
        { "when": "always", "do": { "copy": "left" } },
        { "when": "pickup", "do": { "relic": "boulder" } },
    ]);
    let rules = EditedRules::default()
        .with_growth()
        .with_relic("boulder", json!([{ "when": "scoring", "do": "chips", "amount": 10 }]))
        .with_relic("ape", effects)
        .edit("archetypes.json", |data| data["entries"][0]["relic"] = json!("ape"));
    let commands = choices(BotKind::Expert, &rules, 3).into_iter().map(|(_, command)| command);
    let moves: Vec<_> = commands.filter(|it| matches!(it, Command::MoveRelic { .. })).collect();
    assert_eq!(moves, [Command::MoveRelic { from: 0, to: 1 }]);
}

/// The pool after ten floors, in which every upgrade is of this kind.
fn pool_made_by(bot: Bot, upgrade: &str) -> Vec<OwnDie> {
    let rules = EditedRules::default().with_own_dice().stat("damage_taken", 0.1);
    let rules = rules.edit("game_config.json", |config| {
        config["upgrades"]["weights"] = json!({ upgrade: 1 });
    });
    choices_of(bot, &rules, 10).last().unwrap().0.hero().pool().collect()
}

#[test]
fn the_expert_prefers_the_material_that_helps() {
    let pool = pool_made_by(Bot::new(BotKind::Expert, 7), "material");

    let made_of = |id: &str| pool.iter().filter(|die| die.material == id.parse().ok()).count();
    assert!(made_of("glass") > made_of("dross"), "{pool:?}");
}

#[test]
fn the_expert_carves_toward_the_higher_faces() {
    let pool = pool_made_by(Bot::new(BotKind::Expert, 7), "carving");

    let pips: usize = pool.iter().map(|die| usize::from(die.pips())).sum();
    assert!(pips > 21 * pool.len(), "{pool:?}");
}

#[test]
fn a_recipe_is_followed_in_place_of_what_helps_most() {
    let following = |recipe| Bot::new(BotKind::Expert, 7).following(Some(recipe));

    let dross = "dross".parse().unwrap();
    let pool = pool_made_by(following(Recipe::Material(dross)), "material");
    let materials: Vec<_> = pool.iter().filter_map(|die| die.material).collect();
    assert!(!materials.is_empty() && materials.iter().all(|&id| id == dross), "{materials:?}");

    let [one, two, ..] = Face::ALL;
    let pool = pool_made_by(following(Recipe::Faces([one, one, one, two, two, two])), "carving");
    assert!(pool.iter().any(|die| die.carved_faces() > 0), "{pool:?}");
    assert!(pool.iter().all(|die| (0..6).all(|it| !die.is_carved(it) || die.faces[it] <= two)));
}
