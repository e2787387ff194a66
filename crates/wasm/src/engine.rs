use std::collections::BTreeMap;

use bonecrown_game::{Collection, Game, GameData, HostError};

use crate::Platform;
use crate::buffered_host::{Attempt, BufferedHost, RecordRange};

/// After this many misses in one collection, all of it is fetched, to bound the attempts.
const NARROW_FETCHES: usize = 4;

pub struct Engine<P> {
    game: Game<BufferedHost<P>>,
    host: BufferedHost<P>,
}

impl<P: Platform + Clone> Engine<P> {
    /// As [`Game::open`].
    pub async fn open(data: GameData, platform: P) -> Result<Self, HostError> {
        let echo = platform.read_echo().await?;
        let host = BufferedHost::new(platform, echo);
        let game = try_until_stored(&host, || Game::open(data.clone(), host.clone())).await?;
        Ok(Self { game, host })
    }

    /// As [`Game::answer`]: what the request changes is stored, in one step, before the reply.
    pub async fn answer(&mut self, request: &str) -> String {
        let run_attempt = || {
            let mut game = self.game.clone();
            let reply = game.answer(request);
            (game, reply)
        };
        let (game, reply) = try_until_stored(&self.host, run_attempt).await;
        self.game = game;
        reply
    }
}

/// The outcome of the first attempt that had every record and whose changes were stored. After a
/// failed write the attempt is made again on a host that refuses, so the game deals with it just
/// as it does with a full disk.
async fn try_until_stored<P: Platform, T>(
    host: &BufferedHost<P>,
    run_attempt: impl Fn() -> T,
) -> T {
    let mut fetches = BTreeMap::new();
    loop {
        let outcome = run_attempt();
        let Attempt { missed, missed_ruleset, missed_translation, changes, .. } =
            host.attempt.take();
        if let Some(number) = missed_ruleset {
            let files = host.platform.fetch_ruleset(number).await.map_err(|it| it.to_string());
            host.fetched.borrow_mut().rulesets.insert(number, files);
        } else if let Some(tag) = missed_translation {
            let messages = host.platform.fetch_translation(&tag).await;
            host.fetched.borrow_mut().translations.insert(tag, messages);
        } else if !missed.is_empty() {
            fetch(host, missed, &mut fetches).await;
        } else if !changes.is_empty()
            && let Err(error) = host.platform.store(&changes).await
        {
            host.fetched.borrow_mut().write_error = Some(error.to_string());
        } else {
            host.fetched.take();
            return outcome;
        }
    }
}

/// `fetches` counts, for each collection, the tries that have missed in it.
async fn fetch<P: Platform>(
    host: &BufferedHost<P>,
    missed: Vec<RecordRange>,
    fetches: &mut BTreeMap<Collection, usize>,
) {
    let earlier = fetches.clone();
    for mut range in missed {
        let count = earlier.get(&range.collection).copied().unwrap_or(0);
        fetches.insert(range.collection, count + 1);
        if count >= NARROW_FETCHES {
            range.ids = 0..=u32::MAX;
        }
        if !host.fetched.borrow().covers(&range) {
            let found = host.platform.read(range.collection.into(), range.ids.clone()).await;
            host.fetched.borrow_mut().insert(range, found);
        }
    }
}
