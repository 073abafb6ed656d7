//! Input past a stated limit is refused with that limit, by a program that has less memory than the input is long.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::text;

const CAP_IN_KIB: u64 = 256 << 10;
const FLOOD: u64 = (CAP_IN_KIB << 10) + (8 << 20);

fn capped(arguments: &[&str]) -> (Child, TempDir) {
    let (mut shell, folder) = (Command::new("sh"), tempfile::tempdir().unwrap());
    shell.args(["-c", &format!(r#"ulimit -d {CAP_IN_KIB}; exec "$0" "$@""#), env!("CARGO_BIN_EXE_arbitre")]);
    shell.args(arguments).args(["--json", "--lang", "en", "--data"]).arg(folder.path());
    // Each thread's stack counts against the cap, however many cores the machine has.
    shell.env_clear().env("TOKIO_WORKER_THREADS", "2");
    (shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap(), folder)
}

/// The lines printed, errors last, for `before`, a flood of one letter, and `after`.
fn flooded(arguments: &[&str], before: &str, after: &str) -> Vec<String> {
    let (mut child, _folder) = capped(arguments);
    let (mut stdin, before, after) = (child.stdin.take().unwrap(), before.to_owned(), after.to_owned());
    std::thread::spawn(move || {
        let mut input = before.as_bytes().chain(io::repeat(b'x').take(FLOOD)).chain(after.as_bytes());
        // The command may rightly end without reading it all.
        drop(io::copy(&mut input, &mut stdin));
    });
    let output = child.wait_with_output().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{}: {}", output.status, text(&output.stderr));
    text(&output.stdout).lines().chain(text(&output.stderr).lines()).map(str::to_owned).collect()
}

#[track_caller]
fn assert_says(lines: &[String], expected: &[&str]) {
    assert_eq!(lines.len(), expected.len(), "{lines:#?}");
    for (line, words) in lines.iter().zip(expected) {
        assert!(line.contains(words), "no “{words}” in {line}");
    }
}

#[test]
fn a_command_or_a_question_costs_only_itself() {
    let request = |text: String| json!({ "user": "ana", "text": text }).to_string();
    let after =
        ["x".repeat(6001), format!("/ask {}", "x".repeat(4001)), "/table new hoc".to_owned()].map(request);
    let replies = flooded(&["chat"], "", &format!("\n{}", after.join("\n")));
    assert_says(&replies, &["131072", "6000", "4000", r#""ok":true"#]);

    let after =
        ["x".repeat(4001), "is stalemate a draw?".to_owned()].map(|words| json!({ "question": words }));
    let rulings = flooded(&["ask", "--batch"], "", &format!("\n{}\n{}", after[0], after[1]));
    assert_says(&rulings, &["131072", "4000", "stalemate"]);
}

#[test]
fn a_game_too_large_too_long_or_too_deep_costs_only_itself() {
    let games = ["(".repeat(1001), "Nf3 ".repeat(20_001), String::new()];
    let after: String = games.map(|moves| format!("\n\n[Event \"b\"]\n1. e4 {moves} *")).concat();
    let reviews = flooded(&["review", "-"], "1. e4 {", &format!("}} e5 *{after}"));
    assert_says(&reviews, &["8 M", "1000", "20000", r#""legal":true"#]);
}

#[test]
fn an_import_stops_at_a_line_too_long() {
    assert_says(&flooded(&["import", "-"], "{\"arbitre_format\":1}\n", ""), &["1048576"]);
}

#[test]
fn an_endless_request_body_is_cut_off() {
    let (mut site, _folder) = capped(&["serve", "--listen", "127.0.0.1:0"]);
    let started = BufReader::new(site.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = serde_json::from_str::<Value>(&started).unwrap()["listening"]
        .as_str()
        .unwrap()
        .replace("http://", "");
    let status_of = |head: &str, chunks: u64| {
        let mut connection = TcpStream::connect(&address).unwrap();
        write!(connection, "{head} HTTP/1.1\r\nHost: club\r\nTransfer-Encoding: chunked\r\n\r\n").unwrap();
        let (mut sender, chunk) =
            (connection.try_clone().unwrap(), format!("10000\r\n{}\r\n", "x".repeat(1 << 16)));
        std::thread::spawn(move || (0..chunks).try_for_each(|_| sender.write_all(chunk.as_bytes())));
        BufReader::new(connection).lines().next().and_then(Result::ok).unwrap_or_default()
    };
    let statuses = [status_of("POST /api/ask", FLOOD >> 16), status_of("GET /healthz", 0)];
    site.kill().unwrap();
    site.wait().unwrap();
    assert_says(&statuses, &["413", "200"]);
}
