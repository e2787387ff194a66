use bonecrown_game::Collection;
use serde_json::{Value, json};

use crate::support::{Client, Data};

fn ids(history: &Value) -> Vec<u64> {
    history["runs"].as_array().unwrap().iter().map(|run| run["id"].as_u64().unwrap()).collect()
}

#[test]
fn a_run_is_kept_with_its_build_route_and_cause_of_death() {
    let mut client = Client::new(&Data::easy());
    client.start("gambler", "42");
    client.play_to_floor(15);
    client.move_to(&Data::deadly());
    client.play_to_screen("run_over");
    let end = client.view();

    client.reopen();
    let record = client.ok(json!({ "type": "run_record", "id": 1 }))["run_record"].take();
    assert_eq!(record, end["record"]);
    assert_eq!([&record["archetype"]["id"], &record["ending"]["kind"]], ["gambler", "fell"]);
    let epitaph = record["epitaph"].as_str().unwrap();
    assert!(epitaph.starts_with("Slain by ") && epitaph.ends_with(" on floor 15."), "{epitaph}");

    let column = |list: &Value, field| -> Vec<Value> {
        list.as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
    };
    assert_eq!(column(&record["relics"], "id"), column(&end["run"]["relics"], "id"));
    assert_eq!(column(&record["floors"], "floor"), Vec::from_iter(1..=15));
    assert_eq!(record["floors"][14]["room"], "boss");
}

#[test]
fn ended_runs_are_listed_newest_first_a_page_at_a_time() {
    let mut client = Client::new(&Data::default());
    for _ in 0..21 {
        client.start("wanderer", "42");
        client.ok(json!({ "type": "abandon" }));
    }
    client.start("wanderer", "42");
    let mut page = |page| client.ok(json!({ "type": "history", "page": page }))["history"].take();
    assert_eq!(ids(&page(0)), Vec::from_iter((2..=21).rev()));
    assert_eq!((ids(&page(1)), page(1)["pages"].take()), (vec![1], json!(2)));
    assert!(ids(&page(u32::MAX)).is_empty());
    let error = client.refused(json!({ "type": "run_record", "id": 22 }));
    assert_eq!(error["message"], "No run 22 has ended.");
}

#[test]
fn an_old_run_is_still_shown_under_rules_that_lack_its_archetype() {
    let renamed = Data::default().edit("archetypes.json", |all| {
        let mut bard = all["entries"][0].clone();
        bard["id"] = json!("bard");
        all["entries"].as_array_mut().unwrap().push(bard);
    });
    let mut client = Client::new(&renamed.edit("echo_boss_config.json", |config| {
        config["archetypes"]["bard"] = config["archetypes"]["wanderer"].clone();
    }));
    client.start("bard", "42");
    client.ok(json!({ "type": "abandon" }));
    client.reopen_with(&Data::default());
    assert_eq!(client.ask("history")["runs"][0]["archetype"]["name"], "Wanderer");

    // The first release kept no copy of a run's rules.
    client.host.memory().records.retain(|key, _| key.collection != Collection::Rulesets);
    client.reopen();
    assert_eq!(client.ask("history")["runs"][0]["archetype"]["text"], "Not in these rules.");
}
