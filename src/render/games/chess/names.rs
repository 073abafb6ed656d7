//! What men, odds and obligations are called, for use inside a sentence.

use arbitre_rulebook::Lang;
use arbitre_rulebook::chess::{Man, Obligation, Odds, Penalty, Remedy};
use shakmaty::{Role, Square};

use crate::render::names::role_id;

/// "knight".
pub(super) fn kind(kind: Role, lang: Lang) -> String {
    say!(lang, "chess-role", role = role_id(kind))
}

/// "the knight on g1".
pub(super) fn standing_on(kind: Role, square: Square, lang: Lang) -> String {
    say!(lang, "chess-man", role = role_id(kind), square = square.to_string())
}

pub(super) fn man(man: Man, lang: Lang) -> String {
    standing_on(man.piece.role, man.square, lang)
}

/// "Knight g1", to head that man's moves.
pub(super) fn group(man: Man, lang: Lang) -> String {
    capitalised(&format!("{} {}", kind(man.piece.role, lang), man.square))
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "move the knight on g1", to follow "must".
pub(super) fn duty(obligation: Obligation, lang: Lang) -> String {
    match obligation {
        Obligation::AnyLegalMove => say!(lang, "chess-duty-any"),
        Obligation::Move(moved) => say!(lang, "chess-duty-move", man = man(moved, lang)),
        Obligation::King => say!(lang, "chess-duty-king"),
        Obligation::Take(taken) => say!(lang, "chess-duty-take", man = man(taken, lang)),
        Obligation::TakeWith { taker, taken } => {
            say!(lang, "chess-duty-take-with", taker = man(taker, lang), taken = man(taken, lang))
        }
        Obligation::Castle(rook) => say!(lang, "chess-duty-castle", man = man(rook, lang)),
    }
}

/// "let the move stand", to follow "may".
pub(super) fn penalty(penalty: Penalty, lang: Lang) -> String {
    match penalty {
        Penalty { remedy: Remedy::Leave, .. } => say!(lang, "chess-penalty-leave"),
        Penalty { obligation: None, .. } => say!(lang, "chess-penalty-retract"),
        Penalty { obligation: Some(imposed), .. } => {
            say!(lang, "chess-penalty-impose", duty = duty(imposed, lang))
        }
    }
}

pub(super) fn odds(odds: Odds, lang: Lang) -> String {
    let key = match odds {
        Odds::Move => "chess-odds-move",
        Odds::TwoMoves => "chess-odds-two-moves",
        Odds::Pawn => "chess-odds-pawn",
        Odds::PawnAndMove => "chess-odds-pawn-and-move",
        Odds::PawnAndTwo => "chess-odds-pawn-and-two",
        Odds::PawnAndThree => "chess-odds-pawn-and-three",
        Odds::Knight => "chess-odds-knight",
        Odds::Rook => "chess-odds-rook",
        Odds::Queen => "chess-odds-queen",
    };
    say!(lang, key)
}
