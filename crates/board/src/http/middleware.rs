//! What every request passes through: the rate limit, the form of a refusal, the security headers
//! and the log.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::{Board, routes};
use crate::api::{ErrorCode, Failure};
use crate::{Options, site};

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; style-src 'self'; font-src 'self'; \
     img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) struct RateLimits {
    reads: Option<DefaultKeyedRateLimiter<IpAddr>>,
    submissions: Option<DefaultKeyedRateLimiter<IpAddr>>,
}

impl RateLimits {
    pub(super) fn new(options: &Options) -> Self {
        let limiter = |count: NonZeroU32| RateLimiter::keyed(Quota::per_minute(count));
        Self {
            reads: options.reads_per_minute.map(limiter),
            submissions: options.submissions_per_minute.map(limiter),
        }
    }

    /// How many seconds the client must wait, if it is over its limit.
    fn wait(&self, request: &Request, client: IpAddr) -> Option<u64> {
        let limiter = match (request.method(), request.uri().path()) {
            // A load balancer that is refused would mark the instance as down.
            (_, "/health") => return None,
            (&Method::POST, _) => self.submissions.as_ref()?,
            _ => self.reads.as_ref()?,
        };
        let refusal = limiter.check_key(&network(client)).err()?;
        Some(refusal.wait_time_from(limiter.clock().now()).as_secs() + 1)
    }

    /// Runs for ever, freeing the counters of idle clients once a minute.
    pub(super) async fn forget_idle_clients(&self) {
        loop {
            tokio::time::sleep(Duration::from_mins(1)).await;
            for limiter in self.reads.iter().chain(&self.submissions) {
                limiter.retain_recent();
                limiter.shrink_to_fit();
            }
        }
    }
}

pub(super) async fn handle(
    State(board): State<Arc<Board>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let client = forwarded_for(request.headers(), board.options.proxies).unwrap_or(peer.ip());
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let is_page = !routes::is_api(uri.path());
    let reader = is_page.then(|| site::Reader::new(&board, &uri, request.headers()));
    let mut response = match board.limits.wait(&request, client) {
        Some(seconds) => {
            let message = format!("Too many requests. Try again in {seconds} s.");
            ([(header::RETRY_AFTER, seconds)], ErrorCode::RateLimited.because(message))
                .into_response()
        }
        None => next.run(request).await,
    };
    let failure = response.extensions_mut().remove::<Failure>();
    if let Some((failure, reader)) = failure.as_ref().zip(reader) {
        let wait = response.headers_mut().remove(header::RETRY_AFTER);
        response = site::refusal(&board, &reader, uri.path(), failure);
        response.headers_mut().extend(wait.map(|seconds| (header::RETRY_AFTER, seconds)));
    }
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    let refusal = failure.map(|failure| serde_json::json!(failure.code));
    tracing::info!(
        %method,
        path = %format_args!("{:.200}", uri.path()),
        status = response.status().as_u16(),
        refusal = refusal.as_ref().and_then(|code| code.as_str()),
        micros = started.elapsed().as_micros() as u64,
        %client,
        "request"
    );
    response
}

/// The address that the outermost proxy saw. A client can write anything further left.
fn forwarded_for(headers: &HeaderMap, proxies: usize) -> Option<IpAddr> {
    let lines = headers.get_all("x-forwarded-for").into_iter();
    let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let hop = str::from_utf8(hops.nth_back(proxies.checked_sub(1)?)?).ok()?.trim();
    hop.parse().ok().or_else(|| hop.parse().ok().map(|with_port: SocketAddr| with_port.ip()))
}

/// One IPv6 subscriber has a whole /64.
fn network(client: IpAddr) -> IpAddr {
    match client.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
