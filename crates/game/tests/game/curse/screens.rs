//! What is shown before, during and after the fight.

use super::*;

fn facing(file: impl ToString) -> (Client, Value) {
    let mut client = easy();
    put_echo(&client, file);
    let curse = meet_the_curse(&mut client);
    (client, curse)
}

#[test]
fn the_nameplate_and_recap_describe_the_stored_build() {
    let (mut client, curse) = facing(gambler_echo());
    assert_eq!(curse["echo"]["nameplate"], "The Curse — Fallen Gambler");
    assert_eq!(curse["echo"]["recap"], "Gambler — 4 relics — 2 keystones — 6 dice");
    let boss = client.view()["combat"]["enemies"][0].take();
    assert_eq!((&boss["name"], &boss["hp"]), (&curse["echo"]["nameplate"], &json!(150)));
}

#[test]
fn the_first_runs_nameplate_is_the_fallen_heros_and_its_figure_the_wanderers() {
    let echo = meet_the_curse(&mut easy())["echo"].take();
    assert_eq!(echo["nameplate"], "The Curse — The Fallen Hero");
    assert_eq!(echo["archetype"]["id"], "wanderer");
}

#[test]
fn the_reveal_has_its_captions_the_archetype_and_the_stored_relics() {
    let (_, curse) = facing(gambler_echo());
    let captions = json!([null, "Once a hero, like you.", "The curse does not forget."]);
    assert_eq!(each(&curse["reveal"], "caption"), captions);
    assert_eq!(curse["echo"]["archetype"]["id"], "gambler");
    assert_eq!(each(&curse["echo"]["stored_relics"], "id"), gambler_echo()["relic_ids"]);
}

#[test]
fn their_relics_are_only_those_that_work_for_it() {
    let relics = json!({ "relic_ids": ["twin_dice", "war_table", "loaded_dice"] });
    let (_, curse) = facing(with(gambler_echo(), relics));
    assert_eq!(each(&curse["echo"]["relic_cards"], "id"), json!(["loaded_dice", "twin_dice"]));
}

#[test]
fn a_keystone_badge_has_the_skills_icon_and_tells_what_it_does_for_the_curse() {
    let (mut client, curse) = facing(gambler_echo());
    let badge = &curse["echo"]["keystone_cards"][0];
    let skills = client.ask("skills")["nodes"].take();
    let skill = skills.as_array().unwrap().iter().find(|it| it["id"] == "glass_cannon").unwrap();
    assert_eq!(badge["icon"], skill["icon"]);
    assert!(badge["text"].as_str().unwrap().contains("×2"), "{badge}");
}

#[test]
fn a_corrupted_file_warns_before_the_fight_and_blocks_nothing() {
    let (mut client, curse) = facing("not an echo");
    assert_eq!(curse["echo"]["warnings"][0], CORRUPTED);
    fight(&mut client);
    assert_eq!(client.view()["screen"], "endless_prompt");
}

#[test]
fn the_first_kill_plays_the_short_ceremony() {
    let mut client = easy();
    reach_prompt(&mut client, "gambler");
    let captions = each(&client.view()["prompt"]["ceremony"]["panels"], "caption");
    assert_eq!(captions, json!(["The curse is broken… for now.", "The cycle begins."]));
}

#[test]
fn beating_an_echo_plays_the_whole_ceremony_with_the_first_two_relics() {
    let mut client = easy();
    win(&mut client, "gambler");
    client.start("bruiser", "42");
    hold_relics(&mut client, &["prism", "war_table", "twin_dice"]);
    kill_the_curse(&mut client);

    let ceremony = client.view()["prompt"]["ceremony"].take();
    let captions = [
        "The curse is broken… for now.",
        "But the throne demands a new guardian.",
        "Your deeds are written into the dungeon.",
        "The next hero will know your name.",
    ];
    assert_eq!(each(&ceremony["panels"], "caption"), json!(captions));
    assert_eq!(each(&ceremony["relics"], "id"), json!(["prism", "war_table"]));
    assert_eq!(ceremony["fallen"]["id"], "gambler");
}

#[test]
fn each_relic_that_sleeps_says_why() {
    let relics = TOO_MANY_RELICS;
    let (_, curse) = facing(with(gambler_echo(), json!({ "relic_ids": relics })));
    let sleeping = &curse["echo"]["sleeping_relics"];
    assert_eq!(each(sleeping, "id"), json!(["war_table", "adaptable"]));
    let reasons = [
        "Asleep: it is of use only to a living hero.",
        "Asleep: it is past The Curse’s limit of 6 relics.",
    ];
    assert_eq!(each(sleeping, "text"), json!(reasons));
    assert!(curse["echo"]["sleep_note"].as_str().unwrap().starts_with("Asleep: 1 relic is"));
    assert_eq!(facing(gambler_echo()).1["echo"]["sleep_note"], Value::Null);
}

#[test]
fn a_fall_to_the_curse_keeps_the_hand_that_did_it() {
    let (mut client, _) = facing(gambler_echo());
    let events = lose(&mut client);
    let hand = events_of(&events, "hand_scored").pop().unwrap();
    let lost = &events_of(&events, "damaged").pop().unwrap()["lost"];
    let blow = client.view()["record"]["last_blow"].take();
    let ending = format!("for {} damage, took your last {lost} HP.", hand["score"]["damage"]);
    assert!(blow["text"].as_str().unwrap().ends_with(&ending), "{blow}");
    assert_ne!(blow["dice"], json!([]));
    assert_eq!(client.ask("history")["runs"][0]["last_blow"], blow);
}

#[test]
fn any_other_fall_names_its_blow_and_giving_up_has_none() {
    let mut client = easy();
    client.start("wanderer", "42");
    client.play_to_screen("combat");
    let events = lose(&mut client);
    let name = events_of(&events, "enemy_acted").pop().unwrap()["name"].as_str().unwrap();
    let blow = client.view()["record"]["last_blow"].take();
    assert!(blow["text"].as_str().unwrap().starts_with(name), "{blow}");
    assert_eq!(blow["dice"], json!([]));

    client.start("wanderer", "42");
    assert_eq!(send(&mut client, "abandon")["view"]["record"]["last_blow"], Value::Null);
}
