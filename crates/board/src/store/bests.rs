//! Changes one player's bests, and updates the tallies to match.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::ladder::RankKey;
use super::{Ladder, Transaction, bucket};

pub(super) struct BestsUpdate {
    /// It holds the lock on the player.
    transaction: Transaction,
    player: i64,
    /// By ladder and bucket.
    changes: BTreeMap<(i64, i64), i64>,
}

impl BestsUpdate {
    pub(super) fn new(transaction: Transaction, player: i64) -> Self {
        Self { transaction, player, changes: BTreeMap::new() }
    }

    /// Replaces the player's best on `ladder` with the result of `choose`, given the current best.
    pub(super) async fn update(
        &mut self,
        ladder: &Ladder,
        choose: impl FnOnce(Option<RankKey>) -> Option<RankKey>,
    ) -> sqlx::Result<()> {
        let db = &mut *self.transaction;
        let ladder = ladder.number_or_new(db).await?;
        let find = "SELECT measure, score, entry FROM bests WHERE ladder = $1 AND player = $2";
        let old = sqlx::query_as(find).bind(ladder).bind(self.player);
        let old = old.fetch_optional(&mut *db).await?;
        let old =
            old.map(|(measure, score, entry)| RankKey { measure, score, entry: Reverse(entry) });
        let new = choose(old);
        if new == old {
            return Ok(());
        }

        let change = match new {
            Some(RankKey { measure, score, entry: Reverse(entry) }) => sqlx::query(
                "INSERT INTO bests VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (ladder, player) DO UPDATE SET measure = $3, score = $4, entry = $5",
            )
            .bind(ladder)
            .bind(self.player)
            .bind(measure)
            .bind(score)
            .bind(entry),
            None => sqlx::query("DELETE FROM bests WHERE ladder = $1 AND player = $2")
                .bind(ladder)
                .bind(self.player),
        };
        change.execute(db).await?;
        for (rank_key, players) in [(old, -1), (new, 1)] {
            if let Some(rank_key) = rank_key {
                *self.changes.entry((ladder, bucket::bottom(rank_key.measure))).or_default() +=
                    players;
            }
        }
        Ok(())
    }

    /// Players share tallies, so those are locked last and for the shortest time.
    pub(super) async fn commit(mut self) -> sqlx::Result<()> {
        let add = "INSERT INTO tallies VALUES ($1, $2, $3)
                   ON CONFLICT (ladder, bucket) DO UPDATE SET players = tallies.players + $3";
        for ((ladder, bucket), players) in self.changes {
            if players != 0 {
                let query = sqlx::query(add).bind(ladder).bind(bucket).bind(players);
                query.execute(&mut *self.transaction).await?;
            }
        }
        self.transaction.commit().await
    }
}
