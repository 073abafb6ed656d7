//! What players type.

use crate::Lang::{self, En, Fr};
use crate::chess::{Chess, Reason};
use crate::game::Game;

#[track_caller]
fn all_mean(plain: &str, spellings: &[&str]) {
    for (words, lang) in spellings.iter().flat_map(|words| [(words, En), (words, Fr)]) {
        let action = Chess::parse(words, lang).unwrap_or_else(|refusal| panic!("{words}: {refusal:?}"));
        assert_eq!(action.spell(En), plain, "{words}");
        assert!(
            Lang::ALL.iter().all(|lang| Chess::parse(&action.spell(*lang), *lang) == Ok(action)),
            "{words}"
        );
    }
}

#[test]
fn a_move_may_be_said_in_words() {
    all_mean("Bb5+", &["Bb5 check", "Fb5 échec", "Fb5, ÉCHEC au roi !", "bishop to b5, check"]);
    all_mean(
        "Qxf7#",
        &["Qxf7 mate", "Dxf7 échec et mat", "la dame prend f7 mat", "queen takes f7 checkmate"],
    );
    all_mean("Kd1", &["king d1", "roi en d1"]);
    all_mean("e2-e4", &["e2 to e4", "de e2 à e4", "E2, E4"]);
    all_mean("exd6", &["exd6 en passant", "exd6 e.p."]);
    all_mean("e8=Q", &["e8 queen", "e8 dame"]);
    all_mean("O-O", &["petit roque", "castle kingside", "castle king side", "short castle"]);
    all_mean("O-O-O+", &["grand roque, échec", "castle long check"]);
}

#[test]
fn every_action_is_understood_in_both_languages() {
    all_mean("touch g1", &["Touch G1", "toucher g1", "je touche le cavalier g1", "touch Ng1"]);
    all_mean("adjust g1", &["j'adoube g1", "J’ADOUBE g1", "jadoube g1", "I adjust g1."]);
    all_mean("instead Nc3", &["plutôt Cc3", "plutot cc3", "Instead, Nc3"]);
    all_mean("draw", &["Draw?", "nulle", "remise", "offer a draw", "je propose la nulle"]);
    all_mean("accept", &["accept the draw", "j'accepte"]);
    all_mean("decline", &["refuser", "decline draw", "je refuse la nulle"]);
    all_mean("claim draw", &["claim a draw", "réclamer nulle", "RECLAMER LA NULLE"]);
    all_mean("claim draw Nf3", &["réclamer nulle Cf3", "claim draw with Nf3"]);
    all_mean("count", &["compter"]);
    all_mean("colours", &["colors", "couleurs"]);
    all_mean("allow", &["laisser", "laisser passer"]);
    all_mean("resign", &["I resign", "abandonner", "j'abandonne"]);
    for (en, fr) in [
        ("capture", "prise"),
        ("king", "roi"),
        ("rook", "tour"),
        ("piece", "pièce"),
        ("leave", "laisser"),
        ("replay", "rejouer"),
        ("retract", "retirer"),
        ("d2", "D2"),
    ] {
        all_mean(&format!("choose {en}"), &[&format!("choisir {fr}")]);
    }
}

#[test]
fn what_cannot_be_read_is_refused() {
    let reason = |words: &str| Chess::parse(words, En).unwrap_err().reason;
    for words in ["", "hello", "e4 e5 Nf3", "check", "instead", "do not resign", "resign draw", "no draw"] {
        assert_eq!(reason(words), Reason::Unreadable(words.into()));
    }
    assert_eq!(reason("j'adoube"), Reason::NeedsSquare);
    assert_eq!(reason("touch e2e4"), Reason::NeedsSquare);
    assert_eq!(reason("choose wisely"), Reason::NeedsRemedy);
    assert!(matches!(reason(&"é".repeat(1 << 20)), Reason::Unreadable(quoted) if quoted.len() <= 400));
}

#[test]
fn the_a_file_is_not_an_article() {
    let spelt = |words, lang| Chess::parse(words, lang).unwrap().spell(En);
    assert_eq!(spelt("rook a to f1", En), "Raf1");
    assert_eq!(spelt("a rook to f1", En), "Rf1");
    assert_eq!(spelt("tour a f1", Fr), "Rf1");
}
