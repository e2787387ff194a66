//! Keeps other sites out. Any page can make a browser call a loopback port, or point its own
//! name at one; the first shows in `Origin`, and the second in `Host`.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// The page may call any http or https address, since the player chooses the board's while it is open.
const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; style-src-attr 'unsafe-inline'; \
     img-src 'self' data:; connect-src 'self' http: https:; object-src 'none'; base-uri 'none'; \
     form-action 'none'; frame-ancestors 'none'";

pub(super) async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = match refusal(request.headers(), port) {
        Some(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
        None => next.run(request).await,
    };
    let headers = response.headers_mut();
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
    response
}

fn refusal(headers: &HeaderMap, port: u16) -> Option<&'static str> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    if !text(header::HOST).is_some_and(|host| is_own(host, port)) {
        return Some("Bonecrown answers only at its own address.");
    }
    let is_own_origin =
        |origin: &str| origin.strip_prefix("http://").is_some_and(|it| is_own(it, port));
    if !text(header::ORIGIN).is_none_or(is_own_origin) {
        return Some("Bonecrown answers only its own page.");
    }
    None
}

fn is_own(authority: &str, port: u16) -> bool {
    let (name, given_port) = authority.split_once(':').unwrap_or((authority, "80"));
    let is_loopback = name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost");
    is_loopback && given_port == port.to_string()
}
