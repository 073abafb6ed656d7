//! Games of chess played by lot, as PGN.

use std::fmt::Write;

use rand::Rng;
use rand::seq::SliceRandom;
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Position};

/// Up to `plies` moves, none of which ends the game. With a `quiet_spell`, a pawn moves or a man is taken only
/// after that many plies, so that a long game neither runs out of such moves nor is drawn for lack of them.
pub(crate) fn random_moves(plies: usize, quiet_spell: u32, whim: &mut impl Rng) -> Vec<SanPlus> {
    let mut position = Chess::default();
    let next = || {
        let mut moves = position.legal_moves();
        moves.shuffle(whim);
        if quiet_spell > 0 {
            moves.sort_by_key(|played| played.is_zeroing() == (position.halfmoves() < quiet_spell));
        }
        let goes_on = |played: &_| position.clone().play(*played).is_ok_and(|after| !after.is_game_over());
        let played = moves.into_iter().find(goes_on)?;
        Some(SanPlus::from_move_and_play_unchecked(&mut position, played))
    };
    std::iter::from_fn(next).take(plies).collect()
}

pub(crate) fn pgn(round: usize, moves: &[SanPlus]) -> String {
    let tags = "[Event \"Benchmark\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[White \"?\"]\n[Black \"?\"]";
    let mut text = format!("{tags}\n[Round \"{round}\"]\n[Result \"*\"]\n");
    for (ply, played) in moves.iter().enumerate() {
        text.push(if ply % 12 == 0 { '\n' } else { ' ' });
        // Writing to a string cannot fail.
        let _ =
            if ply % 2 == 0 { write!(text, "{}. {played}", ply / 2 + 1) } else { write!(text, "{played}") };
    }
    text + " *\n\n"
}
