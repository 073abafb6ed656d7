//! From letters to an [`Attempt`]: SAN, long algebraic and UCI, in English, French or figurines.

use shakmaty::san::Suffix;
use shakmaty::{CastlingSide, File, Rank, Role, Square};

use super::{Attempt, Doubt, Reading, Step, letter};
use crate::Lang;

/// More than any move needs once its punctuation is gone.
const MOST_SIGNS: usize = 12;

impl Attempt {
    /// Reads one move. The language settles whether `R` is first a rook or a king.
    pub fn read(text: &str, lang: Lang) -> Option<Attempt> {
        let mut buffer = [' '; MOST_SIGNS];
        let (signs, call) = significant(without_number(text), &mut buffer)?;
        let (reading, other) = match castling(signs) {
            Some(side) => (Reading::Castle(side), None),
            None => {
                let (step, other) = steps(signs, lang)?;
                (Reading::Step(step), other.map(|(doubt, step)| (doubt, Reading::Step(step))))
            }
        };
        Some(Attempt { reading, other, call, lang })
    }
}

/// `12. Nf3` and `12…Nf6` without their number.
fn without_number(text: &str) -> &str {
    let rest = text.trim_start().trim_start_matches(|sign: char| sign.is_ascii_digit());
    if rest.starts_with(['.', '…']) { rest } else { text }
}

/// The signs that say which move it is, and the check announced with it.
fn significant<'a>(text: &str, buffer: &'a mut [char]) -> Option<(&'a [char], Option<Suffix>)> {
    let (mut length, mut call) = (0, None);
    for sign in text.chars() {
        match sign {
            '+' | '†' => call = call.or(Some(Suffix::Check)),
            '#' | '‡' | '≠' => call = Some(Suffix::Checkmate),
            '-' | '\u{2010}'..='\u{2015}' | '−' | '>' | '→' | '=' | '/' | '(' | ')' => {}
            '!' | '?' | '.' | '…' | ',' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {
            }
            _ if sign.is_whitespace() => {}
            _ => {
                *buffer.get_mut(length)? = if matches!(sign, 'X' | '×' | ':') { 'x' } else { sign };
                length += 1;
            }
        }
    }
    if let Some([.., '3' | '6', 'e' | 'E', 'p' | 'P']) = buffer.get(..length) {
        length -= 2;
    }
    Some((buffer.get(..length)?, call))
}

fn castling(signs: &[char]) -> Option<CastlingSide> {
    let is_castling =
        matches!(signs.len(), 2 | 3) && signs.iter().all(|sign| matches!(sign, 'O' | 'o' | '0'));
    is_castling.then(|| CastlingSide::from_king_side(signs.len() == 2))
}

fn steps(signs: &[char], lang: Lang) -> Option<(Step, Option<(Doubt, Step)>)> {
    let (signs, promotion) = match signs {
        // A pawn never becomes a king, so `R` is a rook here in both languages.
        [signs @ .., last] if !last.is_ascii_digit() => (signs, Some(role(*last, Lang::En)?)),
        _ => (signs, None),
    };
    let [head @ .., to_file, to_rank] = signs else { return None };
    let to = Square::from_coords(file(*to_file)?, Rank::from_char(*to_rank)?);
    let (head, capture) = head.strip_suffix(&['x']).map_or((head, false), |head| (head, true));
    let bare = Step { role: Some(Role::Pawn), file: None, rank: None, capture, to, promotion };
    let [first, rest @ ..] = head else { return Some((bare, None)) };

    let piece = role(*first, lang).and_then(|role| starting_from(rest, Step { role: Some(role), ..bare }));
    let unlettered = starting_from(head, bare).filter(|step| step.file.is_some());
    let unlettered = unlettered.map(|step| Step { role: step.role.filter(|_| step.rank.is_none()), ..step });
    match (piece, unlettered) {
        (Some(piece), Some(unlettered)) => {
            let capital = first.is_ascii_uppercase() && to_file.is_ascii_lowercase();
            let native = piece.role.is_some_and(|role| letter(role, lang).eq_ignore_ascii_case(first));
            let marked_as_pawn = capture && first.is_ascii_lowercase();
            Some(piece_or_file(piece, unlettered, capital, native, marked_as_pawn))
        }
        (Some(piece), None) => {
            let foreign =
                role(*first, lang.pick(Lang::En, Lang::Fr)).filter(|role| Some(*role) != piece.role);
            Some((piece, foreign.map(|role| (Doubt::Language, Step { role: Some(role), ..piece }))))
        }
        (None, unlettered) => Some((unlettered?, None)),
    }
}

/// Weighs a first letter that names both a piece and a file: `b`, and in French `c`, `d` and `f`.
fn piece_or_file(
    piece: Step,
    unlettered: Step,
    capital: bool,
    native: bool,
    marked_as_pawn: bool,
) -> (Step, Option<(Doubt, Step)>) {
    let pawn_could = unlettered.file.is_some_and(|file| file.distance(piece.to.file()) == 1);
    if unlettered.origin().is_some() {
        if capital { (piece, Some((Doubt::Case, unlettered))) } else { (unlettered, None) }
    } else if capital && pawn_could && !native {
        // A phone makes `Cxd4` of `cxd4`.
        (piece, Some((Doubt::Even, unlettered)))
    } else if capital || (!pawn_could && (native || !piece.capture)) {
        (piece, None)
    } else {
        let doubt = if marked_as_pawn { Doubt::Case } else { Doubt::Even };
        (unlettered, native.then_some((doubt, piece)))
    }
}

/// Adds what is said of the square of departure: its file, its rank, both or neither.
fn starting_from(signs: &[char], step: Step) -> Option<Step> {
    match *signs {
        [] => Some(step),
        [rank @ '1'..='8'] => Some(Step { rank: Rank::from_char(rank), ..step }),
        [sign] => Some(Step { file: Some(file(sign)?), ..step }),
        [sign, rank] => Some(Step { file: Some(file(sign)?), rank: Some(Rank::from_char(rank)?), ..step }),
        _ => None,
    }
}

fn file(sign: char) -> Option<File> {
    File::from_char(sign.to_ascii_lowercase())
}

fn role(sign: char, lang: Lang) -> Option<Role> {
    Some(match sign.to_ascii_uppercase() {
        'R' => lang.pick(Role::King, Role::Rook),
        'K' | '♔' | '♚' => Role::King,
        'Q' | 'D' | '♕' | '♛' => Role::Queen,
        'T' | '♖' | '♜' => Role::Rook,
        'B' | 'F' | '♗' | '♝' => Role::Bishop,
        'N' | 'C' | '♘' | '♞' => Role::Knight,
        'P' | '♙' | '♟' => Role::Pawn,
        _ => return None,
    })
}
