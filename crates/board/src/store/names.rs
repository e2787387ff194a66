//! Who owns each name. A claim is stored under the folded name, and also covers its likenesses: the
//! other folded names that it can pass for.

use std::collections::BTreeSet;

use serde::Deserialize;
use sqlx::AnyConnection;

use super::{Dialect, Insertion};
use crate::name;

const ENTRIES_PER_BATCH: i64 = 1000;

/// Claims the name for the player, or returns the conflict. The caller must then roll back.
pub(super) async fn claim(
    db: &mut AnyConnection,
    dialect: Dialect,
    spelling: &str,
    player: i64,
) -> sqlx::Result<Option<Insertion>> {
    let (folded, look_alikes) = (name::fold(spelling), name::look_alikes(spelling));
    lock(db, dialect, &look_alikes).await?;
    // What a claim covers already is not judged again, so look-alikes from before there were
    // likenesses both stay in use.
    let covered = covered_by(db, &folded).await?;

    let claim = "INSERT INTO names VALUES ($1, $2)
                 ON CONFLICT (name) DO UPDATE SET name = $1 RETURNING player";
    let claim = sqlx::query_scalar(claim).bind(folded.as_str()).bind(player);
    let mut owners: Vec<Option<i64>> = vec![claim.fetch_one(&mut *db).await?];
    for look_alike in look_alikes.difference(&covered) {
        let claims = claims_on(db, look_alike).await?;
        owners.extend(claims.into_iter().map(|(_, owner)| owner));
        add_likeness(db, &folded, look_alike).await?;
    }
    Ok(owners.into_iter().find_map(|owner| match owner {
        Some(owner) if owner == player => None,
        Some(_) => Some(Insertion::NameTaken),
        None => Some(Insertion::NameBlocked),
    }))
}

/// The claim that an operator means: the name's own, or else the only one that looks like it.
pub(super) async fn find_claim(db: &mut AnyConnection, spelling: &str) -> sqlx::Result<String> {
    let folded = name::fold(spelling);
    let mut alike = BTreeSet::new();
    for look_alike in name::look_alikes(spelling) {
        let claims = claims_on(db, &look_alike).await?;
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
            for look_alike in name::look_alikes(&summary.name) {
                add_likeness(db, &folded, &look_alike).await?;
            }
        }
    }
}

/// Look-alikes are different rows, so no row lock makes their claims take turns. SQLite has only
/// one writer at a time.
async fn lock(
    db: &mut AnyConnection,
    dialect: Dialect,
    look_alikes: &BTreeSet<String>,
) -> sqlx::Result<()> {
    if dialect == Dialect::Postgres {
        for look_alike in look_alikes {
            let lock = sqlx::query("SELECT 1 FROM pg_advisory_xact_lock(1, hashtext($1))");
            lock.bind(look_alike.as_str()).execute(&mut *db).await?;
        }
    }
    Ok(())
}

/// The folded name and its likenesses; empty if it is neither claimed nor blocked.
async fn covered_by(db: &mut AnyConnection, folded: &str) -> sqlx::Result<BTreeSet<String>> {
    let find = "SELECT name FROM names WHERE name = $1
                UNION SELECT likeness FROM likenesses WHERE name = $1";
    let covered: Vec<String> = sqlx::query_scalar(find).bind(folded).fetch_all(db).await?;
    Ok(covered.into_iter().collect())
}

/// Each name that covers `look_alike`, with its player; a blocked one has none.
async fn claims_on(
    db: &mut AnyConnection,
    look_alike: &str,
) -> sqlx::Result<Vec<(String, Option<i64>)>> {
    let find = "SELECT name, player FROM names WHERE name = $1
                UNION SELECT name, player FROM likenesses JOIN names USING (name)
                WHERE likeness = $1";
    sqlx::query_as(find).bind(look_alike).fetch_all(db).await
}

async fn add_likeness(db: &mut AnyConnection, folded: &str, look_alike: &str) -> sqlx::Result<()> {
    if look_alike != folded {
        let add = sqlx::query("INSERT INTO likenesses VALUES ($1, $2) ON CONFLICT DO NOTHING");
        add.bind(folded).bind(look_alike).execute(db).await?;
    }
    Ok(())
}
