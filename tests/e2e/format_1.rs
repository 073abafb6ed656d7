//! A store and an export written in format 1. They are never written again: every later version must open them.
//!
//! On the server `club`, every game is in progress, with bets, a finished game of chess and one of écarté, and
//! rulings. One more table was opened through Discord.

use std::fs;
use std::path::Path;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::json;

use crate::newcomer::move_by_lot;
use crate::storage::{export, imported};
use crate::support::Chat;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");
const EXPORT: &str = include_str!("../fixtures/format-1/export.jsonl");
const MOST_MOVES: usize = 600;

fn opened() -> Chat {
    let (chat, fixture) = (Chat::seeded(1), Path::new(FIXTURE));
    fs::create_dir(chat.folder().join("store")).unwrap();
    fs::copy(fixture.join("format"), chat.folder().join("format")).unwrap();
    for file in fixture.join("store").read_dir().unwrap().map(Result::unwrap) {
        fs::copy(file.path(), chat.folder().join("store").join(file.file_name())).unwrap();
    }
    chat
}

fn at_the_club(mut chat: Chat) -> Chat {
    chat.context = json!({ "lang": "en", "server": "club", "channel": "bar", "at": "2026-12-25T08:00:00Z" });
    chat
}

fn enter(chat: &mut Chat, channel: &str) {
    chat.context["channel"] = channel.into();
}

fn play_to_the_end(chat: &mut Chat) {
    let (mut whim, mut last) = (StdRng::seed_from_u64(1), chat.ok("cy", "/table show"));
    for _ in 0..MOST_MOVES {
        let hand = chat.ok(last.to_act(), "/hand");
        last = chat.ok(last.to_act(), &move_by_lot(&hand, &mut whim));
        if last["table"]["status"] == "over" {
            return;
        }
    }
    panic!("the game does not end: {}", last.text());
}

#[test]
fn every_record_is_there_in_the_store_and_in_its_export() {
    assert!(export(&mut opened()) == EXPORT, "the store has changed its meaning");
    assert!(export(&mut imported(EXPORT)) == EXPORT, "the export has changed its meaning");
}

#[test]
fn the_tables_stand_as_they_were_left() {
    let mut chat = at_the_club(opened());
    for (channel, field, value) in [
        ("chess", "fen", json!("rnbqkb1r/pppp1ppp/5n2/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 3")),
        ("fide", "fen", json!("r1bqkbnr/pppp1ppp/1n6/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3")),
        ("odds", "fen", json!("1nbqkbnr/rpppp1pp/8/pN6/4P3/5N2/PPPP1PPP/R1BQKB1R b KQk - 3 3")),
        ("ecarte", "scores", json!({ "ana": 0, "bob": 1 })),
        ("hoc", "scores", json!({ "ana": -87, "bob": -45, "house-1": 73 })),
        ("hoca", "scores", json!({ "ana": 96, "bob": 126, "house-1": 978 })),
        ("hombre", "scores", json!({ "zoé": -12, "bob": -21, "house-1": -3 })),
        ("waiting", "players", json!(["cy", "bob"])),
    ] {
        enter(&mut chat, channel);
        assert_eq!(chat.ok("cy", "/table show")["table"][field], value, "{channel}");
    }
    enter(&mut chat, "chess");
    assert!(chat.ok("cy", "/table record number:1").text().contains("1. f3 e5 2. g4 Qh4#"));
}

#[test]
fn the_games_go_on_and_their_bets_are_paid() {
    let mut chat = at_the_club(opened());
    enter(&mut chat, "fide");
    assert_eq!(chat.ok("ana", "/claim")["ruling"]["articles"][0]["id"], "fide.7.5.1");
    enter(&mut chat, "waiting");
    chat.ok("bob", "/table join");

    enter(&mut chat, "chess");
    assert!(chat.ok("cy", "/bet list").text().contains("85 jetons free, 25 staked"));
    chat.ok("bob", "/play Nc3");
    chat.ok("bob", "/play resign");
    assert!(chat.ok("cy", "/bet list").text().contains("95 jetons free, 20 staked"));

    for channel in ["waiting", "hoc", "hoca", "hombre", "ecarte"] {
        enter(&mut chat, channel);
        play_to_the_end(&mut chat);
    }
    let ana_won = chat.ok("cy", "/table show")["table"]["winners"][0] == "ana";
    for (backer, free) in if ana_won { [("zoé", 105), ("cy", 95)] } else { [("zoé", 65), ("cy", 135)] } {
        assert!(chat.ok(backer, "/bet list").text().contains(&format!("{free} jetons free, 0 staked")));
    }
}

#[test]
fn the_log_is_read_searched_and_added_to() {
    let mut chat = at_the_club(opened());
    assert_eq!(
        chat.ok("cy", "/rulings search chandelier").choices(),
        [("No. 47", "/rulings show number:47")]
    );
    let appealed = chat.ok("cy", "/rulings show 47");
    assert_eq!(appealed["ruling"]["outcome"], "may-restart");
    assert!(appealed.text().contains("we agreed otherwise") && appealed.text().contains("the ruling stands"));

    let agreed = chat.ok("bob", "/answer fact:claimant_moves value:confirm");
    assert_eq!(
        (&agreed["ruling"]["outcome"], &agreed["ruling"]["number"]),
        (&json!("may-restart"), &json!(51))
    );
}
