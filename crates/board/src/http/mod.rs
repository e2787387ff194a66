//! The board over HTTP.

mod middleware;
mod openapi;
pub(crate) mod read;
mod routes;
mod submit;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json, Router};
use bonecrown_game::{AvailableRuleset, GameData};
use bonecrown_rules::Language;
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tower_http::cors::{Any, CorsLayer};

use crate::api::{Entry, ErrorCode, Failure, Refusal};
use crate::rewording::Rewording;
use crate::worker_pool::WorkerPool;
use crate::{Database, Options, site};

/// How long a shutdown waits for the requests in hand.
const DRAIN_TIME: Duration = Duration::from_secs(20);

/// What every request shares.
pub(crate) struct Board {
    pub(crate) data: GameData,
    /// The current one first.
    pub(crate) rulesets: Vec<AvailableRuleset>,
    pub(crate) database: Database,
    options: Options,
    pool: WorkerPool,
    limits: middleware::RateLimits,
}

impl Board {
    /// None for English, in which entries are stored.
    pub(crate) fn rewording<'a>(
        &'a self,
        entry: &Entry,
        language: &'a Language,
    ) -> Option<Rewording<'a>> {
        let rules = self.ruleset(Some(&entry.rules)).map_or(self.data.rules(), |it| &it.rules);
        (language.tag() != Language::english().tag()).then_some(Rewording { rules, language })
    }

    pub(crate) fn now_ms(&self) -> u64 {
        (self.options.clock)()
    }

    /// Maps a ruleset's former fingerprint to its present one, under which its lists are stored.
    pub(crate) fn canonical_fingerprint(&self, fingerprint: &str) -> String {
        self.ruleset(Some(fingerprint)).map_or(fingerprint, |it| &it.fingerprint).into()
    }

    /// By its fingerprint or its former one; with neither, the current ruleset.
    pub(crate) fn ruleset(&self, fingerprint: Option<&str>) -> Option<&AvailableRuleset> {
        self.rulesets.iter().find(|ruleset| match fingerprint {
            None => ruleset.is_current,
            asked => [Some(&*ruleset.fingerprint), ruleset.former_fingerprint.as_deref()]
                .contains(&asked),
        })
    }
}

/// Serves the board until `shutdown` is ready, then takes no more connections, answers the
/// requests in hand, and closes the database.
pub async fn serve(
    listener: TcpListener,
    data: GameData,
    database: Database,
    options: Options,
    shutdown: impl Future<Output = ()>,
) -> io::Result<()> {
    tracing::info!(address = %listener.local_addr()?, rules = data.fingerprint(), "listening");
    let (pool, limits) =
        (WorkerPool::new(options.workers.get()), middleware::RateLimits::new(&options));
    let rulesets = data.rulesets();
    for ruleset in &rulesets {
        if let Some(former) = &ruleset.former_fingerprint {
            database.rename_lists(former, &ruleset.fingerprint).await.map_err(io::Error::other)?;
        }
    }
    let board = Arc::new(Board { data, rulesets, database, options, pool, limits });
    let app = router(Arc::clone(&board)).into_make_service_with_connect_info::<SocketAddr>();

    let stop = Arc::new(Notify::new());
    let server =
        axum::serve(listener, app).with_graceful_shutdown(Arc::clone(&stop).notified_owned());
    let drain = async {
        shutdown.await;
        tracing::info!("stopping");
        stop.notify_one();
        tokio::time::sleep(DRAIN_TIME).await;
    };
    tokio::select! {
        served = server.into_future() => served?,
        () = drain => tracing::warn!("some requests were cut off"),
        () = board.limits.forget_idle_clients() => {}
    }
    board.database.close().await;
    tracing::info!("stopped");
    Ok(())
}

fn router(board: Arc<Board>) -> Router {
    // Any page may call: there is no cookie to abuse, and a submission carries its own signature.
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::CONTENT_TYPE])
        .allow_private_network(true)
        .expose_headers([header::RETRY_AFTER])
        .max_age(Duration::from_hours(2));
    let routes = routes::all().into_iter();
    routes
        .fold(site::router(), |router, route| router.route(route.path, route.handler))
        .fallback(async |uri: Uri| {
            let kind = if routes::is_api(uri.path()) { "route" } else { "page" };
            ErrorCode::NotFound.because(format!("There is no such {kind}."))
        })
        .method_not_allowed_fallback(async || {
            ErrorCode::MethodNotAllowed.because("This route does not take that method.")
        })
        .layer(axum::middleware::from_fn_with_state(Arc::clone(&board), middleware::handle))
        .layer(cors)
        .with_state(board)
}

impl Failure {
    pub(crate) fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.code.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }
}

impl IntoResponse for Failure {
    /// A copy is attached for the middleware, which logs it and may show it as a page.
    fn into_response(self) -> Response {
        (self.status(), Extension(self.clone()), Json(Refusal { error: self })).into_response()
    }
}

impl From<QueryRejection> for Failure {
    fn from(rejection: QueryRejection) -> Self {
        let text = rejection.body_text();
        let cause = text.trim_start_matches("Failed to deserialize query string: ");
        ErrorCode::Malformed.because(format!("The query is wrong: {cause:.300}."))
    }
}

impl From<PathRejection> for Failure {
    fn from(_: PathRejection) -> Self {
        ErrorCode::Malformed.because("The path is not UTF-8 text.")
    }
}
