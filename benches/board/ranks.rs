//! Lists and ranks over HTTP, among a million players with an entry each.

#[path = "../../crates/board/src/store/bucket.rs"]
#[allow(dead_code)]
mod bucket;

use std::time::{Duration, Instant};

use bonecrown_testkit::{Http, Player, Postgres};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use crate::{Stage, print_row};

const PLAYERS: u64 = 1_000_000;
const MOST_REQUESTS: u64 = 500;
const MOST_TIME: Duration = Duration::from_secs(10);

/// Copies one real entry, since a million re-plays would take an hour. Depths have a long tail,
/// with a tenth of the players on a single floor. Only the two overall lists are filled.
const FILL: &str = "
    WITH RECURSIVE counted (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM counted WHERE n < PLAYERS)
    INSERT INTO players (public_key) SELECT CAST(1000000000 + n AS TEXT) || 'PADDING' FROM counted;

    INSERT INTO entries (id, player, name, rules, archetype, score, depth, summary, detail)
    SELECT substr(public_key, 1, 32), made.number, name, rules, archetype,
        made.depth * 50 + made.number * 7919 % (made.depth * 40), made.depth, summary, ''
    FROM (SELECT * FROM entries LIMIT 1) AS model, (
        SELECT number, public_key, 10000000 / (number * 618033 % 1000003 + 20000) AS depth
        FROM players WHERE number > 1
    ) AS made;

    INSERT INTO bests
    SELECT ladders.number, player, CASE ranked_by WHEN 'score' THEN score ELSE depth END,
        score, entries.number
    FROM ladders CROSS JOIN entries WHERE scope = 'runs' AND player > 1;
";

pub(crate) fn run(stage: &Stage) {
    sqlx::any::install_default_drivers();
    measure(stage, "SQLite", &format!("sqlite:{}", stage.path("million.sqlite3").display()));
    let postgres = Postgres::start("");
    measure(stage, "PostgreSQL", &postgres.new_database());
}

fn measure(stage: &Stage, name: &str, url: &str) {
    let (board, first) = (stage.board(name, url), Player::new(0, "First"));
    let http = &board.http;
    http.submit(&first.sign(stage.replay(&first, 1))).ok();
    let (last, last_rank) = tokio::runtime::Runtime::new().unwrap().block_on(fill(url));

    let own = |number: u64| format!("/v1/rankings/{}{}", 1_000_000_000 + number, padding());
    let answer = http.get(&own(last)).ok();
    assert_eq!(answer["players"], PLAYERS);
    assert_eq!(answer["best"]["rank"], last_rank);

    let scattered = |index: u64, count: u64| index * 7919 % count;
    let anyone = |index| own(2 + scattered(index, PLAYERS - 1));
    let row = |label, path: &dyn Fn(u64) -> String| {
        print_row(&format!("{name}, {PLAYERS} entries: {label}"), time(http, path));
    };
    for order in ["score", "depth"] {
        let list = format!("/v1/rankings?order={order}");
        row(format!("top 100 by {order}"), &|_| list.clone());
        row(format!("any page by {order}"), &|index| {
            format!("{list}&page={}", scattered(index, PLAYERS / 100))
        });
        row(format!("anyone's rank by {order}"), &|index| {
            format!("{}?order={order}", anyone(index))
        });
    }
    row("the last player's rank".into(), &|_| own(last));
}

fn padding() -> String {
    "0".repeat(54)
}

/// Returns the player with the lowest score, and their rank by plain counting.
async fn fill(url: &str) -> (u64, i64) {
    let mut db = AnyConnection::connect(url).await.unwrap();
    let fill = FILL.replace("PLAYERS", &PLAYERS.to_string()).replace("PADDING", &padding());
    if url.starts_with("sqlite") {
        db.execute("PRAGMA cache_size = -1000000").await.unwrap();
    }
    db.execute(AssertSqlSafe(fill)).await.unwrap();

    let counts = "SELECT ladder, measure, COUNT(*) FROM bests WHERE player > 1 GROUP BY 1, 2";
    let counts: Vec<(i64, i64, i64)> = sqlx::query_as(counts).fetch_all(&mut db).await.unwrap();
    let add = "INSERT INTO tallies VALUES ($1, $2, $3)
               ON CONFLICT (ladder, bucket) DO UPDATE SET players = tallies.players + $3";
    let mut transaction = db.begin().await.unwrap();
    for (ladder, measure, players) in counts {
        let query = sqlx::query(add).bind(ladder).bind(bucket::bottom(measure)).bind(players);
        query.execute(&mut *transaction).await.unwrap();
    }
    transaction.commit().await.unwrap();
    if url.starts_with("postgres") {
        // As autovacuum would have while the board grew.
        db.execute("VACUUM ANALYZE").await.unwrap();
        db.execute("CHECKPOINT").await.unwrap();
    }

    let last = "SELECT player, (SELECT COUNT(*) + 1 FROM entries WHERE score > last.score)
                FROM (SELECT player, score FROM entries ORDER BY score LIMIT 1) AS last";
    let (player, rank): (i64, i64) = sqlx::query_as(last).fetch_one(&mut db).await.unwrap();
    (player as u64, rank)
}

fn time(http: &Http, path: &dyn Fn(u64) -> String) -> Vec<Duration> {
    let deadline = Instant::now() + MOST_TIME;
    let request = |index| {
        let (path, started) = (path(index), Instant::now());
        let answer = http.get(&path);
        let time = started.elapsed();
        assert!(answer.status == 200 && answer.text().contains("\"rank\""), "{path}");
        time
    };
    (0..MOST_REQUESTS).take_while(|_| Instant::now() < deadline).map(request).collect()
}
