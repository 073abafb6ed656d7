//! PGN as it is found in the wild, read, mended and reviewed.

use std::io::{self, Read};

use arbitre_rulebook::Lang;
use arbitre_rulebook::chess::Law;
use serde_json::Value as Json;

use super::Target;
use crate::terminal::review::{Report, review_all};

pub(super) const TARGET: Target = Target { name: "pgn", check, seeds };

/// A pipe that gives a few bytes at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(7).read(buffer)
    }
}

fn check(input: &[u8]) {
    let whole = review(input, true);
    for line in whole.lines() {
        let game: Json = serde_json::from_str(line).unwrap();
        let is_explained = game["error"].is_string() || !game["findings"].as_array().unwrap().is_empty();
        assert!(game["legal"] == true || is_explained, "{line}");
    }
    // Whether a file is text is judged on the control characters of its first read.
    if !input.iter().any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()) {
        assert_eq!(review(Trickle(input), true), whole);
    }
    let for_people = review(input, false);
    assert!(!for_people.contains(|sign: char| sign.is_control() && sign != '\n'), "{for_people:?}");
}

fn review(source: impl Read, json: bool) -> String {
    let mut printed = Vec::new();
    let outcome =
        review_all(source, "-", None, Report::new(&mut printed, Law::Old, Lang::Fr, json), io::sink());
    assert!(outcome.is_err() || !printed.is_empty() || json);
    // On a terminal, an article's id is in colour.
    let printed = String::from_utf8(printed).unwrap();
    if console::Term::stdout().is_term() { console::strip_ansi_codes(&printed).into_owned() } else { printed }
}

fn seeds() -> Vec<String> {
    let seeds = [
        "[Event \"a\"]\n[White \"André\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4?? {ouch} (2. e4 $1) Qh4# 0-1\n\n1. d4 *",
        "[Code \"fide\"]\n[Termination \"time forfeit\"]\n1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. -- e5 1-0",
        "[FEN \"4k3/P7/8/8/8/8/8/4K2R w K - 98 80\"]\n80. O-O Kd7 81. a8(Q) Ke6 82. Qc6ch ½–½",
        "\u{feff}% note\r\n1.e4 d5 2.ed Dxd5 3.Cc3 Da5 ; mieux\r\n4.♘f3 Fg4 5.Re2 Castles 6.h3 1/2-1/2",
        "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1\"]\n1. d2d4 d7d5 2. e1c1 *",
        "[Variant \"Crazyhouse\"]\n1. e4 N@f6 *\nSome words.\n[Event \"b\"] 1. e4 Z0 2. d4 {never closed",
    ];
    seeds.map(str::to_owned).into()
}
