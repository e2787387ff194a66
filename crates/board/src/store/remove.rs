//! The operator's removals.

use std::collections::BTreeMap;

use sqlx::Row;
use sqlx::any::AnyRow;

use super::bests::BestsUpdate;
use super::entries::lock_player;
use super::ladder::RankedEntry;
use super::{Database, DatabaseError, Transaction, from_json, names};
use crate::api::Entry;

impl Database {
    /// Removes an entry for good: it cannot be submitted again. Returns whether there was one.
    pub async fn remove_entry(&self, id: &str) -> Result<bool, DatabaseError> {
        let mut transaction = self.write().await?;
        let find = "SELECT public_key FROM entries JOIN players ON players.number = player
                    WHERE id = $1";
        let owner = sqlx::query_scalar::<_, String>(find).bind(id);
        let Some(owner) = owner.fetch_optional(&mut *transaction).await? else {
            return Ok(false);
        };
        let player = lock_player(&mut transaction, &owner).await?;
        let note = sqlx::query("INSERT INTO removals VALUES ($1) ON CONFLICT DO NOTHING").bind(id);
        note.execute(&mut *transaction).await?;
        Ok(remove_where(transaction, player, "id", id).await? > 0)
    }

    /// Removes the entries under a name, which their player may submit again under another. The
    /// name and its look-alikes are then blocked, or else free for any key. Returns how many
    /// entries went, or `None` if the name was neither used nor blocked, and nothing has changed.
    pub async fn remove_name(&self, name: &str, block: bool) -> Result<Option<u64>, DatabaseError> {
        let mut transaction = self.write().await?;
        let name = names::find_claim(&mut transaction, name).await?;
        let find = "SELECT public_key FROM names LEFT JOIN players ON number = player
                    WHERE name = $1";
        let owner = sqlx::query_scalar::<_, Option<String>>(find).bind(name.as_str());
        let player = match owner.fetch_optional(&mut *transaction).await? {
            None => return Ok(None),
            Some(None) => None,
            Some(Some(owner)) => Some(lock_player(&mut transaction, &owner).await?),
        };
        let changes: &[&'static str] = if block {
            &["UPDATE names SET player = NULL WHERE name = $1"]
        } else {
            &["DELETE FROM names WHERE name = $1", "DELETE FROM likenesses WHERE name = $1"]
        };
        for &change in changes {
            sqlx::query(change).bind(name.as_str()).execute(&mut *transaction).await?;
        }
        let Some(player) = player else {
            transaction.commit().await?;
            return Ok(Some(0));
        };
        Ok(Some(remove_where(transaction, player, "name", &name).await?))
    }
}

/// Removes the locked player's entries that have `value` in `column`, lets their next best take
/// each place, and commits.
async fn remove_where(
    mut transaction: Transaction,
    player: i64,
    column: &str,
    value: &str,
) -> sqlx::Result<u64> {
    let find = "SELECT id, name, number, rules, archetype, day, score, depth, echo, summary FROM entries WHERE player = $1";
    let rows = sqlx::query(find).bind(player).fetch_all(&mut *transaction).await?;
    let (mut remaining_bests, mut removed) = (BTreeMap::new(), 0);
    for row in rows {
        let ranked_entry = ranked_entry(&row)?;
        let stays = row.try_get::<String, _>(column)? != value;
        for (ladder, rank_key) in ranked_entry.rank_keys() {
            let best = remaining_bests.entry(ladder).or_insert(None);
            *best = stays.then_some(rank_key).max(*best);
        }
        if !stays {
            removed += 1;
            for delete in
                ["DELETE FROM replays WHERE entry = $1", "DELETE FROM entries WHERE number = $1"]
            {
                sqlx::query(delete).bind(ranked_entry.entry).execute(&mut *transaction).await?;
            }
        }
    }
    let mut bests = BestsUpdate::new(transaction, player);
    for (ladder, best) in remaining_bests {
        bests.update(&ladder, |_| best).await?;
    }
    bests.commit().await?;
    Ok(removed)
}

fn ranked_entry(row: &AnyRow) -> sqlx::Result<RankedEntry> {
    // An entry whose summary is damaged must still be removable.
    let summary = from_json::<Entry>(row.try_get("summary")?);
    Ok(RankedEntry {
        difficulty: summary.map_or(0, |entry| entry.difficulty),
        entry: row.try_get("number")?,
        rules: row.try_get("rules")?,
        archetype: row.try_get("archetype")?,
        day: row.try_get("day")?,
        score: row.try_get("score")?,
        depth: row.try_get("depth")?,
        won: row.try_get::<Option<String>, _>("echo")?.is_some(),
    })
}
