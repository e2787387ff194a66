use std::thread;

use bonecrown_board::Database;

use crate::support::*;

on_both_databases!(
    instances_that_start_at_once_share_one_schema_and_one_list,
    racing_submissions_make_one_entry_one_owner_and_true_tallies,
    racing_look_alikes_get_one_owner,
    a_database_from_a_newer_version_is_refused,
    without_its_database_an_instance_is_unhealthy_and_asks_for_a_retry,
);

fn at_once<T: Send, R: Send>(inputs: Vec<T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
    let barrier = std::sync::Barrier::new(inputs.len());
    let work = |input| {
        barrier.wait();
        work(input)
    };
    thread::scope(|scope| {
        let threads: Vec<_> = inputs.into_iter().map(|it| scope.spawn(|| work(it))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn instances_that_start_at_once_share_one_schema_and_one_list(storage: &Storage) {
    let boards = at_once(vec![easy(); 4], |data| Board::start_with(storage, data, |_| {}));
    boards[0].enter(&ada(), 2);
    boards[1].enter(&bo(), 1);
    for board in boards.iter().chain([&Board::start(storage)]) {
        assert_eq!(board.standings(""), json!([[1, "Ada", 2], [2, "Bo", 1]]));
    }
}

fn racing_submissions_make_one_entry_one_owner_and_true_tallies(storage: &Storage) {
    let boards = [Board::start(storage), Board::start(storage)];
    let race = |run: &dyn Fn(u32) -> String| {
        let runs = (0..8).map(|index| (&*boards[index as usize % 2], run(index))).collect();
        let mut statuses = at_once(runs, |(board, run): (&Http, _)| board.submit(&run).status);
        statuses.sort();
        statuses
    };
    let board = &boards[0];
    let one_name = race(&|index| board.run(&Player::new(10 + index, "Popular"), 1));
    assert_eq!(one_name, [201, 409, 409, 409, 409, 409, 409, 409]);
    assert_eq!(race(&|_| board.run(&ada(), 2)), [200, 200, 200, 200, 200, 200, 200, 201]);
    assert_eq!(race(&|index| board.run(&bo(), 1 + index)), [201; 8]);

    for list in ["", "order=depth"] {
        assert_eq!(board.standings(list), json!([[1, "Bo", 8], [2, "Ada", 2], [3, "Popular", 1]]));
        assert_eq!(board.get(&format!("/v1/rankings?{list}")).ok()["players"], 3);
    }
}

fn racing_look_alikes_get_one_owner(storage: &Storage) {
    let boards = [Board::start(storage), Board::start(storage)];
    let mut runs = Vec::new();
    for (number, name) in (0..).zip(["Molly", "MoIly", "MolIy", "\u{41c}olly"]) {
        let board = &boards[number as usize % 2];
        runs.push((&**board, board.run(&Player::new(number, name), 1)));
    }
    let mut statuses = at_once(runs, |(board, run): (&Http, _)| board.submit(&run).status);
    statuses.sort();
    assert_eq!(statuses, [201, 409, 409, 409]);
}

fn a_database_from_a_newer_version_is_refused(storage: &Storage) {
    let board = Board::start(storage);
    board.runtime.block_on(async {
        storage.execute("INSERT INTO migrations VALUES (999)").await;
        let error = Database::open(&storage.url).await.err().unwrap();
        assert!(error.to_string().contains("newer version"), "{error}");
    });
}

fn without_its_database_an_instance_is_unhealthy_and_asks_for_a_retry(storage: &Storage) {
    let board = Board::start(storage);
    assert_eq!(board.get("/health").ok(), json!({ "status": "ok" }));
    board.runtime.block_on(board.database.close());
    board.get("/health").refused(503, "unavailable");
    assert_eq!(board.submit(&board.run(&ada(), 1)).refused(503, "unavailable")["retry"], true);
}
