use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::num::NonZeroU32;

use bonecrown_game::{MAX_REPLAY_BYTES, MAX_REPLAY_COMMANDS};

use crate::support::*;

on_both_databases!(
    too_large_a_body_or_too_many_commands_are_refused,
    reads_and_submissions_have_a_rate_each_and_health_has_none,
    behind_a_proxy_the_client_is_the_address_that_the_proxy_added,
    any_page_may_call_and_read_refusals,
);

fn limited(storage: &Storage, proxies: usize) -> Board {
    Board::start_with(storage, easy(), |options| {
        options.reads_per_minute = NonZeroU32::new(1);
        options.submissions_per_minute = NonZeroU32::new(1);
        options.proxies = proxies;
    })
}

fn too_large_a_body_or_too_many_commands_are_refused(storage: &Storage) {
    let board = Board::start(storage);
    let status_line = |rest: &str| {
        let mut stream = TcpStream::connect(board.address).unwrap();
        write!(stream, "POST /v1/submissions HTTP/1.1\r\nHost: board\r\n{rest}").unwrap();
        BufReader::new(stream).lines().next().unwrap().unwrap()
    };
    let size = MAX_REPLAY_BYTES + 1;
    let never_sent = format!("Content-Length: {size}\r\n\r\n");
    let unannounced = format!("Transfer-Encoding: chunked\r\n\r\n{size:x}\r\n{}", " ".repeat(size));
    assert!(status_line(&never_sent).starts_with("HTTP/1.1 413"));
    assert!(status_line(&unannounced).starts_with("HTTP/1.1 413"));

    let padding = r#"{"type":"rest"},"#.repeat(MAX_REPLAY_COMMANDS);
    let long =
        board.run(&ada(), 1).replace(r#""commands":["#, &format!(r#""commands":[{padding}"#));
    let error = board.submit(&long).refused(400, "malformed");
    assert!(error["message"].as_str().unwrap().contains("the limit is 100000"), "{error}");
}

fn reads_and_submissions_have_a_rate_each_and_health_has_none(storage: &Storage) {
    let board = limited(storage, 0);
    let run = board.run(&ada(), 1);
    assert_eq!(board.get("/v1/board").ok()["limits"]["reads_per_minute"], 1);
    let disguised = board.send("GET /v1/board", &[("x-forwarded-for", "192.0.2.1")], "").unwrap();
    assert_eq!(disguised.refused(429, "rate_limited")["retry"], true);
    assert!((1..=61).contains(&disguised.header("retry-after").parse::<u32>().unwrap()));

    board.get("/health").ok();
    board.submit(&run).ok();
    board.submit(&run).refused(429, "rate_limited");
}

fn behind_a_proxy_the_client_is_the_address_that_the_proxy_added(storage: &Storage) {
    let board = limited(storage, 1);
    for (forwarded_for, status) in [
        ("192.0.2.1", 200),
        ("192.0.2.2", 200),
        ("198.51.100.7, 192.0.2.1", 429),
        ("192.0.2.2:4711", 429),
        ("2001:db8::1", 200),
        ("2001:db8::2", 429),
        ("2001:db8:0:1::1", 200),
    ] {
        let answer = board.send("GET /v1/board", &[("x-forwarded-for", forwarded_for)], "");
        assert_eq!(answer.unwrap().status, status, "{forwarded_for}");
    }
}

fn any_page_may_call_and_read_refusals(storage: &Storage) {
    let board = limited(storage, 0);
    let origin = ("origin", "http://127.0.0.1:7666");
    let asking = [origin, ("access-control-request-method", "POST")];
    let preflight = board.send("OPTIONS /v1/submissions", &asking, "").unwrap();
    assert_eq!(preflight.status, 200);
    assert!(preflight.header("access-control-allow-methods").contains("POST"));
    assert_eq!(preflight.header("access-control-allow-headers"), "content-type");
    for status in [400, 429] {
        let answer = board.send("POST /v1/submissions", &[origin], "{}").unwrap();
        assert_eq!((answer.status, answer.header("access-control-allow-origin")), (status, "*"));
    }
}
