use serde_json::{Value, json};

use crate::shortcuts::*;
use crate::support::{Client, Data};

fn client() -> Client {
    Client::new(&Data::easy().with_own_dice())
}

fn sandbox(with: Value) -> Value {
    json!({ "type": "new_sandbox", "archetype": "wanderer", "with": with })
}

#[test]
fn it_begins_in_the_fight_with_the_relics_and_dice_that_were_asked_for() {
    let mut client = client();
    let with = json!({
        "relics": ["twin_dice", "twin_dice"],
        "dice": [{ "faces": [6, 6, 6, 1, 2, 3], "material": "glass" }],
        "enemies": ["grave_rat", "kraken"],
    });

    let view = client.ok(sandbox(with))["view"].take();

    assert_eq!(each(&view["combat"]["enemies"], "id"), json!(["grave_rat", "kraken"]));
    assert_eq!(each(&view["run"]["relics"], "level"), json!([1, 2]));
    assert_eq!(view["run"]["pool"][0]["material"], "glass");
    client.reopen();
    assert_eq!(client.view(), view);
}

#[test]
fn it_goes_on_to_the_curse_and_leaves_no_trace() {
    let mut client = client();
    let (profile, career) = (client.view()["profile"].take(), client.ask("career"));
    client.ok(sandbox(json!({ "enemies": ["grave_rat"] })));
    crate::transfer::export(&mut client);

    client.play_to_screen("run_over");

    let view = client.view();
    assert_eq!(view["record"]["epitaph"], "Broke The Curse in a sandbox.");
    assert!(view["record"]["ranking"]["unranked"].is_string());
    assert_eq!((&view["profile"], client.ask("career")), (&profile, career));
    assert_eq!((client.ask("history")["runs"].take(), echo_file(&client)), (json!([]), None));
}

#[test]
fn a_wish_that_cannot_be_met_is_refused_with_the_cause() {
    let slots = Data::default().0.parse::<Value>("relics.json").unwrap();
    let cases = [
        (json!({ "relics": ["teapot"] }), "There is no relic `teapot`."),
        (json!({ "enemies": vec!["grave_rat"; 6] }), "at most 5 enemies"),
        (json!({ "dice": [{ "faces": [6, 6, 6, 6, 1, 2] }] }), "three faces alike"),
        (
            json!({ "relics": each(&slots["entries"], "id").as_array().unwrap()[..30] }),
            "different relics",
        ),
    ];
    for (with, cause) in cases {
        let error = client().refused(sandbox(with));
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
}
