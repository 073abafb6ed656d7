//! The rulebook, from the command line and from chat.

use serde_json::{Value, json};

use crate::support::{Chat, run, text};

fn json(arguments: &[&str]) -> Value {
    let output = run(&[arguments, &["--json"]].concat(), "");
    assert!(output.status.success(), "{}", text(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn rule_applies_one_table() {
    let ruled = json(&["rule", "hoca.payout", "--fact", "number_came_out=OUI", "--fact", "stake=5"]);
    assert_eq!((&ruled["outcome"], &ruled["amount"]), (&json!("bank-pays"), &json!(140)));
    assert_eq!(ruled["facts"], json!({ "number_came_out": true, "stake": 5 }));
    assert_eq!(json(&["rule", "labourdonnais.1"])["missing"], json!(["claimant_moves"]));
    assert_eq!(json(&["rule", "chess.knight"])["status"], "articles");
}

#[test]
fn the_exit_status_tells_a_refusal_from_wrong_usage() {
    for (arguments, status, cause) in [
        (&["rule", "chess.dragon"][..], 1, "no article “chess.dragon”"),
        (&["rule", "labourdonnais.1", "--fact", "moves=2"], 1, "claimant_moves"),
        (&["rule", "labourdonnais.1", "--fact", "claimant_moves=-1"], 1, "whole number"),
        (&["ask", " "], 1, "empty"),
        (&["rule", "labourdonnais.1", "--fact", "2"], 2, "NAME=VALUE"),
        (&["--seed", "1", "chat"], 2, "put it after"),
        (&["search", "flush", "--game", "poker", "--lang", "fr"], 2, "Indiquez chess"),
        (&["serach", "--lang", "fr"], 2, "Vouliez-vous dire serve ou search"),
        (&["rule", "--lang", "fr"], 2, "Il manque <ID>."),
        (&["chat", "--seed", "x", "--lang", "fr"], 2, "un nombre entier"),
        (&["chat", "--sed", "1"], 2, "Did you mean --seed?"),
        (&["ask", "why", "--batch"], 2, "does not go with"),
        (&["completions", "dos"], 2, "The values are bash"),
    ] {
        let output = run(arguments, "");
        assert_eq!(output.status.code(), Some(status), "{arguments:?}");
        assert!(text(&output.stderr).contains(cause), "{arguments:?}: {}", text(&output.stderr));
    }
}

#[test]
fn help_is_in_the_language_asked_for() {
    for arguments in [&["--lang", "fr", "--help"][..], &["rule", "-h", "--lang=fr"]] {
        let output = run(arguments, "");
        assert!(
            ["Utilisation :", "Afficher cette aide"].iter().all(|words| text(&output.stdout).contains(words))
        );
    }
    assert!(text(&run(&["--version"], "").stdout).contains(env!("CARGO_PKG_VERSION")));
}

#[test]
fn every_article_is_in_both_languages() {
    let articles = json(&["articles"]);
    let in_both = |text: &Value| text["fr"].is_string() && text["en"].is_string();
    assert!(
        articles
            .as_array()
            .unwrap()
            .iter()
            .all(|article| in_both(&article["title"]) && in_both(&article["text"]))
    );
    assert_eq!(json(&["articles", "FIDE.a.1"])[0]["id"], "fide.A.1");
}

#[test]
fn a_batch_answers_line_for_line() {
    let input = "\u{feff}{\"question\":\"the board is turned the wrong way\",\"code\":\"FIDE\",\"game\":null}\r\nnonsense\r\n\r\n{\"question\":\"poker flush\"}";
    let output = run(&["ask", "--batch"], input);
    let lines: Vec<Value> =
        text(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((lines.len(), output.status.code()), (3, Some(1)));
    assert_eq!(
        (&lines[0]["articles"][0]["id"], &lines[2]["status"]),
        (&json!("fide.7.2.2"), &json!("no-match"))
    );
    assert!(lines[1]["error"].is_string());
}

#[test]
fn a_position_supplies_what_it_can_show() {
    let short = json(&["ask", "is this a draw yet?", "--fen", "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"]);
    assert_eq!(short["outcome"], "draw");
    let ruling = json(&["ask", "is this stalemate?", "--fen", "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"]);
    assert_eq!((&ruling["outcome"], &ruling["origins"]["in_check"]), (&json!("draw"), &json!("position")));
}

#[test]
fn the_rulebook_is_read_by_pressing_choices() {
    let mut chat = Chat::seeded(1);
    let found = chat.ok("ana", "/rules search query:piece touchee");
    assert_eq!(found.choices(), chat.ok("ana", "/rules search PIÈCE TOUCHÉE").choices());
    let shown = chat.ok("ana", "/rules show article 8");
    assert!(shown.text().starts_with("labourdonnais.8"));
    assert!(chat.ok("ana", shown.choice("Compare the codes")).text().contains("fide.4.3"));
    assert!(chat.ok("ana", "/rules term La Spadile").text().contains("ace of spades"));

    let mut listed = 0;
    for (_, shelf) in chat.ok("ana", "/rules browse").choices() {
        let mut next = Some(shelf.to_owned());
        while let Some(page) = next.map(|command| chat.ok("ana", &command)) {
            listed += page.choices().iter().filter(|(_, text)| text.starts_with("/rules show")).count();
            next = page
                .choices()
                .iter()
                .find(|(label, _)| *label == "Next page")
                .map(|(_, text)| text.to_string());
        }
    }
    assert_eq!(listed, json(&["articles"]).as_array().unwrap().len());
}

#[test]
fn each_game_is_learnt_on_one_screen_and_then_practised() {
    let mut chat = Chat::seeded(1);
    for game in ["chess", "écarté", "hoc", "hoca", "hombre"] {
        chat.context["channel"] = game.into();
        let primer = chat.ok("ana", &format!("/rules learn {game}"));
        assert!(primer.text().chars().count() <= 1600, "{game}");
        assert_eq!(chat.ok("ana", primer.choice("Practise against the house")).to_act(), "ana", "{game}");
    }
}

#[test]
fn two_can_play_at_one_keyboard_by_numbers() {
    let folder = tempfile::tempdir().unwrap();
    let typed = "/as ana\n/table new hoca players:2\n/as bob\n1\n/play stake 5 on 17\n99\n/quit\n/help\n";
    let output = run(&["--data", folder.path().to_str().unwrap()], typed);
    let screen = text(&output.stdout);
    assert!(
        ["[5] /help", "bob takes a seat.", "Only for bob:", "No choice on the screen"]
            .iter()
            .all(|line| screen.contains(line)),
        "{screen}"
    );
    assert!(!screen.contains('\x1b') && !screen.contains("/forget-me"));
}

#[test]
fn only_a_citation_opens_an_article() {
    let mut chat = crate::support::Chat::seeded(1);
    for (cited, id) in [("art. VIII", "labourdonnais.8"), ("loi 4.3", "fide.4.3"), ("FIDE 9.2", "fide.9.2")] {
        assert!(chat.ok("ana", &format!("/rules show {cited}")).text().starts_with(id), "{cited}");
    }
    for words in ["article 99", "art of war"] {
        chat.refused("ana", &format!("/rules show {words}"), words);
    }
}
