//! Each test starts a server of its own, and connects only to the address that it prints.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;

use crate::support::Sandbox;

const NEW_RUN: &str = r#"{"type":"new_run","archetype":"wanderer"}"#;
const LOOK: &str = r#"{"type":"look"}"#;

struct Server {
    child: Child,
    port: u16,
    _sandbox: Sandbox,
}

impl Server {
    fn start(arguments: &str) -> Self {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(arguments).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let port = line.strip_prefix("Bonecrown is at http://127.0.0.1:").unwrap();
        Self { port: port.trim_end_matches(['/', '\n']).parse().unwrap(), child, _sandbox: sandbox }
    }

    fn new() -> Self {
        Self::start("play --no-open --port 0")
    }

    fn own_host(&self) -> String {
        format!("Host: 127.0.0.1:{}", self.port)
    }

    /// The whole response, status line and headers included.
    fn request(&self, line: &str, headers: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let framing = format!("Connection: close\r\nContent-Length: {}", body.len());
        let request = format!("{line} HTTP/1.1\r\n{headers}\r\n{framing}\r\n\r\n{body}");
        // A server that refuses a body may hang up before it has all been sent.
        let mut response = Vec::new();
        stream.write_all(request.as_bytes()).ok();
        stream.read_to_end(&mut response).ok();
        String::from_utf8_lossy(&response).into()
    }

    fn post(&self, body: &str) -> String {
        self.request("POST /api", &self.own_host(), body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[test]
fn the_page_is_served_under_a_content_security_policy() {
    let server = Server::new();
    let page = server.request("GET /", &server.own_host(), "");
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("content-type: text/html"));
    assert!(page.contains("content-security-policy: default-src 'self';"));
    assert!(page.contains("<script"));
    assert!(server.request("GET /absent", &server.own_host(), "").starts_with("HTTP/1.1 404"));
}

#[test]
fn its_own_page_speaks_the_protocol() {
    let server = Server::new();
    let headers = format!("Host: localhost:{0}\r\nOrigin: http://localhost:{0}", server.port);
    assert!(server.request("POST /api", &headers, NEW_RUN).contains(r#"{"ok":true,"revision":1"#));
    assert!(server.post("{").contains("malformed_request"));
}

#[test]
fn a_foreign_host_or_origin_is_refused_and_changes_nothing() {
    let server = Server::new();
    let (own, port) = (server.own_host(), server.port);
    let foreign = [
        format!("Host: game.example:{port}"),
        format!("Host: localhost.example:{port}"),
        format!("{own}\r\nOrigin: http://game.example:{port}"),
        format!("{own}\r\nOrigin: http://127.0.0.1:{}", port - 1),
        format!("{own}\r\nOrigin: null"),
    ];
    for headers in foreign {
        let response = server.request("POST /api", &headers, NEW_RUN);
        assert!(response.starts_with("HTTP/1.1 403"), "{headers}: {response}");
    }
    assert!(server.post(LOOK).contains(r#""revision":0"#));
}

#[test]
fn an_oversized_body_is_refused_and_the_server_goes_on() {
    let server = Server::new();
    let padded =
        format!("{NEW_RUN}{}", " ".repeat(bonecrown_game::MAX_REQUEST_BYTES + 1 - NEW_RUN.len()));
    assert!(server.post(&padded).starts_with("HTTP/1.1 413"));
    assert!(server.post(LOOK).contains(r#""revision":0"#));
}

#[test]
fn another_port_is_taken_when_the_usual_one_is_busy() {
    // If this fails, something else has the port, which serves as well.
    let _usual = TcpListener::bind("127.0.0.1:7666");
    let server = Server::start("--no-open");
    assert_ne!(server.port, 7666);
    assert!(server.post(LOOK).contains(r#""screen":"title""#));
}

#[test]
fn a_chosen_port_that_is_busy_is_an_error() {
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = busy.local_addr().unwrap().port();
    let error = Sandbox::new().error(&format!("play --no-open --port {port}"));
    assert!(error.contains(&format!("cannot listen on port {port}")), "{error}");
}

#[test]
fn a_port_given_before_play_is_used() {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    assert_eq!(Server::start(&format!("--port {port} play --no-open")).port, port);
}
