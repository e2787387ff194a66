//! Runs an installed program as a player would.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, ensure};
use serde_json::Value;

/// `home` is the root that it was installed into.
pub(super) fn run(home: &Path, version: &str) -> anyhow::Result<()> {
    let program = || {
        let mut command = Command::new(home.join("bin/bonecrown"));
        command.current_dir(home).stdout(Stdio::piped());
        command
    };
    let said = String::from_utf8(program().arg("--version").output()?.stdout)?;
    ensure!(said.trim() == format!("bonecrown {version}"), "`--version` said {said:?}");

    let mut game = program().args("play --no-open --port 0 --data-dir saves".split(' ')).spawn()?;
    let played = play(&mut game);
    game.kill()?;
    game.wait()?;
    played?;
    eprintln!("The installed program serves its page and plays.");
    Ok(())
}

fn play(game: &mut Child) -> anyhow::Result<()> {
    let mut line = String::new();
    BufReader::new(game.stdout.as_mut().context("no stdout")?).read_line(&mut line)?;
    let (_, address) = line.split_once("http://").context("the game gave no address")?;
    let address = address.trim_end().trim_end_matches('/');

    let page = ask(address, "GET /", "")?;
    let files: Vec<_> = page.split('"').filter_map(|part| part.strip_prefix("./")).collect();
    ensure!(files.iter().any(|file| file.ends_with(".js")), "the page has no script:\n{page}");
    for file in files.into_iter().chain(["licences/icons.txt"]) {
        ensure!(!ask(address, &format!("GET /{file}"), "")?.is_empty(), "{file} is empty");
    }

    let reply = ask(address, "POST /api", r#"{"type":"new_run","archetype":"wanderer"}"#)?;
    let screen = &serde_json::from_str::<Value>(&reply)?["view"]["screen"];
    ensure!(screen == "map", "no run began: {reply}");
    Ok(())
}

/// The body of an answer that must be a success. HTTP/1.0 ends it by closing the connection.
fn ask(address: &str, line: &str, body: &str) -> anyhow::Result<String> {
    let mut stream = TcpStream::connect(address)?;
    let length = body.len();
    write!(stream, "{line} HTTP/1.0\r\nHost: {address}\r\nContent-Length: {length}\r\n\r\n{body}")?;
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer)?;
    let answer = String::from_utf8_lossy(&answer);
    let (head, body) = answer.split_once("\r\n\r\n").context("the answer is not HTTP")?;
    ensure!(head.split(' ').nth(1) == Some("200"), "`{line}` was answered with {head}");
    Ok(body.into())
}
