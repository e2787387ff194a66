//! When `echo_save.json` is written, and what becomes of the file before it.

use std::ops::RangeInclusive;

use bonecrown_game::{Collection, Game, Host, HostError, Write};

use super::*;
use crate::support::SharedHost;

/// A process that dies after so many writes: nothing later reaches the store.
struct Mortal {
    host: SharedHost,
    writes_left: u32,
}

impl Mortal {
    fn survives(&mut self) -> Result<&mut SharedHost, HostError> {
        self.writes_left = self.writes_left.checked_sub(1).ok_or(HostError::new("it died"))?;
        Ok(&mut self.host)
    }
}

impl Host for Mortal {
    fn now_ms(&self) -> u64 {
        self.host.now_ms()
    }

    fn entropy(&mut self) -> Result<u64, HostError> {
        self.host.entropy()
    }

    fn read(&self, from: Collection, ids: RangeInclusive<u32>) -> Result<Vec<String>, HostError> {
        self.host.read(from, ids)
    }

    fn commit(&mut self, writes: &[Write]) -> Result<(), HostError> {
        self.survives()?.commit(writes)
    }

    fn replace(&mut self, writes: &[Write]) -> Result<(), HostError> {
        self.survives()?.replace(writes)
    }

    fn read_echo(&self) -> Result<Option<Vec<u8>>, HostError> {
        self.host.read_echo()
    }

    fn write_echo(&mut self, text: &str) -> Result<(), HostError> {
        self.survives()?.write_echo(text)
    }

    fn set_echo_aside(&mut self) -> Result<(), HostError> {
        self.survives()?.set_echo_aside()
    }
}

/// All that a win changes, as the game finds it after a restart.
fn legacy(client: &mut Client) -> Value {
    client.reopen();
    json!({
        "profile": client.view()["profile"],
        "screen": client.view()["screen"],
        "hall": client.ask("hall"),
        "achievements": client.ask("achievements"),
        "file": client.host.memory().echo_file,
        "set_aside": set_aside(client),
    })
}

#[test]
fn the_kill_writes_the_winners_build_in_the_echo_format() {
    let mut client = easy();
    client.host.memory().now_ms = 1_712_499_900_000;
    client.start("strategist", "42");
    hold_relics(&mut client, &["twin_dice", "war_table", "loaded_dice"]);
    edit_run(&mut client, |run| {
        run["hero"]["skills"] = json!(["first_breath", "purist"]);
        run["hero"]["relics"][0]["level"] = json!(3);
    });
    client.host.memory().now_ms += 100_500;
    kill_the_curse(&mut client);

    let skills = client.ask("skills")["nodes"].take();
    let cost =
        |id| skills.as_array().unwrap().iter().find(|it| it["id"] == id).unwrap()["cost"].as_u64();
    let expected = json!({
        "version": 1,
        "timestamp": 1_712_500_000,
        "archetype_id": "strategist",
        "display_name": "Fallen Strategist",
        "dice_count": 6,
        "relic_ids": ["twin_dice", "war_table", "loaded_dice"],
        "keystone_ids": ["purist"],
        "skill_points_spent": cost("first_breath").unwrap() + cost("purist").unwrap(),
        "floor_reached": 45,
        "run_duration_sec": 100.5,
    });
    // As text, so that the order of the fields counts.
    assert_eq!(echo_file(&client).unwrap().to_string(), expected.to_string());
}

#[test]
fn the_next_run_meets_that_build_and_is_hit_by_its_relics() {
    let mut client = easy();
    win(&mut client, "gambler");
    assert_eq!(meet_the_curse(&mut client)["echo"]["relics"], json!(["loaded_dice"]));

    let events = lose(&mut client);
    let hands = events_of(&events, "hand_scored");
    let sources = each(&hands.last().unwrap()["steps"], "source");
    assert!(each(&sources, "id").as_array().unwrap().contains(&json!("loaded_dice")));
}

#[test]
fn the_latest_victor_becomes_the_guardian() {
    let mut client = easy();
    win(&mut client, "gambler");
    win(&mut client, "bruiser");
    assert_eq!(echo_file(&client).unwrap()["archetype_id"], "bruiser");
    assert!(set_aside(&client).is_empty());
}

#[test]
fn falling_on_any_floor_writes_no_echo() {
    for (floor, room) in [(30, "boss"), (45, "curse")] {
        let mut client = easy();
        client.start("gambler", "42");
        skip_to(&mut client, floor, room);
        lose(&mut client);
        assert_eq!(echo_file(&client), None);
    }
}

#[test]
fn killing_the_arch_demon_writes_no_echo() {
    let mut client = easy();
    client.start("gambler", "42");
    skip_to(&mut client, 43, "boss");
    fight(&mut client);
    assert_eq!(echo_file(&client), None);
}

#[test]
fn abandoning_the_fight_leaves_the_same_echo_waiting() {
    let mut client = easy();
    put_echo(&client, gambler_echo());
    let first = meet_the_curse(&mut client);
    send(&mut client, "abandon");
    assert_eq!(meet_the_curse(&mut client), first);
    assert_eq!(echo_file(&client), Some(gambler_echo()));
}

#[test]
fn without_resuming_a_force_quit_abandons_the_fight() {
    let mut client = easy();
    meet_the_curse(&mut client);
    client.move_to(&without_resuming());
    client.reopen();
    assert_eq!(client.view()["record"]["ending"]["kind"], "abandoned");
    assert_eq!(echo_file(&client), None);
}

#[test]
fn a_kill_in_endless_leaves_the_echo_alone() {
    let mut client = in_endless();
    let written = echo_file(&client);
    hold_relics(&mut client, &["prism"]);
    assert!(events_of(&kill_the_curse(&mut client), "echo_saved").is_empty());
    assert_eq!(echo_file(&client), written);
}

#[test]
fn the_win_its_skill_points_and_its_echo_arrive_together_wherever_the_process_dies() {
    let mut client = easy();
    put_echo(&client, "{ damaged");
    meet_the_curse(&mut client);
    let kill = blow(&client.legal());
    let store = client.host.memory().clone();
    let before = legacy(&mut client);
    client.ok(kill.clone());
    let after = legacy(&mut client);
    assert_eq!((&before["profile"]["wins"], &after["profile"]["wins"]), (&json!(0), &json!(1)));

    let data = Data::easy().load();
    for writes in 0..=5 {
        *client.host.memory() = store.clone();
        let host = Mortal { host: client.host.clone(), writes_left: writes };
        let mut game = Game::open(data.clone(), host).unwrap();
        game.answer(kill.to_string());
        let writes_left = game.host().writes_left;
        assert!(writes < 5 || writes_left > 0, "a later write was not tried");

        if writes == 0 {
            assert_eq!(legacy(&mut client), before);
            client.ok(kill.clone());
        }
        assert_eq!(legacy(&mut client), after, "dead after {writes} writes");
        assert_eq!(legacy(&mut client), after, "and started once more");
    }
}

#[test]
fn a_force_quit_during_the_ceremony_keeps_the_win_even_without_resuming() {
    let mut client = easy();
    reach_prompt(&mut client, "gambler");
    let profile = client.view()["profile"].take();
    client.move_to(&without_resuming());
    client.reopen();
    assert_eq!(client.view()["record"]["ending"]["kind"], "victory");
    assert_eq!(client.view()["profile"], profile);
}

#[test]
fn an_echo_that_cannot_be_written_is_still_fought_and_is_written_later() {
    let mut client = easy();
    client.host.echo_writes_fail.set(true);
    win(&mut client, "gambler");
    assert!(client.view()["notices"][0].as_str().unwrap().contains("echo_save.json"));
    assert_eq!(meet_the_curse(&mut client)["echo"]["name"], "Fallen Gambler");

    client.host.echo_writes_fail.set(false);
    assert_eq!(send(&mut client, "abandon")["view"]["notices"], json!([]));
    assert_eq!(echo_file(&client).unwrap()["archetype_id"], "gambler");
}

#[test]
fn a_damaged_newer_or_mended_file_stays_until_a_win_moves_it_aside() {
    let changed = |changes| with(gambler_echo(), changes).to_string();
    let files = [
        String::new(),
        gambler_echo().to_string()[..90].into(),
        changed(json!({ "version": 2 })),
        changed(json!({ "archetype_id": "wizard" })),
        changed(json!({ "relic_ids": ["from_another_game"] })),
    ];
    for file in files {
        let mut client = easy();
        put_echo(&client, &file);
        assert_ne!(meet_the_curse(&mut client)["echo"]["warnings"], json!([]));
        assert_eq!(client.host.memory().echo_file.as_deref(), Some(file.as_bytes()));

        fight(&mut client);
        assert_eq!(set_aside(&client), [file]);
        assert_eq!(echo_file(&client).unwrap()["archetype_id"], "wanderer");
    }
}

#[test]
fn an_older_file_is_migrated_in_memory_only() {
    let mut client = easy();
    let old = json!({ "version": 0, "archetype_id": "bruiser", "dice_count": 7 });
    put_echo(&client, &old);
    assert_eq!(meet_the_curse(&mut client)["echo"]["dice_count"], 7);
    assert_eq!(echo_file(&client), Some(old));
}

#[test]
fn a_file_edited_during_the_run_is_moved_aside_by_the_win() {
    let mut client = easy();
    win(&mut client, "bruiser");
    meet_the_curse(&mut client);
    put_echo(&client, gambler_echo());
    fight(&mut client);
    assert_eq!(set_aside(&client), [gambler_echo().to_string()]);
}
