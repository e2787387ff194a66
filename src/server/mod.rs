//! Serves the page and the protocol to this computer alone.

mod guard;
mod page;

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex};

use anyhow::Context;
use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use bonecrown_game::{GameData, MAX_REQUEST_BYTES};

use crate::cli::Play;
use crate::store::{DataFolder, OpenStore};

const USUAL_PORT: u16 = 7666;

type SharedGame = Arc<Mutex<OpenStore>>;

/// With no `language`, the page chooses its own.
pub(crate) fn play(
    data: GameData,
    folder: &DataFolder,
    options: &Play,
    language: Option<String>,
) -> anyhow::Result<()> {
    let game = Arc::new(Mutex::new(OpenStore::open(folder, data)?));
    let listener = listen(options.port)?;
    let address = listener.local_addr()?;
    let app = Router::new()
        .route("/api", post(answer))
        .fallback(get(page::file))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .layer(axum::middleware::from_fn_with_state(address.port(), guard::guard))
        .with_state(game);

    let query = language.map(|tag| format!("?lang={tag}")).unwrap_or_default();
    let url = format!("http://{address}/{query}");
    println!("Bonecrown is at {url}");
    println!("Every move is saved. Press Ctrl+C to stop.");
    if !options.no_open {
        // A browser in the terminal would hold this thread, and with it the server.
        std::thread::spawn(move || {
            if webbrowser::open(&url).is_err() {
                eprintln!("No browser could be opened; go to that address yourself.");
            }
        });
    }

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        listener.set_nonblocking(true)?;
        let server = axum::serve(tokio::net::TcpListener::from_std(listener)?, app);
        tokio::select! {
            stopped = server.into_future() => stopped,
            interrupted = tokio::signal::ctrl_c() => interrupted,
        }
    })?;
    Ok(())
}

fn listen(chosen: Option<u16>) -> anyhow::Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let port = chosen.unwrap_or(USUAL_PORT);
    match bind(port) {
        Err(error) if chosen.is_none() && is_port_taken(&error) => bind(0),
        bound => bound,
    }
    .with_context(|| format!("cannot listen on port {port}"))
}

/// Windows refuses permission for a port that Hyper-V has reserved.
fn is_port_taken(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied)
}

/// A refused command is still a reply, so it too has status 200.
async fn answer(State(game): State<SharedGame>, body: Bytes) -> Response {
    let work = move || {
        let reply = game.lock().ok()?.answer(&body);
        reply.inspect_err(|error| eprintln!("error: {error:#}")).ok()
    };
    match tokio::task::spawn_blocking(work).await {
        Ok(Some(reply)) => ([(header::CONTENT_TYPE, "application/json")], reply).into_response(),
        _ => {
            let message =
                "Bonecrown cannot go on. Your last move is saved; start the program again.";
            (StatusCode::INTERNAL_SERVER_ERROR, message).into_response()
        }
    }
}

#[test]
fn a_port_that_is_in_use_or_reserved_counts_as_taken() {
    assert!(is_port_taken(&ErrorKind::AddrInUse.into()));
    assert!(is_port_taken(&ErrorKind::PermissionDenied.into()));
    assert!(!is_port_taken(&ErrorKind::AddrNotAvailable.into()));
}
