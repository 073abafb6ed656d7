//! Numbers, in figures or in the words of either language.

use super::{Kind, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Number {
    /// "Four moves".
    Count(u32),
    /// "The fourth move".
    Rank(u32),
}

impl Number {
    pub(crate) fn value(self) -> u32 {
        let (Number::Count(value) | Number::Rank(value)) = self;
        value
    }

    /// The one spelling that stands for all of its spellings.
    pub(crate) fn spelling(self) -> String {
        match self {
            Number::Count(value) => value.to_string(),
            Number::Rank(value) => format!("{value}th"),
        }
    }

    /// The number that a folded word is.
    pub(crate) fn of(word: &str) -> Option<Number> {
        let letters = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
        match word.strip_suffix(letters)? {
            "" => count(word).map(Number::Count).or_else(|| rank(word).map(Number::Rank)),
            figures => match letters {
                "" => figures.parse().ok().map(Number::Count),
                "st" | "nd" | "rd" | "th" | "e" | "er" | "re" | "ere" | "eme" | "ieme" => {
                    figures.parse().ok().map(Number::Rank)
                }
                _ => None,
            },
        }
    }

    fn with_value(self, value: u32) -> Number {
        match self {
            Number::Count(_) => Number::Count(value),
            Number::Rank(_) => Number::Rank(value),
        }
    }
}

/// Marks the numbers among the words of `text`, and joins those that take several.
pub(super) fn read(text: &str, words: &mut Vec<Word<'_>>) {
    let mut read: Vec<Word<'_>> = Vec::with_capacity(words.len());
    for mut word in words.drain(..) {
        if let Some(mut number) = Number::of(&word.text) {
            let joined = match word.text.starts_with(|sign: char| sign.is_ascii_digit()) {
                true => thousands(text, &read, &word, number.value()),
                false => compound(text, &read, number.value()),
            };
            if let Some((from, value)) = joined {
                word.span.start = read.drain(from..).next().map_or(word.span.start, |first| first.span.start);
                number = number.with_value(value);
            }
            // « Un » and « une » are articles far more often than numbers, so they keep their spelling.
            if joined.is_some() || !matches!(&*word.text, "un" | "une") {
                word.text = number.spelling().into();
            }
            word.kind = Kind::Number(number);
        }
        read.push(word);
    }
    *words = read;
}

/// Where the number that this group of figures ends begins, and its whole value: `1,000` or `1 000`.
fn thousands(text: &str, before: &[Word<'_>], group: &Word<'_>, units: u32) -> Option<(usize, u32)> {
    let head = before.last().filter(|head| is_in_figures(text, head) && group.text.len() == 3)?;
    let Kind::Number(Number::Count(thousands)) = head.kind else { return None };
    let is_one_number = match text.get(head.span.end..group.span.start)? {
        "," | "." | "'" | "\u{a0}" | "\u{202f}" | "\u{2009}" => true,
        // « Sur le 17 100 jetons » is two.
        " " => group.text.starts_with('0'),
        _ => false,
    };
    is_one_number.then_some((before.len() - 1, thousands.checked_mul(1000)?.checked_add(units)?))
}

/// Where the number that the word for `unit` completes begins, and its whole value.
fn compound(text: &str, before: &[Word<'_>], unit: u32) -> Option<(usize, u32)> {
    let link = before.last().map(|word| &*word.text).filter(|word| matches!(*word, "et" | "and"));
    let place = before.len().checked_sub(1 + usize::from(link.is_some()))?;
    let word = before.get(place)?;
    let Kind::Number(Number::Count(so_far)) = word.kind else { return None };
    let is_round = so_far >= 100 && so_far % 100 == 0;
    let is_linked_rightly = match link {
        Some("et") => matches!(unit, 1 | 11),
        Some(_) => is_round,
        None => true,
    };
    let tens = so_far % 100;
    let value = match (tens, unit) {
        _ if !is_linked_rightly => return None,
        (_, 1000) if so_far < 1000 => so_far * unit,
        (1..=9, 100) if so_far % 1000 == tens => (so_far - tens).checked_add(tens * unit)?,
        (11..=19, 100) if so_far == tens => tens * unit,
        _ if is_in_figures(text, word) => return None,
        (4, 20) => so_far.checked_add(76)?,
        (10, 7..=9) | (60 | 80, 10..=19) | (20 | 30 | 40 | 50 | 60 | 70 | 80 | 90, 1..=9) => {
            so_far.checked_add(unit)?
        }
        (0, 1..=99) if is_round => so_far.checked_add(unit)?,
        (0, 100) if is_round && so_far % 1000 == 0 => so_far.checked_add(unit)?,
        _ => return None,
    };
    // « Un cent » and « une mille » do not exist, so there « un » is an article.
    (!matches!(&*word.text, "un" | "une")).then_some((place, value))
}

fn is_in_figures(text: &str, word: &Word<'_>) -> bool {
    text.get(word.span.clone()).is_some_and(|typed| typed.ends_with(|sign: char| sign.is_ascii_digit()))
}

fn count(word: &str) -> Option<u32> {
    Some(match word {
        "zero" => 0,
        "one" | "un" | "une" => 1,
        "two" | "deux" => 2,
        "three" | "trois" => 3,
        "four" | "quatre" => 4,
        "five" | "cinq" => 5,
        "six" => 6,
        "seven" | "sept" => 7,
        "eight" | "huit" => 8,
        "nine" | "neuf" => 9,
        "ten" | "dix" => 10,
        "eleven" | "onze" => 11,
        "twelve" | "douze" => 12,
        "thirteen" | "treize" => 13,
        "fourteen" | "quatorze" => 14,
        "fifteen" | "quinze" => 15,
        "sixteen" | "seize" => 16,
        "seventeen" => 17,
        "eighteen" => 18,
        "nineteen" => 19,
        "twenty" | "vingt" | "vingts" => 20,
        "thirty" | "trente" => 30,
        "forty" | "quarante" => 40,
        "fifty" | "cinquante" => 50,
        "sixty" | "soixante" => 60,
        "seventy" | "septante" => 70,
        "eighty" | "huitante" => 80,
        "ninety" | "nonante" => 90,
        "hundred" | "cent" | "cents" => 100,
        "thousand" | "mille" => 1000,
        _ => return None,
    })
}

fn rank(word: &str) -> Option<u32> {
    match word {
        "first" | "premier" | "premiere" => Some(1),
        "second" | "seconde" => Some(2),
        "third" => Some(3),
        "fifth" | "cinquieme" => Some(5),
        "eighth" => Some(8),
        "ninth" | "neuvieme" => Some(9),
        "twelfth" => Some(12),
        _ => {
            let with = |root: &str, ending: &str| count(root).or_else(|| count(&format!("{root}{ending}")));
            let french = || with(word.strip_suffix("ieme")?, "e");
            let tens = || with(word.strip_suffix("ieth")?, "y");
            french().or_else(tens).or_else(|| count(word.strip_suffix("th")?))
        }
    }
}
