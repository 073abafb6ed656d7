//! Each kind of input at a size and at ten times that size, up to its limit. Time and memory must grow in step.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value as Json, json};

use crate::ask::examples;
use crate::figure::{Report, Times};
use crate::games::{pgn, random_moves};
use crate::program::{Running, arbitre};

/// Ten times, and half as much again for the machine's noise.
const IN_STEP: f64 = 15.0;
const REPEATS: usize = 21;

struct Cost {
    time: Duration,
    megabytes: f64,
}

type Measure = fn(usize) -> Result<Cost>;

/// Each with its larger size.
const INPUTS: [(&str, usize, Measure); 12] = [
    ("characters of a question", 4_000, |size| question(&examples().collect::<Vec<_>>().join(" "), size)),
    ("characters of one word", 4_000, |size| question("\u{fdfa}", size)),
    ("characters of one phrase, repeated", 4_000, |size| question("touched 3 moves in ", size)),
    ("characters of a command line", 6_000, command_line),
    ("bytes of a request's body", 128_000, request_body),
    ("plies of a PGN game", 20_000, |size| review(&"Nf3 Nf6 Ng1 Ng8 ".repeat(size / 4))),
    ("findings in a PGN game", 20_000, |size| review(&"-- ".repeat(size))),
    ("nested variations", 1_000, nested_variations),
    ("bytes of a PGN comment", 8_000_000, |size| review(&format!("e4 {{{}}}", "a".repeat(size)))),
    ("plies of a hosted game", 800, hosted_game),
    ("tables on a server", 20_000, tables),
    ("records of an import", 200_000, import),
];

pub(crate) fn run(report: &mut Report) -> Result<()> {
    for (input, size, measure) in INPUTS {
        let (small, large) = (measure(size / 10)?, measure(size)?);
        let (time, memory) = (large.time.div_duration_f64(small.time), large.megabytes / small.megabytes);
        let figure = format!(
            "{} to {size} {input}: {:.1?} to {:.1?} ({time:.1}×), {:.0} to {:.0} MB",
            size / 10,
            small.time,
            large.time,
            small.megabytes,
            large.megabytes
        );
        report.hold(figure, &format!("{IN_STEP}×"), time.max(memory) <= IN_STEP);
    }
    Ok(())
}

fn cost(
    program: &mut Running,
    repeats: usize,
    mut work: impl FnMut(&mut Running) -> Result<()>,
) -> Result<Cost> {
    let mut times = Times::default();
    (0..repeats).try_for_each(|_| times.take(|| work(program)))?;
    Ok(Cost { time: times.median(), megabytes: program.peak_megabytes()? })
}

fn question(words: &str, size: usize) -> Result<Cost> {
    let line = json!({ "question": words.chars().cycle().take(size).collect::<String>() }).to_string();
    cost(&mut Running::start(arbitre()?.args(["ask", "--batch"]))?, REPEATS, |batch| {
        ensure!(batch.answer(&line)?.contains("status"), "the question was refused");
        Ok(())
    })
}

fn command_line(size: usize) -> Result<Cost> {
    let (folder, line) = (tempfile::tempdir()?, format!("/table new {}", "odds: a ".repeat(size / 8 - 2)));
    cost(&mut Running::chat(folder.path())?, REPEATS, |chat| chat.try_to_say(0, "ana", &line).map(drop))
}

fn request_body(size: usize) -> Result<Cost> {
    let folder = tempfile::tempdir()?;
    let mut site = Running::serve(folder.path())?;
    let started: Json = serde_json::from_str(&site.next_line()?)?;
    let address =
        started["listening"].as_str().and_then(|url| url.strip_prefix("http://")).context("no address")?;
    let body = json!({ "question": "may I castle?", "other": vec![0; size / 2] }).to_string();
    let head = format!(
        "POST /api/ask HTTP/1.1\r\nHost: club\r\nConnection: close\r\nContent-Length: {}",
        body.len()
    );
    cost(&mut site, REPEATS, |_| {
        let (mut connection, mut answer) = (TcpStream::connect(address)?, String::new());
        connection.write_all(format!("{head}\r\n\r\n{body}").as_bytes())?;
        connection.read_to_string(&mut answer)?;
        ensure!(answer.starts_with("HTTP/1.1 200"), "{answer}");
        Ok(())
    })
}

fn review(moves: &str) -> Result<Cost> {
    let game = format!("{}1. {moves} *", pgn(1, &[]).trim_end().trim_end_matches('*'));
    cost(&mut Running::start(arbitre()?.args(["review", "-", "--code=fide"]))?, REPEATS, |review| {
        ensure!(!review.answer(&game)?.contains("\"error\""), "the game was refused");
        Ok(())
    })
}

/// Many times over, since one nest is read in less time than a pipe takes to answer.
fn nested_variations(depth: usize) -> Result<Cost> {
    review(&format!("e4 {}", ("(d4 ".repeat(depth) + &")".repeat(depth)).repeat(100)))
}

fn hosted_game(plies: usize) -> Result<Cost> {
    let folder = tempfile::tempdir()?;
    let (moves, mut channels) = (random_moves(plies, 20, &mut StdRng::seed_from_u64(1)), 0..);
    cost(&mut Running::chat(folder.path())?, 5, |chat| {
        let channel = channels.next().unwrap_or_default();
        chat.say(channel, "ana", "/table new chess")?;
        let started: Json = serde_json::from_str(&chat.say(channel, "bob", "/table join")?)?;
        let players = if started["table"]["to_act"][0] == "ana" { ["ana", "bob"] } else { ["bob", "ana"] };
        let mut turns = players.into_iter().cycle().zip(&moves);
        turns.try_for_each(|(player, played)| chat.say(channel, player, &format!("/play {played}")).map(drop))
    })
}

fn tables(count: usize) -> Result<Cost> {
    let folder = tempfile::tempdir()?;
    let mut chat = Running::chat(folder.path())?;
    chat.say(0, "ana", "/rules browse")?;
    cost(&mut chat, 1, |chat| {
        (0..count as u64).try_for_each(|channel| chat.say(channel, "ana", "/table new hoc").map(drop))?;
        chat.say(0, "ana", "/table list").map(drop)
    })
}

fn import(records: usize) -> Result<Cost> {
    let folder = tempfile::tempdir()?;
    let purse =
        |user| json!({ "key": ["purse", "1", user], "value": { "owner": user, "free": 100, "staked": {} } });
    let lines = (0..records).map(|user| purse(user.to_string()).to_string());
    let export = lines.fold(json!({ "arbitre_format": 1 }).to_string(), |export, line| export + "\n" + &line);
    let mut import = Running::start(arbitre()?.args(["import", "-", "--data"]).arg(folder.path()))?;
    let mut times = Times::default();
    // Its memory can be read only before it ends.
    let megabytes = times.take(|| {
        import.send(&format!("{export}\n{}", json!({ "records": records })))?;
        let peak = import.peak_megabytes()?;
        import.close_input();
        import.next_line().map(|_| peak)
    })?;
    Ok(Cost { time: times.median(), megabytes })
}
