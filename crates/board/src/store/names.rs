//! Whose a name is. A claim is stored under the folded name, and covers its likenesses too.

use std::collections::BTreeSet;

use serde::Deserialize;
use sqlx::AnyConnection;

use super::{Dialect, Insertion};
use crate::name;

const ENTRIES_PER_BATCH: i64 = 1000;

/// With no obstacle, the name is now the player's. After one, the caller must roll back.
pub(super) async fn claim(
    db: &mut AnyConnection,
    dialect: Dialect,
    spelling: &str,
    player: i64,
) -> sqlx::Result<Option<Insertion>> {
    let (folded, readings) = (name::fold(spelling), name::readings(spelling));
    lock(db, dialect, &readings).await?;
    // What a claim covers already is not judged again, so look-alikes from before there were
    // likenesses both stay in use.
    let covered = covered_by(db, &folded).await?;

    let claim = "INSERT INTO names VALUES ($1, $2)
                 ON CONFLICT (name) DO UPDATE SET name = $1 RETURNING player";
    let claim = sqlx::query_scalar(claim).bind(folded.as_str()).bind(player);
    let mut owners: Vec<Option<i64>> = vec![claim.fetch_one(&mut *db).await?];
    for reading in readings.difference(&covered) {
        let claims = claims_on(db, reading).await?;
        owners.extend(claims.into_iter().map(|(_, owner)| owner));
        add_likeness(db, &folded, reading).await?;
    }
    Ok(owners.into_iter().find_map(|owner| match owner {
        Some(owner) if owner == player => None,
        Some(_) => Some(Insertion::NameTaken),
        None => Some(Insertion::NameBlocked),
    }))
}

/// The claim that an operator means: the name's own, or else the only one that looks like it.
pub(super) async fn meant_by(db: &mut AnyConnection, spelling: &str) -> sqlx::Result<String> {
    let folded = name::fold(spelling);
    let mut alike = BTreeSet::new();
    for reading in name::readings(spelling) {
        let claims = claims_on(db, &reading).await?;
        alike.extend(claims.into_iter().map(|(name, _)| name));
    }
    Ok(match alike.pop_first() {
        Some(only) if alike.is_empty() => only,
        _ => folded,
    })
}

/// Gives each claim the likenesses of the spellings in its entries, whoever else has them.
pub(super) async fn fill_likenesses(db: &mut AnyConnection) -> sqlx::Result<()> {
    #[derive(Deserialize)]
    struct Summary {
        name: String,
    }
    let batch = "SELECT number, name, summary FROM entries WHERE number > $1
                 ORDER BY number LIMIT $2";
    let mut last = 0;
    loop {
        let batch = sqlx::query_as(batch).bind(last).bind(ENTRIES_PER_BATCH);
        let entries: Vec<(i64, String, String)> = batch.fetch_all(&mut *db).await?;
        if entries.is_empty() {
            return Ok(());
        }
        for (number, folded, summary) in entries {
            last = number;
            // One damaged entry must not keep the board from starting.
            let Ok(summary) = serde_json::from_str::<Summary>(&summary) else {
                continue;
            };
            for reading in name::readings(&summary.name) {
                add_likeness(db, &folded, &reading).await?;
            }
        }
    }
}

/// Look-alikes are different rows, so no row lock makes their claims take turns. SQLite has only
/// one writer at a time.
async fn lock(
    db: &mut AnyConnection,
    dialect: Dialect,
    readings: &BTreeSet<String>,
) -> sqlx::Result<()> {
    if dialect == Dialect::Postgres {
        for reading in readings {
            let lock = sqlx::query("SELECT 1 FROM pg_advisory_xact_lock(1, hashtext($1))");
            lock.bind(reading.as_str()).execute(&mut *db).await?;
        }
    }
    Ok(())
}

/// Nothing, for a name that is neither claimed nor blocked.
async fn covered_by(db: &mut AnyConnection, folded: &str) -> sqlx::Result<BTreeSet<String>> {
    let find = "SELECT name FROM names WHERE name = $1
                UNION SELECT likeness FROM likenesses WHERE name = $1";
    let covered: Vec<String> = sqlx::query_scalar(find).bind(folded).fetch_all(db).await?;
    Ok(covered.into_iter().collect())
}

/// Each name that covers `reading`, with its player; a blocked one has none.
async fn claims_on(
    db: &mut AnyConnection,
    reading: &str,
) -> sqlx::Result<Vec<(String, Option<i64>)>> {
    let find = "SELECT name, player FROM names WHERE name = $1
                UNION SELECT name, player FROM likenesses JOIN names USING (name)
                WHERE likeness = $1";
    sqlx::query_as(find).bind(reading).fetch_all(db).await
}

async fn add_likeness(db: &mut AnyConnection, folded: &str, reading: &str) -> sqlx::Result<()> {
    if reading != folded {
        let add = sqlx::query("INSERT INTO likenesses VALUES ($1, $2) ON CONFLICT DO NOTHING");
        add.bind(folded).bind(reading).execute(db).await?;
    }
    Ok(())
}
