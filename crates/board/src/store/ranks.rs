//! Reading ladders. No query here counts or skips more than one bucket's bests.

use sqlx::AnyConnection;

use super::{Database, DatabaseError, Ladder, Paging, Scope, bucket, from_json};
use crate::api::{Detail, Echoes, OwnRank, Placed, Rankings, Winner};

/// A page of a ladder, as stored.
#[derive(Default)]
struct Rows {
    players: u64,
    first_rank: u64,
    /// Each best's measure, and its entry's summary and, on a ladder of wins, its detail.
    bests: Vec<(i64, String, String)>,
}

impl Database {
    pub(crate) async fn rankings(
        &self,
        ladder: &Ladder,
        paging: Paging,
    ) -> Result<Rankings, DatabaseError> {
        let Rows { players, first_rank, bests } = self.rows(ladder, paging).await?;
        let mut entries = Vec::new();
        let (mut rank, mut last_measure) = (first_rank, None);
        for (position, (measure, summary, _)) in (paging.skipped() as u64 + 1..).zip(bests) {
            if last_measure.replace(measure).is_some_and(|last| last != measure) {
                rank = position;
            }
            entries.push(Placed { rank, entry: from_json(&summary)? });
        }
        Ok(Rankings { entries, players, page: paging.page, pages: paging.pages(players) })
    }

    pub(crate) async fn echoes(
        &self,
        ladder: &Ladder,
        paging: Paging,
    ) -> Result<Echoes, DatabaseError> {
        let Rows { players, bests, .. } = self.rows(ladder, paging).await?;
        let mut echoes = Vec::new();
        for (_, summary, detail) in bests {
            if let Some(echo) = from_json::<Detail>(&detail)?.echo {
                echoes.push(Winner { entry: from_json(&summary)?, echo });
            }
        }
        Ok(Echoes { echoes, page: paging.page, pages: paging.pages(players) })
    }

    pub(crate) async fn own_rank(
        &self,
        ladder: &Ladder,
        public_key: &str,
    ) -> Result<OwnRank, DatabaseError> {
        let mut snapshot = self.snapshot().await?;
        let mut own = OwnRank { best: None, players: 0 };
        if let Some(ladder) = ladder.number(&mut snapshot).await? {
            own.players = tally_above(&mut snapshot, ladder, -1).await?;
            let find = "SELECT measure, summary FROM bests JOIN entries ON number = entry
                        WHERE ladder = $1
                        AND bests.player = (SELECT number FROM players WHERE public_key = $2)";
            let best = sqlx::query_as::<_, (i64, String)>(find).bind(ladder).bind(public_key);
            if let Some((measure, summary)) = best.fetch_optional(&mut *snapshot).await? {
                let rank = rank(&mut snapshot, ladder, measure).await?;
                own.best = Some(Placed { rank, entry: from_json(&summary)? });
            }
        }
        snapshot.commit().await?;
        Ok(own)
    }

    async fn rows(&self, ladder: &Ladder, paging: Paging) -> sqlx::Result<Rows> {
        let mut snapshot = self.snapshot().await?;
        let mut rows = Rows::default();
        let wants_detail = matches!(ladder.scope, Scope::Wins(_));
        if let Some(ladder) = ladder.number(&mut snapshot).await? {
            rows.players = tally_above(&mut snapshot, ladder, -1).await?;
            rows.bests = page(&mut snapshot, ladder, paging, wants_detail).await?;
            if let Some(&(measure, ..)) = rows.bests.first() {
                rows.first_rank = rank(&mut snapshot, ladder, measure).await?;
            }
        }
        snapshot.commit().await?;
        Ok(rows)
    }
}

async fn page(
    db: &mut AnyConnection,
    ladder: i64,
    paging: Paging,
    wants_detail: bool,
) -> sqlx::Result<Vec<(i64, String, String)>> {
    let first_bucket = "SELECT bucket, CAST(through - players AS BIGINT) FROM (
            SELECT bucket, players, SUM(players) OVER (ORDER BY bucket DESC) AS through
            FROM tallies WHERE ladder = $1
        ) AS running WHERE through > $2 ORDER BY bucket DESC LIMIT 1";
    let first = sqlx::query_as::<_, (i64, i64)>(first_bucket).bind(ladder).bind(paging.skipped());
    let Some((first, above)) = first.fetch_optional(&mut *db).await? else {
        return Ok(Vec::new());
    };
    let find = "SELECT measure, summary, CASE WHEN $5 THEN detail ELSE '' END FROM (
            SELECT measure, score, entry FROM bests WHERE ladder = $1 AND measure <= $2
            ORDER BY measure DESC, score DESC, entry LIMIT $3 OFFSET $4
        ) AS shown JOIN entries ON number = entry
        ORDER BY measure DESC, shown.score DESC, entry";
    sqlx::query_as(find)
        .bind(ladder)
        .bind(bucket::top(first))
        .bind(i64::from(paging.per_page))
        .bind(paging.skipped() - above)
        .bind(wants_detail)
        .fetch_all(db)
        .await
}

/// One more than the players whose best is greater than `measure`.
async fn rank(db: &mut AnyConnection, ladder: i64, measure: i64) -> sqlx::Result<u64> {
    let count = "SELECT COUNT(*) FROM bests WHERE ladder = $1 AND measure > $2 AND measure <= $3";
    let count = sqlx::query_scalar::<_, i64>(count).bind(ladder).bind(measure);
    let in_bucket = count.bind(bucket::top(measure)).fetch_one(&mut *db).await?;
    Ok(1 + in_bucket as u64 + tally_above(db, ladder, bucket::bottom(measure)).await?)
}

async fn tally_above(db: &mut AnyConnection, ladder: i64, bucket: i64) -> sqlx::Result<u64> {
    let sum = "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM tallies
               WHERE ladder = $1 AND bucket > $2";
    Ok(sqlx::query_scalar::<_, i64>(sum).bind(ladder).bind(bucket).fetch_one(db).await? as u64)
}
