//! Adding an entry, and reading one.

use bonecrown_game::run_depth;
use serde_json::json;
use sqlx::AnyConnection;

use super::bests::BestsUpdate;
use super::ladder::RankedEntry;
use super::{Database, DatabaseError, Dialect, from_json, names};
use crate::api::{Detail, Entry};
use crate::verified_run::VerifiedRun;

pub(crate) enum Insertion {
    Added(Entry),
    /// As it was first stored.
    Duplicate(Entry),
    Removed,
    NameTaken,
    NameBlocked,
}

impl Database {
    pub(crate) async fn insert(&self, run: VerifiedRun) -> Result<Insertion, DatabaseError> {
        let mut transaction = self.write().await?;
        let player = lock_player(&mut transaction, &run.entry.player).await?;
        if let Some(conflict) = conflict(&mut transaction, self.dialect, &run, player).await? {
            transaction.rollback().await?;
            return Ok(conflict);
        }
        let ranked_entry = add_rows(&mut transaction, &run, player).await?;
        let mut bests = BestsUpdate::new(transaction, player);
        for (ladder, rank_key) in ranked_entry.rank_keys() {
            bests.update(&ladder, |best| best.max(Some(rank_key))).await?;
        }
        bests.commit().await?;
        Ok(Insertion::Added(run.entry))
    }

    pub(crate) async fn entry(&self, id: &str) -> Result<Option<(Entry, Detail)>, DatabaseError> {
        let find = sqlx::query_as("SELECT summary, detail FROM entries WHERE id = $1").bind(id);
        let row: Option<(String, String)> = find.fetch_optional(&self.readers).await?;
        row.map(|(summary, detail)| Ok((from_json(&summary)?, from_json(&detail)?))).transpose()
    }

    pub(crate) async fn replay_gzip(&self, id: &str) -> Result<Option<Vec<u8>>, DatabaseError> {
        let find = "SELECT gzip FROM entries JOIN replays ON entry = number WHERE id = $1";
        Ok(sqlx::query_scalar(find).bind(id).fetch_optional(&self.readers).await?)
    }

    pub(crate) async fn echo_file(&self, id: &str) -> Result<Option<String>, DatabaseError> {
        let find = "SELECT echo FROM entries WHERE id = $1 AND echo IS NOT NULL";
        Ok(sqlx::query_scalar(find).bind(id).fetch_optional(&self.readers).await?)
    }
}

/// Writing the row locks it, so one player's changes take turns even across instances.
pub(super) async fn lock_player(db: &mut AnyConnection, public_key: &str) -> sqlx::Result<i64> {
    let lock = "INSERT INTO players (public_key) VALUES ($1)
                ON CONFLICT (public_key) DO UPDATE SET public_key = $1 RETURNING number";
    sqlx::query_scalar(lock).bind(public_key).fetch_one(db).await
}

/// Why the run cannot be added. If there is no reason, its name is now claimed for the player.
async fn conflict(
    db: &mut AnyConnection,
    dialect: Dialect,
    run: &VerifiedRun,
    player: i64,
) -> Result<Option<Insertion>, DatabaseError> {
    let id = run.entry.id.as_str();
    let stored = sqlx::query_scalar::<_, String>("SELECT summary FROM entries WHERE id = $1");
    if let Some(summary) = stored.bind(id).fetch_optional(&mut *db).await? {
        return Ok(Some(Insertion::Duplicate(from_json(&summary)?)));
    }
    let removal = sqlx::query("SELECT id FROM removals WHERE id = $1").bind(id);
    if removal.fetch_optional(&mut *db).await?.is_some() {
        return Ok(Some(Insertion::Removed));
    }
    Ok(names::claim(db, dialect, &run.entry.name, player).await?)
}

async fn add_rows(
    db: &mut AnyConnection,
    run: &VerifiedRun,
    player: i64,
) -> sqlx::Result<RankedEntry> {
    let entry = &run.entry;
    let day = entry.day.map(String::from);
    let score = entry.score as i64;
    let depth = run_depth(entry.cycle, entry.floor) as i64;
    let add = "INSERT INTO entries
                   (id, player, name, rules, archetype, day, score, depth, summary, detail, echo)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) RETURNING number";
    let number: i64 = sqlx::query_scalar(add)
        .bind(entry.id.as_str())
        .bind(player)
        .bind(run.folded_name.as_str())
        .bind(entry.rules.as_str())
        .bind(entry.archetype.id.as_str())
        .bind(day.clone())
        .bind(score)
        .bind(depth)
        .bind(json!(entry).to_string())
        .bind(json!(run.detail).to_string())
        .bind(run.echo_file.clone())
        .fetch_one(&mut *db)
        .await?;
    let replay = sqlx::query("INSERT INTO replays VALUES ($1, $2)").bind(number);
    replay.bind(run.replay_gzip.as_slice()).execute(db).await?;

    let (rules, archetype) = (entry.rules.clone(), entry.archetype.id.clone());
    let won = run.echo_file.is_some();
    Ok(RankedEntry {
        entry: number,
        rules,
        archetype,
        difficulty: entry.difficulty,
        day,
        score,
        depth,
        won,
    })
}
