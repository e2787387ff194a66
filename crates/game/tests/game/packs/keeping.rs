//! The profile's packs, and the runs that are played with them.

use super::*;
use crate::transfer::{export, import};

fn with_packs(packs: &[PackDraft]) -> Client {
    let mut client = easy();
    for pack in packs {
        client.ok(importing(&pack.zip()));
    }
    client
}

fn starting_gold(client: &mut Client) -> Value {
    let gold = client.start("wanderer", "42")["view"]["run"]["gold"].take();
    send(client, "abandon");
    gold
}

fn switch(id: &str, on: bool) -> Value {
    json!({ "type": "switch_pack", "id": id, "on": on })
}

#[test]
fn packs_are_ordered_switched_replaced_and_removed_and_outlast_a_restart() {
    let mut client =
        with_packs(&[PackDraft::starting_gold("a", 1), PackDraft::starting_gold("b", 2)]);
    let changes = [
        (json!({ "type": "move_pack", "id": "b", "to": 0 }), 1),
        (switch("a", false), 2),
        (importing(&PackDraft::starting_gold("a", 3).zip()), 3),
        (json!({ "type": "remove_pack", "id": "a" }), 2),
    ];
    for (change, gold) in changes {
        client.ok(change);
        assert_eq!(starting_gold(&mut client), gold);
        client.reopen();
        assert_eq!(starting_gold(&mut client), gold);
    }
    assert_eq!(each(&client.ask("packs")["kept"], "id"), json!(["b"]));
}

#[test]
fn a_change_that_would_not_load_is_refused() {
    let mut client = with_packs(&[PackDraft::new("a"), PackDraft::needing("b", &["a"])]);
    let faulty = changing("c", "relics", json!({ "remove": ["teapot", "adaptable"] }));

    for change in [switch("a", false), json!({ "type": "remove_pack", "id": "a" })] {
        assert_eq!(client.refused(change)["code"], "invalid_pack");
    }
    client.refused(json!({ "type": "move_pack", "id": "a", "to": 2 }));
    client.refused(switch("z", true));
    assert!(client.refused(importing(&faulty.zip()))["faults"].as_array().unwrap().len() > 1);
}

#[test]
fn an_import_that_cannot_be_saved_changes_no_rules() {
    let mut client = easy();
    let gold = starting_gold(&mut client);

    client.host.commits_fail.set(true);
    client.refused(importing(&PackDraft::starting_gold("a", 1).zip()));
    client.host.commits_fail.set(false);

    assert_eq!(starting_gold(&mut client), gold);
}

#[test]
fn an_export_carries_the_packs() {
    let mut here =
        with_packs(&[PackDraft::starting_gold("a", 1), PackDraft::starting_gold("b", 2)]);
    here.ok(switch("b", false));
    let mut there = easy();

    import(&mut there, &export(&mut here));

    assert_eq!(there.ask("packs"), here.ask("packs"));
    assert_eq!(starting_gold(&mut there), 1);
}

#[test]
fn a_run_names_its_packs_and_is_finished_and_watched_with_their_pictures_once_they_are_gone() {
    let mut client = with_packs(&[PackDraft::starting_gold("a", 1).with("icons/me.svg", PICTURE)]);
    client.start("wanderer", "42");
    client.ok(json!({ "type": "remove_pack", "id": "a" }));
    client.reopen();
    client.play_to_floor(3);
    let view = send(&mut client, "abandon")["view"].take();

    let labels = json!([{ "id": "a", "name": "A", "version": "1" }]);
    assert_eq!([&view["run"]["packs"], &view["record"]["packs"]], [&labels; 2]);
    let replay =
        client.ok(json!({ "type": "open_replay", "replay": { "run": 1 } }))["replay"].take();
    assert_eq!((&replay["unplayable"], &replay["summary"]["packs"]), (&Value::Null, &labels));
    let codex = client.ok(json!({ "type": "codex", "rules": view["run"]["other_rules"] }));
    assert_eq!(codex["pictures"]["own"], json!({ "me": PICTURE }));

    let file = client.ok(json!({ "type": "export_replay", "run": 1 }))["file"].take();
    let elsewhere = easy().ok(json!({ "type": "open_replay", "replay": { "text": file["text"] } }));
    let reason = elsewhere["replay"]["unplayable"]["message"].as_str().unwrap();
    assert!(reason.ends_with("It needs these packs, in order: A 1."), "{reason}");
}

#[test]
fn an_echo_names_its_packs_at_version_1_and_says_so_where_one_is_missing() {
    let charm = changing("a", "relics", json!({ "add": [relic("charm", json!({}))] }));
    let mut client = with_packs(&[charm]);
    client.start("wanderer", "42");
    hold_relics(&mut client, &["charm"]);
    kill_the_curse(&mut client);

    let echo = echo_file(&client).unwrap();
    assert_eq!([&echo["version"], &echo["packs"]], [&json!(1), &json!(["a"])]);
    let error =
        easy().refused(json!({ "type": "import_echo", "echo": { "text": echo.to_string() } }));
    assert_eq!(error["faults"][1], "It was made with these packs: a.");
}

#[test]
fn packs_that_later_rules_do_not_take_are_switched_off_and_kept() {
    let clashing = changing("a", "relics", json!({ "remove": ["cairn"] }));
    let mut client = with_packs(&[clashing, PackDraft::starting_gold("b", 2)]);

    client.reopen_with(&Data::easy().edit("relics.json", |data| {
        data["entries"].as_array_mut().unwrap().retain(|relic| relic["id"] != "cairn");
    }));

    assert!(client.view()["notices"][0].as_str().unwrap().contains("switched off"));
    assert_eq!(each(&client.ask("packs")["kept"], "on"), json!([false, true]));
    assert_eq!(starting_gold(&mut client), 2);
}

#[test]
fn a_daily_best_counts_only_under_its_own_packs() {
    let mut client = with_packs(&[PackDraft::starting_gold("a", 1)]);
    send(&mut client, "new_daily_run");
    send(&mut client, "abandon");
    assert_eq!(send(&mut client, "to_title")["view"]["daily"]["result"]["attempts"], 1);

    assert_eq!(client.ok(switch("a", false))["view"]["daily"]["result"], Value::Null);
}

#[test]
fn an_echo_whose_archetype_is_off_is_not_called_corrupted() {
    let mut client = easy();
    put_echo(&client, with(gambler_echo(), json!({ "archetype_id": "bard", "packs": ["a"] })));

    let warnings = client.ask("hall")["throne"]["warnings"].to_string();

    assert!(warnings.contains("needs a pack") && !warnings.contains("corrupted"), "{warnings}");
}

#[test]
fn a_replay_says_when_its_pack_has_changed_under_the_same_name() {
    let mut client = with_packs(&[PackDraft::starting_gold("a", 1)]);
    starting_gold(&mut client);
    let file = client.ok(json!({ "type": "export_replay", "run": 1 }))["file"].take();

    let opening = json!({ "type": "open_replay", "replay": { "text": file["text"] } });
    let reply = with_packs(&[PackDraft::starting_gold("a", 2)]).ok(opening);

    assert!(reply["replay"]["unplayable"]["message"].as_str().unwrap().ends_with("have changed."));
}
