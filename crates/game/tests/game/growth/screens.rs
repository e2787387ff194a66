//! The requests and the fields of the views.

use super::*;

fn growing() -> Client {
    started(&Data::easy().with_growth())
}

fn at_a_reward() -> Client {
    let mut client = growing();
    skip_to(&mut client, 1, "fight");
    fight(&mut client);
    client
}

/// With 100 gold, Adaptable at level 1 and Twin Dice at its top level.
fn in_a_shop() -> Client {
    let mut client = growing();
    edit_run(&mut client, |run| {
        run["hero"]["gold"] = json!(100);
        run["hero"]["relics"] = json!([{ "id": "adaptable" }, { "id": "twin_dice", "level": 3 }]);
    });
    skip_to(&mut client, 5, "shop");
    client
}

#[test]
fn a_reward_shows_each_upgrade_as_it_would_be_once_taken() {
    let mut client = at_a_reward();
    let upgrades = json!([{ "gold": 15 }, { "level": "house" }, { "relic": "adaptable" }]);
    edit_run(&mut client, |run| run["loot"]["upgrades"] = upgrades);

    let shown = client.view()["reward"]["upgrades"].take();
    assert_eq!(shown[0], json!({ "kind": "gold", "gold": 15, "refusal": null }));
    let level = fields(&shown[1]["level"], &["family", "level", "chips", "mult", "text"]);
    let text = "+2 chips and +0.25 mult for Full House.\nYou have 0 of 4 levels.";
    assert_eq!(level, json!(["house", 1, 2, 0.25, text]));
    assert_eq!(fields(&shown[2]["relic"], &["id", "level"]), json!(["adaptable", 2]));

    let reply = client.ok(json!({ "type": "take_upgrade", "choice": 1 }));
    let gained = events_of(reply["events"].as_array().unwrap(), "level_gained");
    assert_eq!(fields(gained[0], &["family", "level"]), json!(["house", 1]));
    let run = &reply["view"]["run"];
    assert_eq!(each(&run["levels"], "family"), json!(["set", "house"]));
    assert_eq!((each(&run["levels"], "level"), &run["level_cap"]), (json!([0, 1]), &json!(4)));
}

#[test]
fn legal_lists_each_upgrade_and_leave_passes_them_by() {
    let mut client = at_a_reward();
    let take = |choice: u8| json!({ "type": "take_upgrade", "choice": choice });
    assert_eq!(client.legal()[..4], [take(0), take(1), take(2), json!({ "type": "leave" })]);
    assert_eq!(client.refused(take(3))["message"], "There is no choice 3.");
    let with_die = with(take(0), json!({ "die": 0 }));
    assert_eq!(client.refused(with_die)["message"], "This takes no `die`.");

    let before = client.view();
    let after = send(&mut client, "leave")["view"].take();
    let purse_and_levels = |view: &Value| fields(&view["run"], &["gold", "levels"]);
    assert_eq!(purse_and_levels(&after), purse_and_levels(&before));
    assert_eq!(after["screen"], "map");
}

#[test]
fn a_shop_shows_its_level_and_the_price_of_the_next_restock() {
    let mut client = in_a_shop();
    let shop = client.view()["shop"].take();
    let level = shop["wares"].as_array().unwrap().last().unwrap();
    assert_eq!(fields(level, &["kind", "price"]), json!(["level", 70]));
    assert_eq!(shop["restock"], json!({ "price": 20, "refusal": null }));

    send(&mut client, "restock");
    let view = send(&mut client, "restock")["view"].take();
    assert_eq!(view["run"]["gold"], 40);
    assert_eq!(view["shop"]["restock"], json!({ "price": 80, "refusal": "That costs 80 gold." }));
    client.refused(json!({ "type": "restock" }));
}

#[test]
fn a_relic_shows_its_builds_whether_it_is_mastered_and_in_a_shop_its_price() {
    let mut client = in_a_shop();
    let relics = client.view()["run"]["relics"].take();
    assert_eq!(relics[0]["builds"], json!(["straights"]));
    assert_eq!(each(&relics, "mastered"), json!([false, true]));
    assert!(relics[0]["tempered_text"].is_string() && relics[1]["tempered_text"].is_null());
    assert_eq!(each(&relics, "sale_price"), json!([25, 75]));

    let sold = client.ok(json!({ "type": "sell_relic", "slot": 1 }))["view"]["run"].take();
    assert_eq!((&sold["gold"], each(&sold["relics"], "id")), (&json!(175), json!(["adaptable"])));
    let outside = send(&mut client, "leave")["view"]["run"]["relics"].take();
    assert_eq!(each(&outside, "sale_price"), json!([null]));
}

#[test]
fn moving_reorders_the_view_but_not_the_echo_file() {
    let mut client = in_a_shop();
    let shift = json!({ "type": "move_relic", "from": 1, "to": 0 });
    let run = client.ok(shift.clone())["view"]["run"].take();
    assert_eq!(run["relics_move"], true);
    assert_eq!(each(&run["relics"], "id"), json!(["twin_dice", "adaptable"]));

    skip_to(&mut client, 45, "curse");
    assert_eq!(client.refused(shift)["message"], "Relics cannot be moved in a fight.");
    fight(&mut client);
    assert_eq!(echo_file(&client).unwrap()["relic_ids"], json!(["adaptable", "twin_dice"]));
}

#[test]
fn rules_without_growth_show_none_and_say_so() {
    let mut client = started(&Data::easy());
    let view = skip_to(&mut client, 5, "shop");
    assert_eq!(
        fields(&view["run"], &["levels", "level_cap", "relics_move"]),
        json!([[], 0, false])
    );
    assert_eq!(view["shop"].get("restock"), Some(&Value::Null));
    let error = client.refused(json!({ "type": "restock" }));
    assert_eq!(error["message"], "This run's rules have no restocking.");
}

#[test]
fn the_crown_is_on_the_curse_on_its_sheet_and_in_each_offer() {
    let crown = json!({ "damage_per_turn": 80, "block_share": 1 });
    let mut client = started(&Data::easy().edit("echo_boss_config.json", |it| it["crown"] = crown));
    let combat = skip_to(&mut client, 45, "curse")["combat"].take();
    assert_eq!(combat["enemies"][0]["crown"], json!({ "limit": 80, "left": 80 }));
    assert_eq!(combat["curse"]["echo"]["crown"], 80);

    let offer = &combat["enemies"][0]["offers"][0];
    let stopped = offer["strike"]["score"]["damage"].as_u64().unwrap() - 80;
    assert_eq!(fields(&offer["strike"], &["hp_taken", "crown_block"]), json!([80, stopped]));
    let reply = client.ok(json!({ "type": "score", "hand": offer["hand"], "target": 0 }));
    assert_eq!(
        events_of(reply["events"].as_array().unwrap(), "crown_stopped")[0]["stopped"],
        stopped
    );
    assert_eq!(reply["view"]["combat"]["enemies"][0]["hp"], 267 - 80);
}

#[test]
fn the_choice_of_a_modifier_shows_the_cycles_reward_and_its_climbers() {
    let data = Data::easy().edit("endless_mode_config.json", |config| {
        let effects = json!([{ "when": "always", "do": { "stat": "level_cap" }, "amount": 2 }]);
        config["cycle_rewards"] = json!([{ "from_cycle": 1, "effects": effects }]);
        config["climb_chance"] = json!(0.25);
    });
    let mut client = Client::new(&data);
    reach_prompt(&mut client, "wanderer");
    let choice = send(&mut client, "continue_endless")["view"]["choice"].take();
    assert_eq!(choice["reward"], "+2 to the cap on hand levels.");
    assert_eq!(choice["outlook"]["climb_chance"], 0.25);
}

#[test]
fn a_hint_goes_on_into_endless_only_when_asked_to() {
    let mut client = easy();
    reach_prompt(&mut client, "wanderer");
    assert_eq!(client.ask("hint"), json!({ "type": "claim_victory" }));
    for (endless, hint) in [(false, "claim_victory"), (true, "continue_endless")] {
        assert_eq!(client.ok(json!({ "type": "hint", "endless": endless }))["hint"]["type"], hint);
    }
}
