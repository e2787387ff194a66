use bonecrown_game::Collection;
use serde_json::{Value, json};

use crate::support::{Client, Data, events_of};

/// Easy rules with no achievements to pay points, and a branch of known costs in the tree.
fn data() -> Data {
    let skill = |id: &str, cost: u16, after: &[&str]| {
        json!({
            "id": id, "name": id, "icon": "star-swirl", "cost": cost, "after": after, "at": [0, 0],
            "effects": [{ "when": "always", "do": { "stat": "max_hp" }, "amount": 5 }],
        })
    };
    let branch =
        [skill("root", 10, &[]), skill("twig", 1, &["root"]), skill("tall", 90, &["root"])];
    Data::easy()
        .edit("skills.json", |skills| skills["entries"].as_array_mut().unwrap().extend(branch))
        .edit("achievements.json", |all| {
            for achievement in all["entries"].as_array_mut().unwrap() {
                achievement["skill_points"] = json!(0);
            }
        })
}

fn with_points(points: u32, data: &Data) -> Client {
    let mut client = Client::new(data);
    client.ok(json!({ "type": "reset_skills" }));
    client.host.edit(Collection::Profile, |it| it["data"]["skill_points"] = json!(points));
    client.reopen();
    client
}

fn learn(skill: &str) -> Value {
    json!({ "type": "learn_skill", "skill": skill })
}

/// Earned, spent and available.
fn points(client: &mut Client) -> [u64; 3] {
    let points = client.view()["profile"]["skill_points"].take();
    ["earned", "spent", "available"].map(|field| points[field].as_u64().unwrap())
}

#[test]
fn a_skill_needs_its_path_and_its_points() {
    let mut client = with_points(10, &data());
    let message = "twig needs a learned skill that leads to it.";
    assert_eq!(client.refused(learn("twig"))["message"], message);
    client.ok(learn("root"));
    let message = "That would spend 11 Skill Points, and 10 can be spent.";
    assert_eq!(client.refused(learn("twig"))["message"], message);
}

#[test]
fn at_most_a_hundred_points_are_spent() {
    let mut client = with_points(250, &data());
    client.ok(learn("root"));
    client.ok(learn("tall"));
    client.refused(learn("twig"));
    assert_eq!(points(&mut client), [250, 100, 0]);
}

#[test]
fn elemental_keystones_exclude_each_other() {
    let unchained = data().edit("skills.json", |skills| {
        for skill in skills["entries"].as_array_mut().unwrap() {
            skill["after"] = json!([]);
        }
    });
    let mut client = with_points(100, &unchained);
    client.ok(learn("pyromaniac"));
    client.ok(learn("glass_cannon"));
    let message = "Pyromaniac and Purist exclude each other.";
    assert_eq!(client.refused(learn("purist"))["message"], message);
}

#[test]
fn respec_is_free_and_forgetting_a_skill_forgets_what_hangs_from_it() {
    let mut client = with_points(11, &data());
    for undo in
        [json!({ "type": "reset_skills" }), json!({ "type": "forget_skill", "skill": "root" })]
    {
        client.ok(learn("root"));
        client.ok(learn("twig"));
        client.ok(undo);
        assert_eq!(points(&mut client), [11, 0, 11]);
    }
}

#[test]
fn skills_work_in_a_run_and_are_locked_until_it_ends() {
    let mut client = with_points(11, &data());
    let plain_hp = client.ask("codex")["archetypes"][0]["hp"].as_u64().unwrap();
    client.ok(learn("root"));
    assert_eq!(client.start("wanderer", "42")["view"]["run"]["max_hp"], plain_hp + 5);
    client.refused(learn("twig"));
    client.refused(json!({ "type": "reset_skills" }));
    assert_eq!(client.ask("skills")["locked"], "A run is on: finish or abandon it first.");
    client.ok(json!({ "type": "abandon" }));
    client.ok(learn("twig"));
}

#[test]
fn a_skill_that_changed_rules_cut_off_costs_nothing() {
    let mut client = with_points(11, &data());
    client.ok(learn("root"));
    client.ok(learn("twig"));
    client.reopen_with(&data().edit("skills.json", |skills| {
        let mut entries = skills["entries"].as_array_mut().unwrap().iter_mut();
        entries.find(|skill| skill["id"] == "twig").unwrap()["after"] = json!(["tall"]);
    }));
    assert_eq!(points(&mut client), [11, 10, 1]);
}

#[test]
fn a_lost_run_pays_once_whatever_is_reloaded() {
    let mut client = Client::new(&data());
    client.start("wanderer", "42");
    client.play_to_floor(16);
    client.reopen();
    assert_eq!(points(&mut client), [0, 0, 0]);
    client.ok(json!({ "type": "abandon" }));
    client.reopen();
    client.refused(json!({ "type": "abandon" }));
    assert_eq!(points(&mut client), [5, 0, 5]);
}

#[test]
fn a_win_pays_fifteen_once_whatever_is_reloaded() {
    let mut client = Client::new(&data());
    client.start("wanderer", "42");
    let events = client.play_to_screen("endless_prompt");
    let paid = json!({ "type": "skill_points_earned", "amount": 15, "total": 15 });
    assert_eq!(events_of(&events, "skill_points_earned"), [&paid]);
    client.reopen();
    client.ok(json!({ "type": "claim_victory" }));
    client.reopen();
    assert_eq!(points(&mut client), [15, 0, 15]);
}

#[test]
fn the_choice_of_archetypes_shows_the_hp_that_skills_give() {
    let data = Data::default().edit("skills.json", |skills| {
        let more_hp = json!({ "when": "always", "do": { "stat": "max_hp" }, "amount": 2 });
        (skills["entries"][0]["cost"], skills["entries"][0]["effects"]) =
            (json!(1), json!([more_hp]));
    });
    let mut client = Client::new(&data);
    client.start("wanderer", "seed");
    client.ok(json!({ "type": "abandon" }));
    client.host.edit(Collection::Profile, |profile| profile["data"]["skill_points"] = json!(1));
    client.reopen();
    let skill = client.ask("skills")["nodes"][0]["id"].take();
    let view = client.ok(json!({ "type": "learn_skill", "skill": skill }))["view"].take();

    assert_eq!(view["archetypes"][0]["text"], "102 HP. Begins with Adaptable.");
    assert_eq!(client.start("wanderer", "seed")["view"]["run"]["max_hp"], 102);
}

#[test]
fn a_skill_can_be_forgotten_while_dearer_rules_leave_the_points_overspent() {
    let mut client = with_points(11, &data());
    client.ok(learn("root"));
    client.ok(learn("twig"));
    client.reopen_with(&data().edit("skills.json", |skills| {
        let mut entries = skills["entries"].as_array_mut().unwrap().iter_mut();
        entries.find(|skill| skill["id"] == "root").unwrap()["cost"] = json!(20);
    }));

    client.ok(json!({ "type": "forget_skill", "skill": "twig" }));

    assert_eq!(points(&mut client)[1], 20);
}
