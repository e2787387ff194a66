//! What beating The Curse earns.

use super::*;

const ARCHETYPES: [&str; 5] = ["wanderer", "gambler", "strategist", "bruiser", "alchemist"];

/// Whether a Wanderer earns it by beating the example echo, so changed.
fn is_earned_against(changes: Value, achievement: &str) -> bool {
    let mut client = easy();
    put_echo(&client, with(gambler_echo(), changes));
    unlocks(&win(&mut client, "wanderer"), achievement)
}

fn of_group(client: &mut Client, group: &str) -> Vec<Value> {
    let all: Vec<Value> = serde_json::from_value(client.ask("achievements")).unwrap();
    all.into_iter().filter(|achievement| achievement["group"] == group).collect()
}

#[test]
fn each_of_the_nine_pays_2_to_8_skill_points() {
    let achievements = of_group(&mut easy(), "curse");
    assert_eq!(achievements.len(), 9);
    assert!(achievements.iter().all(|it| (2..=8).contains(&it["skill_points"].as_u64().unwrap())));
}

#[test]
fn an_achievement_pays_once() {
    let mut client = easy();
    win(&mut client, "wanderer");
    let unlocked = [of_group(&mut client, "dungeon"), of_group(&mut client, "curse")].concat();
    let unlocked = unlocked.iter().filter(|it| !it["unlocked_at"].is_null());
    let earned = 15 + unlocked.map(|it| it["skill_points"].as_u64().unwrap()).sum::<u64>();
    assert_eq!(client.view()["profile"]["skill_points"]["earned"], earned);

    client.host.memory().echo_file = None;
    win(&mut client, "wanderer");
    assert_eq!(client.view()["profile"]["skill_points"]["earned"], earned + 15);
}

#[test]
fn beating_the_fallen_hero_and_then_ones_own_echo() {
    let mut client = easy();
    let (first, second) = (win(&mut client, "gambler"), win(&mut client, "bruiser"));
    assert!(unlocks(&first, "laid_to_rest") && !unlocks(&first, "outgrown"));
    assert!(unlocks(&second, "outgrown"));
}

#[test]
fn an_imported_echo_is_neither_the_fallen_hero_nor_ones_own() {
    let mut client = easy();
    client.ok(import(gambler_echo()));
    let events = win(&mut client, "bruiser");
    assert!(!unlocks(&events, "laid_to_rest") && !unlocks(&events, "outgrown"));
}

#[test]
fn beating_five_generations_and_an_echo_of_each_archetype() {
    let mut client = easy();
    for archetype in ARCHETYPES {
        let events = win(&mut client, archetype);
        assert!(
            !unlocks(&events, "dynasty_of_dust") && !unlocks(&events, "every_face_of_the_curse")
        );
    }
    let events = win(&mut client, "gambler");
    assert!(unlocks(&events, "dynasty_of_dust") && unlocks(&events, "every_face_of_the_curse"));
}

#[test]
fn beating_an_echo_of_ones_own_archetype() {
    assert!(is_earned_against(json!({ "archetype_id": "wanderer" }), "know_thyself"));
    assert!(!is_earned_against(json!({}), "know_thyself"));
}

#[test]
fn beating_an_echo_with_glass_cannon() {
    assert!(is_earned_against(json!({}), "shattered_glass"));
    assert!(!is_earned_against(json!({ "keystone_ids": ["gambler"] }), "shattered_glass"));
}

#[test]
fn beating_an_echo_with_six_passives() {
    for (sixth, is_earned) in [("adaptable", true), ("war_table", false)] {
        let relics =
            ["loaded_dice", "twins_mirror", "lucky_streak", "sharpened_edge", "twin_dice", sixth];
        assert_eq!(is_earned_against(json!({ "relic_ids": relics }), "fully_armed"), is_earned);
    }
}

#[test]
fn beating_it_without_losing_hp() {
    assert!(is_earned_against(json!({}), "not_a_scratch"));

    let mut client = easy();
    client.start("wanderer", "42");
    hold_relics(&mut client, &["leech"]);
    skip_to(&mut client, 45, "curse");
    client.ok(json!({ "type": "use_relic", "slot": 0 }));
    assert!(!unlocks(&fight(&mut client), "not_a_scratch"));
}

#[test]
fn beating_it_with_no_relic_picked_up() {
    for (choice, is_earned) in [
        (json!({ "type": "skip_relics" }), true),
        (json!({ "type": "take_relic", "choice": 0 }), false),
    ] {
        let mut client = easy();
        client.start("wanderer", "42");
        skip_to(&mut client, 8, "treasure");
        client.ok(choice);
        assert_eq!(unlocks(&kill_the_curse(&mut client), "empty_handed"), is_earned);
    }
}

#[test]
fn kills_in_endless_earn_none_of_them() {
    let mut client = easy();
    put_echo(&client, gambler_echo());
    reach_prompt(&mut client, "wanderer");
    let before = of_group(&mut client, "curse");
    for _ in 0..2 {
        onward(&mut client, "thick_skulls");
        kill_the_curse(&mut client);
    }
    assert_eq!(of_group(&mut client, "curse"), before);
}

#[test]
fn the_curses_own_hands_and_combos_credit_the_player_nothing() {
    let rules = Data::easy().stat("damage_dealt", 0).stat("element_chance", 0).stat("dice", 1);
    let mut client = Client::new(&rules);
    let echo = json!({
        "dice_count": 5, "relic_ids": ["fools_mask", "blood_chalice"], "keystone_ids": ["elementalist"],
    });
    put_echo(&client, with(gambler_echo(), echo));
    meet_the_curse(&mut client);
    let before = client.ask("achievements");

    let events = client.play(|_, legal| blow(legal), |view| view["combat"]["turn"] == 12);
    assert!(!events_of(&events, "combo_triggered").is_empty());
    assert_eq!(client.ask("achievements"), before);
    let record = send(&mut client, "abandon")["view"]["record"].take();
    assert_eq!(record["figures"], json!({ "damage": 0, "enemies": 0, "combos": 0 }));
    assert_eq!(record["best_hand"], 0);
}
