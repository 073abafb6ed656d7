//! People walk away, and the bot goes down.

use serde_json::json;

use crate::cards::play_a_card;
use crate::support::Chat;
use crate::tables::{other, play};

fn at(chat: &mut Chat, day: u8, time: &str) {
    chat.context["at"] = format!("2026-03-{day:02}T{time}Z").into();
}

/// A game that has waited past the limit, and the player whom it waits for.
fn overdue(game: &str) -> (Chat, String) {
    let mut chat = Chat::seeded(1);
    at(&mut chat, 1, "20:00:00");
    let slow = chat.start(game).to_act().to_owned();
    at(&mut chat, 1, "20:31:00");
    assert!(
        chat.refused(other(&slow), "/table forfeit", "limit of 60 min")
            .text_to("channel")
            .contains(&format!("waiting for {slow}"))
    );
    at(&mut chat, 1, "21:00:00");
    assert_eq!(chat.ok("cy", "/table show").choice("End the game"), "/table forfeit");
    (chat, slow)
}

#[test]
fn the_others_may_end_the_game_against_an_absent_player() {
    let (mut chat, slow) = overdue("chess");
    chat.refused("cy", "/table forfeit", "players who are waiting");
    chat.refused(&slow, "/table forfeit", "waiting for you");
    assert_eq!(chat.ok(other(&slow), "/table forfeit")["table"]["winners"], json!([other(&slow)]));
}

#[test]
fn with_every_player_away_nobody_loses_and_the_bets_go_back() {
    let mut chat = Chat::seeded(3);
    at(&mut chat, 1, "20:00:00");
    let mut reply = chat.start("ecarte manner:cafe");
    chat.ok("cy", "/bet offer 10 on @ana");
    chat.ok("di", "/bet take 1");
    for _ in 0..10 {
        reply = play_a_card(&mut chat, &reply);
    }
    assert_eq!(reply["table"]["to_act"], json!(["ana", "bob"]));
    at(&mut chat, 1, "21:00:00");
    let ended = chat.ok("cy", "/table forfeit");
    assert_eq!((&ended["table"]["winners"], &ended["table"]["reason"]), (&json!([]), &json!("closed")));
    for backer in ["cy", "di"] {
        assert!(chat.ok(backer, "/bet list").text().contains("100 jetons free, 0 staked"));
    }
}

#[test]
fn the_house_may_take_over_and_the_absent_player_no_longer_sees_that_hand() {
    let (mut chat, slow) = overdue("ecarte");
    assert_eq!(chat.ok(other(&slow), "/table house").to_act(), other(&slow));
    chat.refused(&slow, "/hand", "no seat");
}

#[test]
fn a_player_who_comes_back_is_no_longer_overdue() {
    let (mut chat, slow) = overdue("chess");
    play(&mut chat, "e4 e5");
    chat.refused(other(&slow), "/table forfeit", "limit of 60 min");
}

#[test]
fn no_channel_stays_blocked_and_no_stake_locked() {
    let (mut chat, _) = overdue("chess");
    chat.ok("cy", "/bet offer 10 on @ana");
    at(&mut chat, 9, "00:00:00");
    let purse = chat.ok("cy", "/bet list");
    assert_eq!(purse["table"]["status"], "over");
    assert!(purse.text_to("cy").contains("100 jetons free, 0 staked"));

    chat.ok("ana", "/table new hombre");
    at(&mut chat, 9, "01:00:00");
    assert_eq!(chat.ok("cy", "/table show")["table"]["reason"], "expired");
}

#[test]
fn a_clock_runs_only_while_the_bot_is_up() {
    let mut chat = Chat::seeded(2);
    at(&mut chat, 1, "20:00:00");
    chat.start("chess code:fide clock:5+0");
    let white = play(&mut chat, "e4 e5").to_act().to_owned();
    at(&mut chat, 1, "20:03:00");
    chat.ok("cy", "/help");
    chat.kill();

    at(&mut chat, 2, "08:00:00");
    chat.ok("cy", "/help");
    at(&mut chat, 2, "08:01:59");
    assert_eq!(chat.ok("cy", "/table show")["table"]["status"], "playing");
    at(&mut chat, 2, "08:02:01");
    let late = chat.refused(&white, "/play Nf3", "over");
    assert_eq!(
        (&late["table"]["winners"], &late["ruling"]["articles"][0]["id"]),
        (&json!([other(&white)]), &json!("fide.6.9"))
    );
}

#[test]
fn a_shorter_limit_applies_to_the_games_under_way() {
    let mut chat = Chat::seeded(3);
    at(&mut chat, 1, "20:00:00");
    let slow = chat.start("chess").to_act().to_owned();
    chat.context["moderator"] = true.into();
    chat.context["channel"] = "office".into();
    chat.ok("di", "/settings limit:5");
    chat.context = json!({ "lang": "en", "at": "2026-03-01T20:05:00Z" });
    chat.ok(other(&slow), "/table forfeit");
}
