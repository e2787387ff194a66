//! The JSON that the board speaks. The OpenAPI description and the page's types come from here.

mod answers;
mod entry;
mod query;
mod refusal;

pub(crate) use answers::*;
use bonecrown_game::PackLabel;
pub(crate) use entry::*;
pub(crate) use query::*;
pub(crate) use refusal::*;
use ts_rs::{Config, TS};

/// Every type of the board's answers as one TypeScript module.
pub fn typescript() -> String {
    fn declare<T: TS>() -> String {
        let config = Config::new().with_large_int("number");
        format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config))
    }
    let declarations = [
        declare::<Accepted>(),
        declare::<BoardInfo>(),
        declare::<Card>(),
        declare::<Echoes>(),
        declare::<Entry>(),
        declare::<EntryDetail>(),
        declare::<ErrorCode>(),
        declare::<Failure>(),
        declare::<Limits>(),
        declare::<Order>(),
        declare::<OwnRank>(),
        declare::<PackLabel>(),
        declare::<Placed>(),
        declare::<Rankings>(),
        declare::<Refusal>(),
        declare::<RulesetInfo>(),
        declare::<PoolDie>(),
        declare::<SharedEcho>(),
        declare::<Stacked>(),
        declare::<Winner>(),
    ];
    declarations.join("\n")
}
