use std::net::SocketAddr;
use std::time::Duration;

use serde_json::Value;
use ureq::http::{HeaderMap, Request};

/// A client of one board.
#[derive(Clone)]
pub struct Http {
    pub address: SocketAddr,
    agent: ureq::Agent,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Http {
    pub fn new(address: SocketAddr) -> Self {
        let config = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .timeout_global(Some(Duration::from_mins(1)));
        Self { address, agent: config.build().into() }
    }

    /// `line` is like `GET /health`. `None` if the board did not answer.
    pub fn send(&self, line: &str, headers: &[(&str, &str)], body: &str) -> Option<Answer> {
        let (method, path) = line.split_once(' ').unwrap();
        let request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request = headers.iter().fold(request, |all, &(name, value)| all.header(name, value));
        let response = match method {
            "POST" => self.agent.run(request.body(body).unwrap()),
            _ => self.agent.run(request.body(()).unwrap()),
        };
        let (head, mut body) = response.ok()?.into_parts();
        let body = body.read_to_vec().ok()?;
        Some(Answer { status: head.status.as_u16(), headers: head.headers, body })
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send(&format!("GET {path}"), &[], "").unwrap()
    }

    pub fn submit(&self, submission: &str) -> Answer {
        self.send("POST /v1/submissions", &[], submission).unwrap()
    }
}

impl Answer {
    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// The JSON of an answer that must be a success.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!(matches!(self.status, 200 | 201), "{}: {}", self.status, self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    /// The `error` of an answer that must be a refusal with this status and code.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> Value {
        let error = serde_json::from_slice::<Value>(&self.body).unwrap()["error"].take();
        assert_eq!((self.status, error["code"].as_str()), (status, Some(code)), "{error}");
        error
    }
}
