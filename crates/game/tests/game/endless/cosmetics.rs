//! Die skins, board themes and titles.

use bonecrown_game::Collection;

use super::*;

fn wear(kind: &str, cosmetic: &str) -> Value {
    json!({ "type": "wear", "kind": kind, "cosmetic": cosmetic })
}

#[test]
fn clearing_cycle_1_grants_the_worn_stone_dice_on_the_cycle_complete_screen() {
    let mut client = in_endless();
    client.refused(wear("dice", "worn_stone"));
    client.host.edit(Collection::Run, |record| {
        record["data"]["log"]["marks"]["common_attacked_this_act"] = json!(true);
    });
    kill_the_curse(&mut client);
    let unlocks = client.view()["summary"]["unlocks"].take();
    assert_eq!(
        (each(&unlocks, "name"), each(&unlocks, "kind")),
        (json!(["Worn Stone"]), json!(["dice"]))
    );
}

#[test]
fn something_new_comes_at_cycles_1_2_3_5_7_10_15_and_20() {
    let mut client = in_endless();
    let mut brings_something = |&cycle: &u32| {
        clear_cycle(&mut client, cycle);
        client.view()["summary"]["unlocks"] != json!([])
    };
    let milestones: Vec<_> = (1..=21).filter(&mut brings_something).collect();
    assert_eq!(milestones, [1, 2, 3, 5, 7, 10, 15, 20]);
}

#[test]
fn what_is_unlocked_and_worn_outlives_the_run_and_a_restart() {
    let mut client = in_endless();
    clear_cycle(&mut client, 3);
    send(&mut client, "end_run");
    send(&mut client, "to_title");
    client.reopen();
    client.ok(wear("dice", "worn_stone"));
    client.ok(wear("board", "moss_crypt"));
    client.refused(wear("board", "worn_stone"));

    client.reopen();
    let profile = client.view()["profile"].take();
    assert_eq!(
        (&profile["dice_skin"], &profile["board_theme"]),
        (&json!("worn_stone"), &json!("moss_crypt"))
    );
    let plain = client.ok(json!({ "type": "wear", "kind": "dice" }));
    assert_eq!(plain["view"]["profile"]["dice_skin"], json!(null));
}

#[test]
fn a_worn_title_is_shown_on_the_leaderboard() {
    let mut client = in_endless();
    clear_cycle(&mut client, 3);
    client.ok(wear("title", "the_returning"));
    send(&mut client, "end_run");
    assert_eq!(client.ask("leaderboard")["entries"][0]["title"], "the Returning");
}

#[test]
fn cosmetics_change_nothing_in_a_fight() {
    let fight_wearing = |outfit: &[(&str, &str)]| {
        let mut client = in_endless();
        clear_cycle(&mut client, 3);
        for (kind, cosmetic) in outfit {
            client.ok(wear(kind, cosmetic));
        }
        onward(&mut client, "swarm");
        client.reopen_with(&Data::default());
        skip_to(&mut client, 5, "fight");
        fight(&mut client)
    };
    let outfit = [("dice", "worn_stone"), ("board", "moss_crypt"), ("title", "the_returning")];
    assert_eq!(fight_wearing(&outfit), fight_wearing(&[]));
}
