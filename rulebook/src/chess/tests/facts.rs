//! Questions put in mid-game, or with a position.

use shakmaty::Color;

use super::table::*;
use crate::chess::Chess;
use crate::game::Game;
use crate::{article, rule};

/// The outcome that the record alone gives, or `?`.
fn asks(table: &Table, asker: Color, id: &str, question: &str) -> &'static str {
    let article = article(id).unwrap();
    rule(article, &Chess::facts(&table.view(asker), article, question).facts).outcome().unwrap_or("?")
}

fn with_fen(fen: &str, id: &str, question: &str) -> &'static str {
    let article = article(id).unwrap();
    rule(article, &Chess::facts_of_position(fen, article, question).unwrap()).outcome().unwrap_or("?")
}

#[test]
fn a_turned_board_is_judged_on_the_askers_own_moves() {
    let table = guided(OLD).after("e4 e5 Nf3 Nc6 Bc4 Bc5 c3");
    assert_eq!(asks(&table, WHITE, "labourdonnais.1", "the board is turned the wrong way"), "play-on");
    assert_eq!(asks(&table, BLACK, "labourdonnais.1", "the board is turned the wrong way"), "may-restart");
    assert_eq!(asks(&table, WHITE, "labourdonnais.1", "my opponent says the board is turned"), "may-restart");
}

#[test]
fn castling_is_judged_for_the_player_and_the_side_named() {
    let table = guided(FIDE).after("e4 e5 Nf3 Ke7 Bc4 Ke8");
    assert_eq!(asks(&table, WHITE, "fide.3.8", "can I still castle?"), "allowed");
    assert_eq!(asks(&table, WHITE, "fide.3.8", "Puis-je faire le grand roque ?"), "not-now");
    assert_eq!(asks(&table, WHITE, "fide.3.8", "may I play 0-0-0?"), "not-now");
    assert_eq!(asks(&table, WHITE, "fide.3.8", "Mon adversaire peut-il encore roquer ?"), "right-lost");
    assert_eq!(asks(&table, BLACK, "fide.3.8", "est-ce que je peux roquer ?"), "right-lost");
}

#[test]
fn a_question_about_chess_in_general_or_a_supposed_case_is_left_open() {
    let table = guided(FIDE).after("e4 e5 Nf3 Nf6 Bc4 Bc5 O-O");
    for (id, question) in [
        ("fide.3.8", "when is castling allowed?"),
        ("fide.3.8", "can I castle if my rook has moved?"),
        ("fide.3.8", "was his castling legal?"),
        ("fide.5.2.1", "is stalemate a win?"),
        ("fide.5.2.1", "est-ce que le pat est une victoire ?"),
        ("fide.5.2.2", "can two knights mate a king?"),
        ("fide.3.7.3.1", "is en passant forced?"),
        ("fide.6.9", "what if my flag falls and my opponent has only a king?"),
        ("fide.4.3", "what happens when a touched piece cannot move?"),
    ] {
        assert_eq!(asks(&table, BLACK, id, question), "?", "{question}");
    }
}

#[test]
fn a_draw_is_judged_on_the_counts() {
    let table = guided(FIDE).after("Nf3 Nf6 Ng1 Ng8");
    assert_eq!(asks(&table, WHITE, "fide.9.2", "is this a draw yet?"), "no-draw");
    assert_eq!(asks(&table, WHITE, "fide.9.3", "is this a draw yet?"), "no-draw");
    let table = table.plays("Nf3 Nf6 Ng1");
    assert_eq!(asks(&table, BLACK, "fide.9.2", "can I claim a draw?"), "?", "it turns on a declared move");
    let table = table.black("Ng8");
    assert_eq!(asks(&table, WHITE, "fide.9.2", "can I claim a draw?"), "draw");
    assert_eq!(asks(&table, BLACK, "fide.9.2", "can I claim a draw?"), "not-now");
}

#[test]
fn en_passant_is_judged_for_the_player_on_move() {
    let table = guided(OLD).after("e4 f5 e5 d5");
    assert_eq!(asks(&table, WHITE, "chess.en-passant", "can I take en passant?"), "allowed");
    assert_eq!(asks(&table, WHITE, "chess.en-passant", "can I take f5 en passant?"), "?");
    assert_eq!(asks(&table, BLACK, "chess.en-passant", "can I take en passant?"), "?");
    assert_eq!(
        asks(&table.plays("a3 a6"), WHITE, "chess.en-passant", "can I take en passant?"),
        "not-allowed"
    );
}

#[test]
fn a_fault_on_the_record_is_judged_as_a_claim_would_be() {
    let touched = cafe(OLD).start().white("touch g1");
    assert_eq!(asks(&touched, WHITE, "labourdonnais.8", "must I move the knight?"), "must-move-piece");
    assert_eq!(
        asks(&touched.white("e4"), BLACK, "labourdonnais.8", "he touched another piece"),
        "must-move-piece"
    );
    let false_move = cafe(OLD).after("g1g3");
    assert_eq!(asks(&false_move, BLACK, "philidor.14", "he made an illegal move"), "leave-or-move-piece");
    assert_eq!(asks(&false_move, BLACK, "philidor.12", "he made an illegal capture"), "?");
    assert_eq!(asks(&false_move.black("e5"), BLACK, "philidor.14", "he made an illegal move"), "move-stands");
}

#[test]
fn a_position_answers_for_the_side_to_move() {
    assert_eq!(with_fen("7k/5Q2/6K1/8/8/8/8/8 b - -", "fide.5.2.1", "is this stalemate?"), "draw");
    assert_eq!(with_fen("5rk1/8/8/8/8/8/8/4K2R w K -", "chess.castling", "is castling allowed?"), "not-now");
    assert_eq!(with_fen("4k2r/8/8/8/8/8/8/4K3 w k -", "fide.3.8", "can Black castle?"), "allowed");
    assert_eq!(with_fen("4k3/8/8/8/8/8/8/2B1K3 w", "fide.5.2.2", "dead position?"), "draw");
    assert_eq!(with_fen("4k3/8/8/b7/8/8/3N4/4K3 w", "labourdonnais.8", "I touched d2"), "?");
    assert!(Chess::facts_of_position("nonsense", article("fide.3.8").unwrap(), "").is_err());
}

#[test]
fn a_flag_is_judged_only_when_it_is_clear_whose_fell() {
    let rook_against_king = "4k3/8/8/8/8/8/8/R3K3 w - -";
    let can_mate = |question| {
        let facts =
            Chess::facts_of_position(rook_against_king, article("fide.6.9").unwrap(), question).unwrap();
        facts.get("opponent_can_mate").map(ToString::to_string)
    };
    assert_eq!(can_mate("White's flag fell. Does Black win?").as_deref(), Some("no"));
    assert_eq!(can_mate("Le drapeau des Noirs est tombé").as_deref(), Some("yes"));
    assert_eq!(can_mate("Can Black win on time?"), None);
    assert_eq!(can_mate("my flag fell"), None);
}

#[test]
fn one_rule_does_not_deny_a_draw_that_another_gives() {
    let fifty = guided(FIDE).from("4k3/8/8/8/8/8/8/R3K3 w - - 110 90");
    assert_eq!(asks(&fifty, WHITE, "fide.9.2", "is this a draw yet?"), "?");
    assert_eq!(asks(&fifty, WHITE, "fide.9.3", "is this a draw yet?"), "draw");
    assert_eq!(asks(&fifty, WHITE, "fide.9.2", "is this a draw by repetition?"), "no-draw");
    let locked = guided(OLD).from("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w - -");
    assert_eq!(asks(&locked, WHITE, "chess.endless-game", "c'est nulle ?"), "?");
    assert_eq!(asks(&locked, WHITE, "chess.dead-position", "c'est nulle ?"), "draw");
}

#[test]
fn the_record_lends_no_hope_of_a_claim_that_would_fail() {
    assert_eq!(asks(&guided(FIDE).after("e4 e5"), WHITE, "fide.9.4", "can I claim a draw?"), "?");
    let thrice = guided(OLD).after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    assert_eq!(asks(&thrice, WHITE, "fide.9.2", "can I claim a draw?"), "?");
    assert_eq!(asks(&thrice, WHITE, "fide.9.2", "can I claim a draw under FIDE rules?"), "draw");
}

#[test]
fn a_question_on_a_rule_or_on_other_men_is_not_answered_from_this_board() {
    let table = guided(FIDE).after("e4 e5");
    assert_eq!(asks(&table, WHITE, "fide.9.2", "is a threefold repetition a draw?"), "?");
    assert_eq!(asks(&table, WHITE, "fide.5.2.2", "can I mate with a knight?"), "?");
    let rook = guided(FIDE).from("4k3/8/8/8/8/8/8/R3K3 w - -");
    assert_eq!(asks(&rook, WHITE, "fide.5.2.2", "can I mate with my rook?"), "play-on");
}

#[test]
fn en_passant_is_not_allowed_to_a_pinned_pawn() {
    let question = "can I take en passant?";
    assert_eq!(with_fen("6k1/8/8/3pP3/8/8/8/4K3 w - d6", "fide.3.7.3.1", question), "allowed");
    assert_eq!(with_fen("4r1k1/8/8/3pP3/8/8/8/4K3 w - d6", "fide.3.7.3.1", question), "?");
}

#[test]
fn whoever_calls_a_flag_is_not_the_one_whose_flag_fell() {
    let can_mate = |question| {
        let facts =
            Chess::facts_of_position("4k3/8/8/8/8/8/Q7/4K3 b - -", article("fide.6.9").unwrap(), question);
        facts.unwrap().get("opponent_can_mate").map(ToString::to_string)
    };
    for question in [
        "White called the flag",
        "White noticed the flag fall",
        "White is ahead on time when the flag falls",
        "White flagged him",
        "White's flag has not fallen",
        "Les Blancs signalent la chute du drapeau",
    ] {
        assert_eq!(can_mate(question), None, "{question}");
    }
    for question in ["White called Black's flag", "Black has run out of time", "Les Noirs ont perdu au temps"]
    {
        assert_eq!(can_mate(question).as_deref(), Some("yes"), "{question}");
    }
}

#[test]
fn a_touch_is_judged_on_the_man_that_was_touched() {
    let can_move = |question| {
        let known =
            Chess::facts(&guided(OLD).start().view(WHITE), article("labourdonnais.8").unwrap(), question);
        known.facts.get("piece_can_move").map(ToString::to_string)
    };
    assert_eq!(can_move("I touched my rook on a1. Can I play the knight on g1?").as_deref(), Some("no"));
    assert_eq!(can_move("I touched my knight. Can I play the rook on a1 instead?"), None);
    assert_eq!(can_move("I touched a piece and want to play a1"), None);
    assert_eq!(can_move("I touched my knight before playing a1"), None);
}

#[test]
fn what_a_fen_leaves_off_is_not_a_fact() {
    assert_eq!(with_fen("7k/5Q2/6K1/8/8/8/8/8", "fide.5.2.1", "is this stalemate?"), "?");
    assert_eq!(with_fen("4k3/8/8/8/8/8/8/2B1K3", "fide.5.2.2", "dead position?"), "draw");
    assert_eq!(with_fen("r3k2r/8/8/8/8/8/8/R3K2R w", "fide.3.8", "can I castle kingside?"), "?");
    assert_eq!(with_fen("r3k2r/8/8/8/8/8/8/R3K2R w -", "fide.3.8", "can I castle kingside?"), "right-lost");
}

#[test]
fn a_declared_move_may_complete_the_fifty() {
    assert_eq!(with_fen("4k3/8/8/8/8/8/r7/4K2R w - - 98 80", "fide.9.3", "can I claim a draw?"), "no-draw");
    assert_eq!(with_fen("4k3/8/8/8/8/8/r7/4K2R w - - 99 80", "fide.9.3", "can I claim a draw?"), "?");
}
