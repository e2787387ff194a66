//! The fingerprints that lists are filed under.

use super::{Database, DatabaseError};

impl Database {
    /// Newest first.
    pub(crate) async fn fingerprints(&self) -> Result<Vec<String>, DatabaseError> {
        let find = "SELECT rules FROM ladders GROUP BY rules ORDER BY MIN(number) DESC";
        Ok(sqlx::query_scalar(find).fetch_all(&self.readers).await?)
    }

    /// Files a ruleset's lists under its present fingerprint, unless that has lists already.
    pub(crate) async fn rename_lists(&self, from: &str, to: &str) -> Result<(), DatabaseError> {
        let mut transaction = self.write().await?;
        let ladders = "UPDATE ladders SET rules = $1
                       WHERE rules = $2 AND NOT EXISTS (SELECT 1 FROM ladders WHERE rules = $1)";
        let renamed = sqlx::query(ladders).bind(to).bind(from).execute(&mut *transaction).await?;
        if renamed.rows_affected() > 0 {
            let entries = sqlx::query("UPDATE entries SET rules = $1 WHERE rules = $2");
            entries.bind(to).bind(from).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}
