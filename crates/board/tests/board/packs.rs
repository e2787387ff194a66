use bonecrown_game::Replay;
use bonecrown_testkit::PackDraft;

use crate::support::*;

on_both_databases!(a_board_ranks_and_names_the_packs_that_it_hosts_and_no_others);

fn a_board_ranks_and_names_the_packs_that_it_hosts_and_no_others(storage: &Storage) {
    let packed =
        |id, gold| easy().with_packs(&[PackDraft::starting_gold(id, gold).read()]).unwrap();
    let board = Board::start_with(storage, packed("hosted", 1), |_| {});
    let mut run: Value = serde_json::from_str(&board.run(&ada(), ENDLESS)).unwrap();
    run["replay"]["packs"][0]["name"] = json!("Something rude");
    let renamed = Replay::read(&board.data, run["replay"].to_string().as_bytes()).unwrap();

    let entry = board.submit(&ada().sign(renamed)).ok()["entry"].take();

    let hosted = json!([{ "id": "hosted", "name": "HOSTED", "version": "1" }]);
    let info = board.get("/v1/board").ok();
    assert_eq!([&entry["packs"], &info["packs"]], [&hosted; 2]);
    assert_eq!(info["rulesets"][0]["name"], "HOSTED 1");
    let file =
        |name| board.get(&format!("/v1/entries/{}/{name}", entry["id"].as_str().unwrap())).ok();
    assert_eq!([&file("replay")["packs"], &file("echo")["packs"]], [&hosted, &json!(["hosted"])]);

    let other = bo().submission(&packed("other", 2), bo().start("wanderer", 0), 2);
    assert!(board.submit(&other).text().contains("It needs these packs, in order: OTHER 1."));
}
