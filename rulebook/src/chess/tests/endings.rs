//! Mate, the draws, resignation and the clock.

use super::table::*;
use crate::Lang;
use crate::chess::{Action, Ending, Reason};
use crate::game::{Departure, Game, Input, Millis, Seat};

/// It brings the opening position back.
const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";
const ROOK_AGAINST_KING: &str = "4k3/8/8/8/8/8/8/R3K3 w - -";

#[test]
fn mate_wins_announced_or_not_and_stalemate_draws() {
    for code in [OLD, FIDE] {
        cafe(code.clone()).after("f3 e5 g4 Qh4").ends(Some(BLACK), Ending::Checkmate);
        guided(code).from("7k/8/6K1/8/8/8/5Q2/8 w - -").white("Qf7").ends(None, Ending::Stalemate);
    }
}

#[test]
fn the_game_is_drawn_when_neither_side_has_the_men_to_mate() {
    let last_pawn = "4k3/8/8/8/8/8/4p3/2B1K3 w - -";
    guided(OLD)
        .from(last_pawn)
        .white("Kxe2")
        .ruled("chess.dead-position draw")
        .ends(None, Ending::DeadPosition);
    guided(FIDE).from(last_pawn).white("Kxe2").ruled("fide.5.2.2 draw");
    guided(FIDE).from("4k3/8/8/8/8/8/4p3/1N2K1N1 w - -").white("Kxe2").goes_on();
}

#[test]
fn a_locked_position_is_drawn_on_a_call_to_the_arbiter() {
    guided(FIDE)
        .from("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w - -")
        .white("Kd2")
        .goes_on()
        .claims(WHITE, "fide.5.2.2 draw")
        .ends(None, Ending::DeadPosition);
}

#[test]
fn resigning_to_a_lone_king_draws_only_under_fide() {
    let resigned = Ending::Resignation(Seat(0));
    guided(OLD).from(ROOK_AGAINST_KING).white("resign").ends(Some(BLACK), resigned);
    guided(FIDE).from(ROOK_AGAINST_KING).white("resign").ruled("fide.5.1.2 draw").ends(None, resigned);
    guided(FIDE).start().input(Input::Leave(Seat(0), Departure::Left)).ends(Some(BLACK), resigned);
    guided(OLD)
        .start()
        .input(Input::Leave(Seat(1), Departure::Absent))
        .ends(Some(WHITE), Ending::Abandoned(Seat(1)));
}

#[test]
fn an_offer_stands_until_the_other_declines_touches_or_moves() {
    let offered =
        guided(OLD).start().white("draw").refuses_as(WHITE, "draw", Reason::AlreadyOffered).white("e4");
    offered.clone().refuses_as(WHITE, "accept", Reason::AlreadyOffered).refuses_as(
        WHITE,
        "decline",
        Reason::AlreadyOffered,
    );
    offered.clone().black("adjust e7").black("draw").ends(None, Ending::Agreement);
    for words in ["decline", "touch e7", "e5"] {
        offered.clone().black(words).refuses_as(BLACK, "accept", Reason::NoOffer);
    }
}

#[test]
fn under_fide_each_must_move_before_a_draw_is_agreed() {
    guided(FIDE).after("e4").white("draw").refuses(BLACK, "draw", "fide.5.2.3");
    guided(FIDE).after("e4 e5").white("draw").black("draw").ends(None, Ending::Agreement);
}

#[test]
fn a_third_repetition_is_claimed_under_fide_alone() {
    let thrice = guided(FIDE).after(&SHUFFLE.repeat(2)).goes_on();
    assert!(thrice.offered(WHITE).contains(&Action::ClaimDraw(None)));
    thrice.clone().refuses_as(BLACK, "claim draw", Reason::ClaimOutOfTurn).claims_in_vain(BLACK);
    thrice.clone().white("touch e2").refuses(WHITE, "claim draw", "fide.9.4");
    thrice.clone().white("claim draw").ruled("fide.9.2 draw").ends(None, Ending::ThreefoldRepetition);
    thrice.claims(WHITE, "fide.9.2 draw").ends(None, Ending::ThreefoldRepetition);

    guided(OLD)
        .after(&SHUFFLE.repeat(2))
        .refuses(WHITE, "claim draw", "chess.endless-game")
        .claims_in_vain(WHITE);
}

#[test]
fn a_claim_may_declare_the_move_that_makes_it_good() {
    let table = guided(FIDE).after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    assert!(table.offered(BLACK).iter().any(|action| action.spell(Lang::En) == "claim draw Ng8"));
    table
        .refuses_as(BLACK, "claim draw", Reason::NoDraw { occurrences: 2, quiet_moves: 3 })
        .refuses(BLACK, "claim draw e5", "fide.9.2")
        .black("claim draw Ng8")
        .ends(None, Ending::ThreefoldRepetition);
}

#[test]
fn positions_differ_by_castling_rights_and_by_a_legal_en_passant_alone() {
    let rooks_out_and_back = "Nf3 Nf6 Rg1 Rg8 Rh1 Rh8 Rg1 Rg8 Rh1 Rh8";
    guided(FIDE).after(rooks_out_and_back).refuses_as(
        WHITE,
        "claim draw",
        Reason::NoDraw { occurrences: 2, quiet_moves: 5 },
    );
    guided(FIDE).after("e4 a6 e5 d5").plays(&"Nf3 Nc6 Ng1 Nb8 ".repeat(2)).refuses(
        WHITE,
        "claim draw",
        "fide.9.2",
    );
    guided(FIDE)
        .after("e4 e5")
        .plays(&SHUFFLE.repeat(2))
        .white("claim draw")
        .ends(None, Ending::ThreefoldRepetition);
}

#[test]
fn moves_taken_back_count_for_nothing() {
    cafe(FIDE)
        .after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
        .black("touch a7")
        .black("Ng8")
        .claims(WHITE, "fide.4.3 must-move-piece")
        .black("a6")
        .white("claim draw")
        .goes_on();
}

#[test]
fn a_fifth_repetition_draws_by_itself() {
    for (code, ruled) in [(OLD, "chess.endless-game draw"), (FIDE, "fide.9.6 draw")] {
        guided(code)
            .after(&SHUFFLE.repeat(3))
            .plays("Nf3 Nf6 Ng1")
            .black("Ng8")
            .ruled(ruled)
            .ends(None, Ending::FivefoldRepetition);
    }
}

#[test]
fn fifty_moves_are_claimed_and_seventy_five_draw_unless_the_last_mates() {
    let quiet_for = |code, plies: u32| guided(code).from(&format!("7k/8/6K1/8/8/8/8/R7 w - - {plies} 90"));
    quiet_for(FIDE, 99)
        .refuses(WHITE, "claim draw", "fide.9.3")
        .white("claim draw Ra2")
        .ends(None, Ending::FiftyMoves);
    quiet_for(FIDE, 100).claims(WHITE, "fide.9.3 draw");
    for code in [OLD, FIDE] {
        quiet_for(code.clone(), 148).white("Ra2").black("Kg8").ends(None, Ending::SeventyFiveMoves);
        quiet_for(code, 149).white("Ra8").ends(Some(WHITE), Ending::Checkmate);
    }
}

#[test]
fn sixty_moves_each_after_the_demand_draw_whatever_is_taken() {
    guided(OLD).start().refuses_as(WHITE, "count", Reason::PawnsRemain);
    guided(FIDE).from(ROOK_AGAINST_KING).refuses_as(BLACK, "count", Reason::NoCountUnderFide);

    let mut table = guided(OLD).from("7k/8/8/8/8/8/n7/R3K3 w - -").black("count").refuses_as(
        WHITE,
        "count",
        Reason::AlreadyCounting,
    );
    let rook_tour = [
        "Rxa2", "Ra3", "Ra4", "Ra5", "Rb5", "Rb4", "Rb3", "Rc3", "Rc4", "Rc5", "Rd5", "Rd4", "Rd3", "Rd2",
        "Rb2",
    ];
    for (rook, king) in rook_tour.iter().cycle().zip(["Kh7", "Kh8"].iter().cycle()).take(60) {
        table = table.white(rook).black(king);
    }
    table.ruled("philidor.24 draw").ends(None, Ending::SixtyMoves);
}

#[test]
fn the_clock_runs_for_the_player_to_act_and_adds_the_increment() {
    let table = guided(FIDE).clock("5+3").start().waits(10).white("e4").waits(20).clocks_show(293, 280);
    assert_eq!(table.game.deadline(), Some(Millis(310_000)));
    assert_eq!(table.answer(Input::Tick).unwrap().events, []);
    let over = table.black("resign").waits(60).clocks_show(293, 280);
    assert_eq!(over.game.deadline(), None);
}

#[test]
fn a_fallen_flag_loses_and_a_move_after_it_is_too_late() {
    let flagged = Ending::Timeout(Seat(0));
    guided(OLD)
        .clock("1")
        .start()
        .waits(60)
        .input(Input::Tick)
        .ruled("chess.clock loss")
        .ends(Some(BLACK), flagged);
    guided(FIDE).clock("1").start().waits(61).white("e4").ruled("fide.6.9 loss").shows("").clocks_show(0, 60);
    guided(FIDE)
        .clock("1")
        .from(ROOK_AGAINST_KING)
        .waits(60)
        .input(Input::Tick)
        .ruled("fide.6.9 draw")
        .ends(None, flagged);
}

#[test]
fn a_claimant_chooses_on_their_own_time() {
    cafe(OLD)
        .clock("5")
        .after("e4 e5 d1d2")
        .claims(BLACK, "philidor.13 opponent-names-piece")
        .waits(30)
        .black("choose d2")
        .waits(5)
        .clocks_show(295, 270);
}

#[test]
fn an_open_fault_saves_its_author_from_neither_resignation_nor_the_flag() {
    let rook_stolen = cafe(FIDE).clock("90").from("4k2r/8/8/8/8/8/8/1R2K3 w - -").white("b1h8");
    rook_stolen.clone().white("resign").ends(Some(BLACK), Ending::Resignation(Seat(0)));
    rook_stolen.black("Kd7").waits(5400).input(Input::Tick).ruled("fide.6.9 loss");
    cafe(FIDE).after("e4 e5 Bc4 a6 d1f7").white("resign").ends(Some(BLACK), Ending::Resignation(Seat(0)));
}

#[test]
fn a_position_locked_by_a_false_move_is_no_draw_for_its_author() {
    let locked = cafe(OLD).from("4k3/8/8/1p1p1p1p/1P1P1P2/8/6P1/4K3 w - -").white("g2h4");
    locked.clone().claims_in_vain(WHITE);
    locked.black("allow").claims(WHITE, "chess.dead-position draw");
}
