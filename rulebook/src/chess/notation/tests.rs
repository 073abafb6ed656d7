use shakmaty::{CastlingMode, Chess, Position, Role, Square};

use super::*;
use crate::Lang::{self, En, Fr};
use crate::chess::castling::Obstacle;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// Both the b-pawn and the bishop can take on c4.
const TWO_TAKERS: &str = "4k3/8/8/8/2p5/1P6/8/4KB2 w - -";
const CASTLES: &str = "4k3/8/8/8/8/8/8/R3K2R w KQ -";

fn resolve(fen: &str, words: &str, lang: Lang) -> Resolved {
    Attempt::read(words, lang).expect(words).resolve(&read_fen(fen).unwrap())
}

#[track_caller]
fn means(fen: &str, lang: Lang, spellings: &[&str], uci: &str) {
    for words in spellings {
        match resolve(fen, words, lang) {
            Resolved::Legal(legal) => {
                assert_eq!(legal.to_uci(CastlingMode::Standard).to_string(), uci, "{words}")
            }
            other => panic!("{words} is {other:?}"),
        }
    }
}

#[track_caller]
fn flaw(fen: &str, words: &str) -> (Flaw, bool) {
    match resolve(fen, words, En) {
        Resolved::Illegal { flaw, meant } => (flaw, meant.is_some()),
        other => panic!("{words} is {other:?}"),
    }
}

#[test]
fn a_move_is_read_however_it_is_spelt() {
    for lang in [En, Fr] {
        let knight =
            ["Nf3", "nf3", "NF3", "Cf3", "cf3", "♘f3", "♞f3", "g1f3", "G1F3", "g1-f3", "g1 f3", "Ng1–f3"];
        means(START, lang, &knight, "g1f3");
        means(START, lang, &["Ngf3", "N1f3", "1. Nf3", "1.Nf3!?", " Nf3+ "], "g1f3");
        means(START, lang, &["b4", "B4", "b2b4", "B2B4", "B2b4", "Pb4"], "b2b4");
        means(START, lang, &["Nbc3", "b1c3", "Cc3", "cc3"], "b1c3");
        means(CASTLES, lang, &["O-O", "0-0", "o-o", "OO", "e1g1", "e1h1", "Ke1-g1", "5. 0-0"], "e1g1");
        means(CASTLES, lang, &["O-O-O", "0–0–0", "ooo", "e1c1"], "e1c1");
        let seventh = "8/4P3/8/8/8/8/k7/4K3 w - -";
        means(seventh, lang, &["e8=Q", "e8Q", "e8q", "e8=D", "e8(Q)", "e7e8q", "e8♕"], "e7e8q");
        means(seventh, lang, &["e8=R", "e8=T", "e7e8r"], "e7e8r");
        let passing = "4k3/8/8/3pP3/8/8/8/4K3 w - d6";
        means(passing, lang, &["exd6", "exd6 e.p.", "exd6ep", "ed6", "Exd6", "e5:d6", "e×d6"], "e5d6");
    }
}

#[test]
fn what_is_not_a_move_is_not_read() {
    for words in
        ["", "+", "e9", "i4", "Zf3", "Nf", "O", "O-O-O-O", "e2e4e5", "hello", "Nf3 Nf6", "é4", "e8=Z"]
    {
        assert_eq!(Attempt::read(words, En), None, "{words}");
    }
}

#[test]
fn case_tells_the_pawn_from_the_bishop() {
    means(TWO_TAKERS, En, &["bxc4"], "b3c4");
    means(TWO_TAKERS, En, &["Bxc4"], "f1c4");
    for words in ["bc4", "BXC4"] {
        assert!(matches!(resolve(TWO_TAKERS, words, En), Resolved::Ambiguous(moves) if moves.len() == 2));
    }
    means("4k3/8/8/8/2p5/8/8/4KB2 w - -", En, &["bxc4", "bc4"], "f1c4");
    assert!(!flaw("4k3/8/8/8/2p5/1P6/8/4K3 w - -", "Bxc4").1, "a capital never moves the pawn");
    let pinned_pawn = "1r2k3/8/8/8/2p5/1P6/8/1K3B2 w - -";
    assert_eq!(flaw(pinned_pawn, "bxc4"), (Flaw::Pinned { role: Role::Pawn, square: Square::B3 }, true));
}

#[test]
fn an_english_pawn_capture_never_moves_a_french_queen() {
    let fen = "4k3/8/8/4p3/8/8/4Q3/4K3 w - -";
    means(fen, Fr, &["dxe5"], "e2e5");
    assert_eq!(flaw(fen, "dxe5").0, Flaw::NoneCanReach { role: Role::Pawn, to: Square::E5 });
}

#[test]
fn r_follows_the_speaker_unless_only_the_other_language_gives_a_move() {
    means(CASTLES, En, &["Rd1", "rd1"], "a1d1");
    means(CASTLES, Fr, &["Rd1", "rd1"], "e1d1");
    means(CASTLES, En, &["Re2"], "e1e2");
    means(CASTLES, Fr, &["Ra5"], "a1a5");
    let literal = Attempt::read("Re2", En).unwrap().literal();
    assert!(matches!(literal.resolve(&read_fen(CASTLES).unwrap()), Resolved::Illegal { .. }));
}

#[test]
fn an_illegal_move_is_told_why() {
    use Square::*;
    assert_eq!(flaw(START, "Nd4"), (Flaw::NoneCanReach { role: Role::Knight, to: D4 }, false));
    assert_eq!(flaw(START, "Nd2"), (Flaw::OntoOwnMan(D2), false));
    assert_eq!(flaw(START, "Bc4"), (Flaw::Blocked { role: Role::Bishop, by: E2 }, false));
    assert_eq!(flaw(START, "e5"), (Flaw::WrongWay { role: Role::Pawn, from: E2, to: E5 }, false));
    assert_eq!(flaw(START, "exd3"), (Flaw::NothingToTake(D3), false));
    assert_eq!(flaw(START, "g1g3"), (Flaw::WrongWay { role: Role::Knight, from: G1, to: G3 }, true));
    assert_eq!(flaw(START, "e7e5"), (Flaw::OpposingMan(E7), true));
    assert_eq!(flaw(START, "e4e5"), (Flaw::EmptySquare(E4), false));
    assert_eq!(flaw(START, "Qg1f3"), (Flaw::NotThere { role: Role::Queen, square: G1 }, false));
    assert_eq!(flaw(START, "e4=Q"), (Flaw::NoPromotion, false));
    assert_eq!(flaw(START, "O-O"), (Flaw::Castling(Obstacle::PieceBetween), true));
    assert_eq!(flaw("4k3/8/8/3pP3/8/8/8/4K3 w - -", "e5d6"), (Flaw::LateEnPassant, true));
    assert_eq!(
        flaw("4r1k1/8/8/8/8/8/4N3/4K3 w - -", "Nc3"),
        (Flaw::Pinned { role: Role::Knight, square: E2 }, true)
    );
    assert_eq!(flaw("4r1k1/8/8/8/8/8/P7/4K3 w - -", "a3"), (Flaw::StillInCheck, true));
    assert_eq!(flaw("5rk1/8/8/8/8/8/8/4K2R w K -", "Kf1"), (Flaw::IntoCheck(F1), true));
    assert_eq!(flaw("5rk1/8/8/8/8/8/8/4K2R w K -", "O-O").0, Flaw::Castling(Obstacle::ThroughCheck));
    assert_eq!(flaw("8/4P3/8/8/8/8/k7/4K3 w - -", "e8=K"), (Flaw::BadPromotion(Role::King), false));
}

#[test]
fn every_legal_move_is_read_back_as_it_is_written() {
    let mut position = Chess::new();
    for turn in 0..3000 {
        let moves = position.legal_moves();
        for (legal, lang) in moves.iter().flat_map(|legal| [(*legal, En), (*legal, Fr)]) {
            let san = san_of(&position, legal);
            let read = Attempt::read(&write_san(san, lang), lang);
            assert_eq!(read, Attempt::from_san(san));
            assert_eq!(read.unwrap().resolve(&position), Resolved::Legal(legal), "{san}");
        }
        match moves.get(turn * 7919 % moves.len().max(1)) {
            Some(legal) if position.halfmoves() < 40 => position.play_unchecked(*legal),
            _ => position = Chess::new(),
        }
    }
}

#[test]
fn a_fen_may_lack_its_counters_and_come_in_quotes() {
    let pasted = "“rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR\u{a0}w  KQkq –”\r\n";
    assert_eq!(write_fen(&read_fen(pasted).unwrap()), START);
}

#[test]
fn a_bad_position_lists_all_its_defects() {
    let defects = vec![Defect::MissingKing, Defect::PawnOnEndRank, Defect::CastlingRights];
    assert_eq!(read_fen("P7/8/8/8/8/8/8/4K3 w KQ -"), Err(defects));
    assert_eq!(read_fen("4k3/8/8/8/8/8/8/4K3 x"), Err(vec![Defect::TurnField]));
    assert_eq!(read_fen("hello"), Err(vec![Defect::BoardField]));
    assert_eq!(read_fen(&"8/".repeat(5000)), Err(vec![Defect::Unreadable]));
}

#[test]
fn a_defect_is_waived_only_by_name() {
    let two_knights_check = "4k3/8/3N1N2/8/8/8/8/4K3 b - -";
    assert_eq!(
        read_fen_waiving(two_knights_check, &[Defect::TooMuchMaterial]),
        Err(vec![Defect::ImpossibleCheck])
    );
    assert!(read_fen_waiving(two_knights_check, Defect::OF_FALSE_MOVES).is_ok());
    let horde = "4k3/pppppppp/8/8/8/QQQQQQQQ/QQQQQQQQ/4K3 w - -";
    assert_eq!(read_fen_waiving(horde, Defect::OF_FALSE_MOVES), Err(vec![Defect::TooManyMen]));
}

#[test]
fn a_phones_capital_does_not_turn_a_pawn_into_a_foreign_piece() {
    let (both_take, pawn_takes) = ("4k3/8/8/8/3p4/2P2N2/8/4K3 w - -", "4k3/8/8/4p3/3P4/8/8/3QK3 w - -");
    assert!(matches!(resolve(both_take, "Cxd4", En), Resolved::Ambiguous(moves) if moves.len() == 2));
    means(both_take, Fr, &["Cxd4"], "f3d4");
    means(pawn_takes, En, &["Dxe5"], "d4e5");
}
