//! `bonecrown board`.

use std::io;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use bonecrown_board::{Database, Options};
use bonecrown_game::GameData;
use serde_json::json;
use tokio::net::TcpListener;

use super::report::print;
use crate::cli::{Board, Removal};
use crate::store::DataFolder;

pub(crate) fn run(
    data: GameData,
    folder: impl Fn() -> anyhow::Result<DataFolder>,
    command: &Board,
    json: bool,
) -> anyhow::Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        match &command.removal {
            Some(removal) => {
                let database = open(command, || folder()?.existing_board()).await?;
                let outcome = remove(&database, removal, json).await;
                database.close().await;
                outcome
            }
            None => serve(data, command, || folder()?.board()).await,
        }
    })
}

async fn open(
    command: &Board,
    usual_file: impl FnOnce() -> anyhow::Result<PathBuf>,
) -> anyhow::Result<Database> {
    let url = match &command.database {
        Some(url) => url.clone(),
        None => {
            let file = usual_file()?;
            format!("sqlite://{}", file.to_str().context("the data folder's path is not UTF-8")?)
        }
    };
    Database::open(&url).await.context("cannot open the board's database")
}

async fn serve(
    data: GameData,
    command: &Board,
    usual_file: impl FnOnce() -> anyhow::Result<PathBuf>,
) -> anyhow::Result<()> {
    let address = &command.listen;
    let listener =
        TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
    tracing_subscriber::fmt().json().flatten_event(true).with_writer(io::stderr).init();
    let database = open(command, usual_file).await?;
    let stop = stop_signal()?;
    print(format_args!("The board is at http://{}/", listener.local_addr()?))?;
    Ok(bonecrown_board::serve(listener, data, database, options(command), stop).await?)
}

fn options(command: &Board) -> Options {
    let mut options = Options::default();
    options.proxies = command.proxies.into();
    if let Some(count) = command.reads_per_minute {
        options.reads_per_minute = NonZeroU32::new(count);
    }
    if let Some(count) = command.submissions_per_minute {
        options.submissions_per_minute = NonZeroU32::new(count);
    }
    if let Some(workers) = command.workers.and_then(|count| NonZeroUsize::new(count.into())) {
        options.workers = workers;
    }
    options
}

/// Listens from the call on, so that a signal which follows the printed address is not fatal.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

async fn remove(database: &Database, removal: &Removal, json: bool) -> anyhow::Result<()> {
    let (removed, sequel) = match removal {
        Removal::RemoveEntry { id } => {
            ensure!(database.remove_entry(id).await?, "the board has no entry `{id}`");
            (1, "It cannot be submitted again.")
        }
        Removal::RemoveName { name, free } => {
            let removed = database.remove_name(name, !free).await?;
            let removed = removed.with_context(|| format!("nobody has used the name `{name}`"))?;
            (removed, if *free { "The name is free." } else { "The name is blocked." })
        }
    };
    if json {
        return print(json!({ "removed": removed }));
    }
    let entries = if removed == 1 { "entry" } else { "entries" };
    print(format_args!("Removed {removed} {entries}. {sequel}"))
}
