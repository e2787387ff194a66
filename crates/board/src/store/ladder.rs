//! A ladder is one ranked list. This decides which ladders a run is on.

use std::cmp::Reverse;

use sqlx::AnyConnection;

use crate::api::Order;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ladder {
    pub(crate) rules: String,
    pub(crate) scope: Scope,
    pub(crate) difficulty: u8,
    pub(crate) order: Order,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    /// Of one archetype, or of all.
    Runs(Option<String>),
    Wins(Option<String>),
    Day(String),
}

#[derive(Clone, Copy)]
pub(crate) struct Paging {
    pub(crate) page: u32,
    pub(crate) per_page: u32,
}

/// The fields of an entry that decide its ladders and its rank on each.
pub(super) struct RankedEntry {
    pub(super) entry: i64,
    pub(super) rules: String,
    pub(super) archetype: String,
    pub(super) difficulty: u8,
    pub(super) day: Option<String>,
    pub(super) score: i64,
    pub(super) depth: i64,
    pub(super) won: bool,
}

/// An entry's sort key on one ladder. Greater is better, and the earlier entry wins a tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RankKey {
    pub(super) measure: i64,
    pub(super) score: i64,
    pub(super) entry: Reverse<i64>,
}

impl RankedEntry {
    /// In the order of their ladders.
    pub(super) fn rank_keys(&self) -> Vec<(Ladder, RankKey)> {
        let archetypes = [None, Some(self.archetype.clone())];
        let scopes = match &self.day {
            Some(day) => vec![Scope::Day(day.clone())],
            None => archetypes.clone().map(Scope::Runs).into(),
        };
        let mut rank_keys = Vec::new();
        for scope in scopes {
            rank_keys.extend(Order::ALL.map(|order| self.rank_key(scope.clone(), order)));
        }
        if self.won && self.day.is_none() {
            rank_keys.extend(archetypes.map(|it| self.rank_key(Scope::Wins(it), Order::Score)));
        }
        rank_keys
    }

    fn rank_key(&self, scope: Scope, order: Order) -> (Ladder, RankKey) {
        let measure = match order {
            Order::Score => self.score,
            Order::Depth => self.depth,
        };
        let rank_key = RankKey { measure, score: self.score, entry: Reverse(self.entry) };
        (Ladder { rules: self.rules.clone(), scope, difficulty: self.difficulty, order }, rank_key)
    }
}

impl Scope {
    fn name(&self) -> String {
        match self {
            Self::Runs(None) => "runs".into(),
            Self::Runs(Some(archetype)) => format!("runs/{archetype}"),
            Self::Wins(None) => "wins".into(),
            Self::Wins(Some(archetype)) => format!("wins/{archetype}"),
            Self::Day(day) => format!("day/{day}"),
        }
    }
}

impl Ladder {
    /// `None` until it has had an entry.
    pub(super) async fn number(&self, db: &mut AnyConnection) -> sqlx::Result<Option<i64>> {
        let find = "SELECT number FROM ladders WHERE rules = $1 AND scope = $2 AND ranked_by = $3";
        self.bind(find).fetch_optional(db).await
    }

    pub(super) async fn number_or_new(&self, db: &mut AnyConnection) -> sqlx::Result<i64> {
        if let Some(number) = self.number(db).await? {
            return Ok(number);
        }
        let add = "INSERT INTO ladders (rules, scope, ranked_by) VALUES ($1, $2, $3)
                   ON CONFLICT DO NOTHING RETURNING number";
        match self.bind(add).fetch_optional(&mut *db).await? {
            Some(number) => Ok(number),
            None => self.number(db).await?.ok_or(sqlx::Error::RowNotFound),
        }
    }

    fn bind(
        &self,
        statement: &'static str,
    ) -> sqlx::query::QueryScalar<'static, sqlx::Any, i64, sqlx::any::AnyArguments> {
        // Level 0 has the names that lists had before there were levels. No id has an `@`.
        let scope = match self.difficulty {
            0 => self.scope.name(),
            level => format!("{}@{level}", self.scope.name()),
        };
        let query = sqlx::query_scalar(statement);
        query.bind(self.rules.clone()).bind(scope).bind(self.order.name())
    }
}

impl Paging {
    pub(super) fn skipped(self) -> i64 {
        i64::from(self.page) * i64::from(self.per_page)
    }

    pub(crate) fn pages(self, players: u64) -> u64 {
        players.div_ceil(self.per_page.into())
    }
}
