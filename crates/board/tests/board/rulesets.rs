use bonecrown_rules::DataFiles;
use sqlx::{AnyConnection, Connection};

use crate::support::*;

on_both_databases!(
    each_carried_ruleset_has_lists_of_its_own_and_the_pages_link_them,
    lists_under_a_former_fingerprint_become_those_of_its_ruleset,
);

fn first_release() -> EditedRules {
    EditedRules(DataFiles::default().of_ruleset(1).unwrap())
}

fn each_carried_ruleset_has_lists_of_its_own_and_the_pages_link_them(storage: &Storage) {
    let (current, earlier) = (EditedRules::shipped().load(), first_release().load());
    let board = Board::start_with(storage, current.clone(), |_| {});
    board.enter(&ada(), 1);
    board.submit(&bo().submission(&earlier, bo().start("gambler", 0), 1)).ok();

    let query = format!("rules={}", earlier.fingerprint());
    assert_eq!(board.standings(""), json!([[1, "Ada", 1]]));
    assert_eq!(board.standings(&query), json!([[1, "Bo", 1]]));
    let info = board.get("/v1/board").ok();
    assert_eq!(info["rules"], current.fingerprint());
    let listed =
        json!({ "fingerprint": earlier.fingerprint(), "name": "Ruleset 1", "current": false });
    assert!(info["rulesets"].as_array().unwrap().contains(&listed));

    for path in ["/", "/echoes"] {
        assert!(board.get(path).text().contains(&format!(r#"href="?{query}">Ruleset 1<"#)));
    }
    assert!(board.get(&format!("/?{query}")).text().contains(&format!(r#"href="echoes?{query}""#)));
}

fn lists_under_a_former_fingerprint_become_those_of_its_ruleset(storage: &Storage) {
    let data = first_release().stat("rerolls", 3).edit("hands.json", |hands| {
        hands["entries"][0]["name"] = json!("Lone Die");
    });
    let board = Board::start_with(storage, data.load(), |_| {});
    board.enter(&ada(), 1);
    let former = board.data.rulesets().remove(0).former_fingerprint.unwrap();
    board.runtime.block_on(async {
        let url = storage.url.replace('%', "%25").replace('?', "%3F").replace('#', "%23");
        let mut connection = AnyConnection::connect(&url).await.unwrap();
        for refile in ["UPDATE ladders SET rules = $1", "UPDATE entries SET rules = $1"] {
            sqlx::query(refile).bind(&former).execute(&mut connection).await.unwrap();
        }
    });
    assert_eq!(board.standings(""), json!([]));

    let restarted = Board::start_with(storage, data.load(), |_| {});
    for query in [String::new(), format!("rules={former}")] {
        assert_eq!(restarted.standings(&query), json!([[1, "Ada", 1]]));
    }
}
