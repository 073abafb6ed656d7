//! A person who opens a table against the house, and from then on only presses what is offered.

use std::fmt::Write;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{Chat, Reply};

const NAME: &str = "ana";
const SEED: u64 = 1833;

/// Choices that would end a game of chess without playing it.
const SHORT_CUTS: [&str; 4] = ["/play resign", "/play abandonner", "/play draw", "/play nulle"];

pub(crate) struct Newcomer {
    chat: Chat,
    whim: StdRng,
    last: Reply,
    /// All that was sent and shown, as text.
    pub(crate) transcript: String,
}

impl Newcomer {
    pub(crate) fn at(table: &str, lang: &str) -> Newcomer {
        let mut chat = Chat::seeded(SEED);
        chat.context = json!({ "lang": lang, "at": "2026-01-01T20:00:00Z" });
        let whim = StdRng::seed_from_u64(SEED);
        let mut newcomer = Newcomer { chat, whim, last: Reply(Value::Null), transcript: String::new() };
        newcomer.send(&format!("/table new {table}"));
        while newcomer.table()["status"] == "open" {
            newcomer.press("/table house");
        }
        newcomer
    }

    pub(crate) fn table(&self) -> &Value {
        &self.last["table"]
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.table()["status"] == "playing"
    }

    /// Makes one move by lot, looking at the hand first if the last reply offers none.
    pub(crate) fn play(&mut self) {
        let to_act = self.table()["to_act"].as_array().unwrap();
        assert!(to_act.contains(&json!(NAME)), "the house has yet to move:\n{}", self.last.text());
        if moves(&self.last).is_empty() {
            self.press("/hand");
        }
        let chosen = move_by_lot(&self.last, &mut self.whim);
        self.send(&chosen);
    }

    /// Kills the program, which must come back with the same table and the same moves open.
    pub(crate) fn suffer_a_restart(&mut self) {
        self.send("/hand");
        let before = (self.table().clone(), moves(&self.last));
        self.chat.kill();
        self.send("/hand");
        assert_eq!((self.table().clone(), moves(&self.last)), before);
    }

    fn press(&mut self, text: &str) {
        let choices = self.last.choices();
        assert!(choices.iter().any(|(_, offered)| *offered == text), "no {text} in {choices:?}");
        self.send(text);
    }

    fn send(&mut self, text: &str) {
        self.last = self.chat.ok(NAME, text);
        writeln!(self.transcript, "> {text}").unwrap();
        self.last.messages().for_each(|message| self.transcript.push_str(&shown(message)));
        self.transcript.push('\n');
    }
}

pub(crate) fn move_by_lot(reply: &Reply, whim: &mut StdRng) -> String {
    let mut moves = moves(reply);
    assert!(!moves.is_empty(), "nothing to press:\n{}", reply.text());
    moves.swap_remove(whim.random_range(0..moves.len()))
}

fn moves(reply: &Reply) -> Vec<String> {
    let is_chess = reply["table"]["game"] == "chess";
    let is_move = |text: &&str| text.starts_with("/play ") && !(is_chess && SHORT_CUTS.contains(text));
    let choices = reply.choices().into_iter().map(|(_, text)| text).filter(is_move).map(String::from);
    choices.chain(reply.messages().filter_map(|message| message.get("pick")).map(picked)).collect()
}

/// The last three items, or as near to three as the pick allows.
fn picked(pick: &Value) -> String {
    let count = 3.clamp(pick["min"].as_u64().unwrap(), pick["max"].as_u64().unwrap());
    let items = pick["from"].as_array().unwrap().iter().rev().take(count as usize);
    let words: Vec<&str> = [&pick["text"]].into_iter().chain(items).map(string).collect();
    words.join(" ")
}

/// The channel's lines begin with `|`, and private ones with `:`.
fn shown(message: &Value) -> String {
    let mut lines: Vec<String> = string(&message["text"]).lines().map(String::from).collect();
    let choices = message["choices"].as_array().into_iter().flatten();
    let labels: Vec<String> = choices.map(|choice| format!("[{}]", string(&choice["label"]))).collect();
    lines.extend((!labels.is_empty()).then(|| labels.join(" ")));
    if let Some(pick) = message.get("pick") {
        let items: Vec<&str> = pick["from"].as_array().unwrap().iter().map(string).collect();
        lines.push(format!(
            "[{} ({}-{}): {}]",
            string(&pick["label"]),
            pick["min"],
            pick["max"],
            items.join(" ")
        ));
    }
    let margin = if message["to"] == "channel" { '|' } else { ':' };
    lines.iter().map(|line| format!("{margin} {line}").trim_end().to_owned() + "\n").collect()
}

fn string(value: &Value) -> &str {
    value.as_str().unwrap()
}
