//! The faults of the FIDE Laws, committed and claimed.

use super::table::*;
use crate::chess::Ending;
use crate::game::Seat;

const TWO_MINUTES: &str = "fide.7.5.1 restore-position, fide.7.5.5 add-two-minutes";
const ONE_MINUTE: &str = "fide.7.5.1 restore-position, fide.7.5.5 add-one-minute";
const CAN_CASTLE: &str = "4k3/8/8/8/8/8/3PPP1P/3QK2R w K -";

#[test]
fn a_touch_is_enforced_with_no_time_penalty() {
    cafe(FIDE)
        .clock("5+0")
        .start()
        .white("touch g1")
        .white("e4")
        .claims(BLACK, "fide.4.3 must-move-piece")
        .clocks_show(300, 300)
        .may_only(WHITE, "Nf3 Nh3");
    cafe(FIDE)
        .after("Nf3 e5")
        .white("touch e5")
        .white("d3")
        .claims(BLACK, "fide.4.3 must-capture")
        .may_only(WHITE, "Nxe5");
}

#[test]
fn no_king_move_is_imposed_and_a_later_touch_may_bind() {
    let table = cafe(FIDE).after("e4 e5").white("touch a1");
    table.clone().white("d3").claims(BLACK, "fide.4.3 no-penalty").shows("1. e4 e5 2. d3");
    table.white("touch b1").white("d3").claims(BLACK, "fide.4.3 must-move-piece").may_only(WHITE, "Na3 Nc3");
}

#[test]
fn with_both_colours_touched_the_capture_comes_first() {
    let table = cafe(FIDE).after("Nf3 e5");
    table
        .clone()
        .white("touch f3")
        .white("touch e5")
        .white("Ng1")
        .claims(BLACK, "fide.4.3 capture-or-first-touched")
        .may_only(WHITE, "Nxe5");
    table
        .clone()
        .white("touch b1")
        .white("touch e5")
        .white("Nxe5")
        .claims(BLACK, "fide.4.3 capture-or-first-touched")
        .may_only(WHITE, "Na3 Nc3");
    table
        .white("touch e5")
        .white("touch b1")
        .white("Nc3")
        .claims(BLACK, "fide.4.3 capture-or-first-touched")
        .may_only(WHITE, "Nxe5");
}

#[test]
fn king_then_rook_must_castle_and_rook_first_may_not() {
    cafe(FIDE)
        .from(CAN_CASTLE)
        .white("touch e1")
        .white("touch h1")
        .white("Kf1")
        .claims(BLACK, "fide.4.4 must-castle")
        .may_only(WHITE, "O-O");
    cafe(FIDE)
        .from(CAN_CASTLE)
        .white("touch h1")
        .white("touch e1")
        .white("O-O")
        .claims(BLACK, "fide.4.4 no-castling")
        .may_only(WHITE, "Rf1 Rg1");
    cafe(FIDE)
        .from(CAN_CASTLE)
        .white("touch h1")
        .white("O-O")
        .claims(BLACK, "fide.4.3 must-move-piece")
        .may_only(WHITE, "Rf1 Rg1");
}

#[test]
fn a_touch_or_a_changed_move_is_claimed_before_touching() {
    let touched = cafe(FIDE).start().white("touch g1").white("e4");
    touched.clone().black("adjust e7").claims(BLACK, "fide.4.3 must-move-piece");
    touched.black("touch e7").claims(BLACK, "fide.4.8 too-late").shows("1. e4");

    let changed = cafe(FIDE).after("Nf3").white("instead Nc3");
    changed.clone().claims(BLACK, "fide.4.7 move-stands").shows("1. Nf3");
    changed.black("e5").claims(BLACK, "fide.4.8 too-late");
}

#[test]
fn every_kind_of_illegal_move_is_undone_and_binds_what_was_touched() {
    cafe(FIDE).after("g1g3").claims(BLACK, TWO_MINUTES).may_only(WHITE, "Nf3 Nh3");
    cafe(FIDE).after("Nf3 e5 a1e5").claims(BLACK, TWO_MINUTES).may_only(WHITE, "Nxe5");
    cafe(FIDE).after("d1d2").claims(BLACK, TWO_MINUTES).may_only(WHITE, "d3 d4");
    cafe(FIDE).after("e4 d5 d5d4").claims(BLACK, TWO_MINUTES).may_only(WHITE, "exd5");
    cafe(FIDE)
        .from(CAN_CASTLE)
        .plays("Rg1 Kd8 Rh1 Ke8 O-O")
        .claims(BLACK, TWO_MINUTES)
        .may_only(WHITE, "Kf1");
    cafe(FIDE).start().white("touch b1").white("g1g3").claims(BLACK, TWO_MINUTES).may_only(WHITE, "Na3 Nc3");
}

#[test]
fn in_a_standard_game_an_illegal_move_is_claimed_until_the_end() {
    cafe(FIDE)
        .clock("90+30")
        .after("e4 e5 g1g3 Nc6 f1f4 d6")
        .waits(10)
        .claims(BLACK, TWO_MINUTES)
        .shows("1. e4 e5")
        .clocks_show(5400 + 90 - 10, 5400 + 90 + 120)
        .white("Nf3")
        .claims_in_vain(BLACK)
        .goes_on();
}

#[test]
fn in_rapid_and_blitz_it_is_claimed_before_moving_and_costs_one_minute() {
    for clock in ["15+10", "3+2"] {
        cafe(FIDE).clock(clock).after("g1g3").black("touch e7").claims(BLACK, ONE_MINUTE);
        cafe(FIDE)
            .clock(clock)
            .after("g1g3 e5")
            .claims(BLACK, "fide.7.5.1 move-stands")
            .shows("1. Ng1-g3 e5");
    }
}

#[test]
fn the_second_illegal_move_ruled_loses() {
    cafe(FIDE)
        .after("g1g3")
        .claims(BLACK, TWO_MINUTES)
        .plays("Nf3 g8g6")
        .claims(WHITE, TWO_MINUTES)
        .plays("Nf6 b1b3")
        .claims(BLACK, "fide.7.5.1 restore-position, fide.7.5.5 loss")
        .ends(Some(BLACK), Ending::IllegalMoves(Seat(0)));
}

#[test]
fn against_a_lone_king_it_only_draws() {
    cafe(FIDE)
        .from("4k3/8/8/8/8/8/8/R3K3 w - -")
        .plays("a1b3")
        .claims(BLACK, TWO_MINUTES)
        .plays("Ra2 Kd8 a2b4")
        .claims(BLACK, "fide.7.5.1 restore-position, fide.7.5.5 draw")
        .ends(None, Ending::IllegalMoves(Seat(0)));
}

#[test]
fn a_king_left_attacked_costs_time_and_the_next_move_only_if_it_broke_the_touch() {
    let tried = cafe(FIDE).after("e4 d5 Bb5 Na6").shows("1. e4 d5 2. Bb5+");
    tried.clone().claims(WHITE, TWO_MINUTES).may_only(BLACK, "Nc6 Nd7");
    tried.clone().black("Nc6").claims(WHITE, TWO_MINUTES).shows("1. e4 d5 2. Bb5+ Nc6");
    tried.clone().black("c6").claims(WHITE, TWO_MINUTES).may_only(BLACK, "Nc6 Nd7");
    tried.plays("Nc6 a3").claims_too_late(WHITE);
}

#[test]
fn one_claim_counts_as_one_illegal_move() {
    cafe(FIDE).after("e4 d5 Bb5 h6 h5 c6").claims(WHITE, TWO_MINUTES).claims_in_vain(WHITE).goes_on();
    cafe(FIDE)
        .after("e4 d5 Bb5 h6 a8c6")
        .claims(WHITE, TWO_MINUTES)
        .shows("1. e4 d5 2. Bb5+")
        .claims_in_vain(WHITE);
}

#[test]
fn an_unnamed_promotion_makes_a_queen_and_is_penalised_on_a_claim() {
    let queened = cafe(FIDE).from("8/4P3/8/8/8/8/k6p/4K3 w - -").white("e8").shows("1. e8=Q");
    queened
        .clone()
        .claims(BLACK, "fide.7.5.2 queen-and-penalty, fide.7.5.5 add-two-minutes")
        .shows("1. e8=Q");
    queened.black("Kb2").claims_too_late(BLACK);
}

#[test]
fn a_mate_by_an_unnamed_promotion_stands_once_it_is_dealt_with() {
    cafe(FIDE)
        .from("7k/4P1pp/8/8/8/8/8/4K3 w - -")
        .white("e8")
        .goes_on()
        .claims(BLACK, "fide.7.5.2 queen-and-penalty, fide.7.5.5 add-two-minutes")
        .ends(Some(WHITE), Ending::Checkmate);
}

#[test]
fn a_mate_waits_while_an_old_illegal_move_of_its_author_is_open() {
    let held = cafe(FIDE).after("f3 e7e4 g4 Qh4").goes_on();
    held.clone().white("allow").ends(Some(BLACK), Ending::Checkmate);
    held.claims(WHITE, TWO_MINUTES).shows("1. f3").may_only(BLACK, "e6 e5");
}

#[test]
fn a_wrong_draw_claim_costs_time_offers_a_draw_and_plays_the_declared_move() {
    let table = cafe(FIDE)
        .clock("5+0")
        .after("e4 e5")
        .white("claim draw Nf3")
        .ruled("fide.9.5 add-one-minute")
        .clocks_show(300, 360)
        .shows("1. e4 e5 2. Nf3");
    table.black("draw").ends(None, Ending::Agreement);
    cafe(FIDE).start().white("claim draw").ruled("fide.9.5 add-two-minutes").white("e4");
}

#[test]
fn a_move_out_of_turn_is_refused_and_check_needs_no_word() {
    cafe(FIDE)
        .after("e4")
        .refuses(WHITE, "d4", "fide.1.2")
        .plays("e5+ Qh5 a6 Qxe5")
        .shows("1. e4 e5 2. Qh5 a6 3. Qxe5+")
        .claims_in_vain(WHITE)
        .claims_in_vain(BLACK);
}

#[test]
fn a_remedy_wipes_the_claimants_touches_even_when_the_move_stays() {
    cafe(FIDE)
        .after("e4 d5 Bb5 h6 c6")
        .white("touch a2")
        .claims(WHITE, TWO_MINUTES)
        .white("Ba4")
        .claims_in_vain(BLACK);
}

#[test]
fn no_draw_is_claimed_on_the_strength_of_ones_own_illegal_move() {
    let table = cafe(FIDE).from("4k3/8/8/8/8/8/r7/4K2R w - - 98 80").plays("h1g3 Ra3");
    table.refuses_as(WHITE, "claim draw", crate::chess::Reason::ClaimOnAFault).goes_on();
}
