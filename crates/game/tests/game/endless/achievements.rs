//! Endless achievements, which pay no Skill Points.

use super::*;

/// Beats the boss on `floor` and goes on into the next act; returns the events.
fn finish_act(client: &mut Client, floor: u8) -> Vec<Value> {
    skip_to(client, floor, "boss");
    let onward = |view: &Value, legal: &[Value]| match view["screen"].as_str() {
        Some("combat") => blow(legal),
        _ => legal[0].clone(),
    };
    client.play(onward, |view| view["screen"] == "map")
}

/// Lets an enemy of this room attack, for `damage_taken` times its damage, and then wins.
fn suffer_an_attack(client: &mut Client, room: &str, damage_taken: f64) {
    let rules = Data::easy().stat("damage_dealt", 0).stat("damage_taken", damage_taken);
    client.move_to(&rules.stat("spare_block", 0).stat("element_chance", 0));
    skip_to(client, 6, room);
    edit_run(client, |run| {
        let enemies = run["combat"]["enemies"].as_array_mut().unwrap();
        enemies.truncate(1);
        enemies[0]["intent"] = json!("attack");
    });
    let weak_blow = blow(&client.legal());
    client.ok(weak_blow);
    client.move_to(&Data::easy());
    fight(client);
}

fn falls_hoarding(gold: u64, consumables: usize) -> bool {
    let mut client = in_endless();
    let consumable = client.ask("codex")["consumables"][0]["id"].take();
    edit_run(&mut client, |run| {
        run["hero"]["gold"] = json!(gold);
        run["hero"]["consumables"] = json!(vec![consumable; consumables]);
    });
    skip_to(&mut client, 8, "fight");
    unlocks(&lose(&mut client), "hoarders_curse")
}

#[test]
fn none_of_the_twelve_pays_skill_points_and_hoarders_curse_pays_nothing() {
    let all: Vec<Value> = serde_json::from_value(easy().ask("achievements")).unwrap();
    let endless: Value = all.iter().filter(|it| it["group"] == "endless").cloned().collect();
    assert_eq!(each(&endless, "skill_points"), json!(vec![0; 12]));
    let hoarder = all.iter().find(|it| it["name"] == "Hoarder's Curse").unwrap();
    assert_eq!(hoarder["cosmetic"], json!(null));
}

#[test]
fn there_is_one_for_each_of_cycles_1_3_5_10_15_and_20() {
    let mut client = in_endless();
    assert!(unlocks(&clear_cycle(&mut client, 1), "once_more"));
    let deeper = [
        (3, "thrice_round"),
        (5, "deep_delver"),
        (10, "no_way_up"),
        (15, "past_reckoning"),
        (20, "the_snakes_tail"),
    ];
    for (cycle, achievement) in deeper {
        assert!(!unlocks(&clear_cycle(&mut client, cycle - 1), achievement));
        assert!(unlocks(&clear_cycle(&mut client, cycle), achievement));
    }
}

#[test]
fn the_standard_run_earns_none_of_them() {
    let mut client = easy();
    client.start("wanderer", "42");
    let mut events = finish_act(&mut client, 15);
    events.extend(kill_the_curse(&mut client));
    events.extend(onward(&mut client, "thin_air"));
    let unlocked = events_of(&events, "achievement_unlocked");
    assert!(unlocked.iter().all(|event| event["achievement"]["group"] != "endless"));
}

#[test]
fn clockwork_is_an_act_in_which_no_common_enemy_attacks() {
    let mut client = in_endless();
    suffer_an_attack(&mut client, "fight", 0.0);
    assert!(!unlocks(&finish_act(&mut client, 15), "clockwork"));
    assert!(unlocks(&finish_act(&mut client, 30), "clockwork"));
}

#[test]
fn an_elites_attack_does_not_spoil_clockwork_and_the_last_act_counts() {
    let mut client = in_endless();
    suffer_an_attack(&mut client, "elite", 0.0);
    assert!(unlocks(&kill_the_curse(&mut client), "clockwork"));
}

#[test]
fn untouchable_cycle_is_a_first_act_without_damage() {
    assert!(unlocks(&finish_act(&mut in_endless(), 15), "untouchable_cycle"));

    let mut client = in_endless();
    suffer_an_attack(&mut client, "fight", 0.5);
    assert!(!unlocks(&finish_act(&mut client, 15), "untouchable_cycle"));
    assert!(!unlocks(&finish_act(&mut client, 30), "untouchable_cycle"));
}

#[test]
fn hoarders_curse_is_falling_with_500_gold_and_full_consumable_slots() {
    assert!(falls_hoarding(500, 3));
    assert!(!falls_hoarding(499, 3));
    assert!(!falls_hoarding(500, 2));
}

#[test]
fn clearing_a_cycle_under_mirror_run() {
    let mut client = in_endless();
    assert!(!unlocks(&kill_the_curse(&mut client), "through_the_glass"));
    assert!(!unlocks(&onward(&mut client, "mirror_run"), "through_the_glass"));
    assert!(unlocks(&kill_the_curse(&mut client), "through_the_glass"));
}

#[test]
fn three_rare_modifiers_must_be_in_force_at_once() {
    let mut client = in_endless();
    let picks =
        [("dice_famine", false), ("legion", false), ("glass_world", false), ("no_encores", true)];
    for (modifier, is_third) in picks {
        kill_the_curse(&mut client);
        assert_eq!(unlocks(&onward(&mut client, modifier), "glutton_for_punishment"), is_third);
    }
}

#[test]
fn clearing_a_cycle_that_was_begun_on_1_hp() {
    let mut client = in_endless();
    kill_the_curse(&mut client);
    for (hp, is_earned) in [(2, false), (1, true)] {
        edit_run(&mut client, |run| run["hero"]["body"]["hp"] = json!(hp));
        onward(&mut client, "thick_skulls");
        assert_eq!(unlocks(&kill_the_curse(&mut client), "by_a_thread"), is_earned);
    }
}
