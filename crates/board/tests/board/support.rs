use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

use bonecrown_board::{Database, Options, serve};
use bonecrown_game::GameData;
pub(crate) use bonecrown_testkit::{EditedRules, Http, Player, Postgres};
pub(crate) use serde_json::{Value, json};
use sqlx::{AnyConnection, Connection, Executor};
use tempfile::TempDir;
use tokio::runtime::Runtime;

pub(crate) const HOUR_MS: u64 = 60 * 60 * 1000;
/// The start of 2026-12-25 in UTC, where every board's clock begins.
pub(crate) const CHRISTMAS_MS: u64 = 1_798_156_800_000;
/// Deep enough to have won the standard run and taken a modifier.
pub(crate) const ENDLESS: u32 = 47;

/// An empty database.
pub(crate) struct Storage {
    pub(crate) url: String,
    _folder: Option<TempDir>,
}

impl Storage {
    pub(crate) fn sqlite() -> Self {
        let folder = TempDir::with_prefix("odd #name? %41").unwrap();
        let url = format!("sqlite:{}", folder.path().join("board.sqlite3").display());
        Self { url, _folder: Some(folder) }
    }

    pub(crate) fn postgres() -> Self {
        Self { url: Postgres::shared().new_database(), _folder: None }
    }

    /// Goes behind the board's back.
    pub(crate) async fn execute(&self, statements: &'static str) {
        let url = self.url.replace('%', "%25").replace('#', "%23").replace('?', "%3F");
        let mut connection = AnyConnection::connect(&url).await.unwrap();
        connection.execute(statements).await.unwrap();
    }
}

/// One instance, on a loopback port of its own.
pub(crate) struct Board {
    http: Http,
    pub(crate) data: GameData,
    pub(crate) database: Database,
    pub(crate) runtime: Runtime,
    clock: Arc<AtomicU64>,
}

impl Board {
    pub(crate) fn start(storage: &Storage) -> Self {
        Self::start_with(storage, easy(), |_| {})
    }

    /// It has no rate limit unless `change` sets one.
    pub(crate) fn start_with(
        storage: &Storage,
        data: GameData,
        change: impl FnOnce(&mut Options),
    ) -> Self {
        let clock = Arc::new(AtomicU64::new(CHRISTMAS_MS));
        let (mut options, time) = (Options::default(), Arc::clone(&clock));
        (options.reads_per_minute, options.submissions_per_minute) = (None, None);
        options.clock = Arc::new(move || time.load(Ordering::SeqCst));
        change(&mut options);

        let runtime = Runtime::new().unwrap();
        let database = runtime.block_on(Database::open(&storage.url)).unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let http = Http::new(listener.local_addr().unwrap());
        let never = std::future::pending();
        runtime.spawn(serve(listener, data.clone(), database.clone(), options, never));
        Self { http, data, database, runtime, clock }
    }

    pub(crate) fn set_clock(&self, now_ms: u64) {
        self.clock.store(now_ms, Ordering::SeqCst);
    }

    /// A signed run of the Wanderer, with a seed of its own for each depth.
    pub(crate) fn run(&self, player: &Player, floors: u32) -> String {
        player.submission(&self.data, player.start("wanderer", floors.into()), floors)
    }

    /// Submits such a run, and returns its entry's id.
    #[track_caller]
    pub(crate) fn enter(&self, player: &Player, floors: u32) -> String {
        self.submit(&self.run(player, floors)).ok()["entry"]["id"].as_str().unwrap().into()
    }

    /// Each row's rank, name and floor.
    #[track_caller]
    pub(crate) fn standings(&self, query: &str) -> Value {
        let list = self.get(&format!("/v1/rankings?{query}")).ok();
        let row = |it: &Value| json!([it["rank"], it["entry"]["name"], it["entry"]["floor"]]);
        list["entries"].as_array().unwrap().iter().map(row).collect()
    }
}

impl Deref for Board {
    type Target = Http;

    fn deref(&self) -> &Http {
        &self.http
    }
}

/// Every hand kills, and floors alone decide the order of scores.
pub(crate) fn easy() -> GameData {
    static DATA: LazyLock<GameData> = LazyLock::new(|| {
        let rules = EditedRules::easy().edit("endless_mode_config.json", |config| {
            config["score_per_floor"] = json!(100_000);
            config["score_per_cycle"] = json!(10_000_000);
            config["score_damage_divisor"] = json!(1);
        });
        rules.load()
    });
    DATA.clone()
}

pub(crate) fn ada() -> Player {
    Player::new(1, "Ada")
}

pub(crate) fn bo() -> Player {
    Player::new(2, "Bo")
}
