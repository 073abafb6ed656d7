//! Whether a question speaks of the deal on the table, without which the record's facts are beside the point.

use crate::game::{asks_leave_to, plain_words};

// Each list is of folded phrases, parted by commas.

const SUPPOSITIONS: &str = "if, when, whenever, once, after, unless, suppose, supposing, assume, assuming, \
    imagine, let s say, in case, in general, would, \
    si, s il, s ils, quand, lorsque, lorsqu, une fois, apres, supposons, supposant, imaginons, admettons, \
    en cas, au cas, en general";

const OTHER_TIMES: &str = "yesterday, tomorrow, last, previous, previously, earlier, ago, next, later, \
    deal before, hand before, round before, game before, this morning, weekend, \
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, \
    hier, demain, dernier, derniere, precedent, precedente, prochain, prochaine, suivant, suivante, \
    d avant, plus tot, plus tard, tout a l heure, ce matin, week end, \
    lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche";

/// One of these before one of the [`OCCASIONS`] is another occasion: "the other night", « au premier coup ».
const WHICH: &str = "another, other, following, new, first, second, third, \
    autre, nouveau, nouvelle, premier, premiere, deuxieme, troisieme";
const OCCASIONS: &str = "deal, hand, round, game, sitting, table, day, night, evening, \
    coup, donne, tour, partie, jour, soir, fois";

/// The endings of the French conditional.
const CONDITIONAL: [&str; 5] = ["rais", "rait", "rions", "riez", "raient"];

/// "Un", "une" and "one" are left out, since they are seldom figures.
const QUANTITIES: &str = "zero, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, \
    thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, \
    seventy, eighty, ninety, hundred, double, doubled, twice, triple, tripled, half, empty, \
    deux, trois, quatre, cinq, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize, vingt, \
    trente, quarante, cinquante, soixante, cent, doublee, triplee, moitie, vide";

/// Words that tell of a fault already made, which the asker's present hand says nothing about.
const COMPLAINTS: &str = "did, didn, didnt, failed, forgot, revoked, a pas, a renonce, a oublie";

/// Whether it supposes a case, or speaks of another time. "Is the game over when the bank is broken?" does,
/// and "is the game over?" does not.
pub(crate) fn is_of_another_case(question: &str) -> bool {
    let words = plain_words(question);
    let is_other_occasion = |pair: &[String]| has_any(&pair[..1], WHICH) && has_any(&pair[1..], OCCASIONS);
    has_any(&words, SUPPOSITIONS)
        || has_any(&words, OTHER_TIMES)
        || words.windows(2).any(is_other_occasion)
        || words.iter().any(|word| CONDITIONAL.iter().any(|ending| word.ends_with(ending)))
}

/// Whether it brings a figure of its own, for which the table's must not be put.
pub(crate) fn names_a_quantity(question: &str) -> bool {
    question.contains(|letter: char| letter.is_ascii_digit()) || mentions(question, QUANTITIES)
}

/// With the verb "play", "may I play a trump?" does, and "he didn't follow, may I play on?" does not.
pub(crate) fn asks_of_own_cards(question: &str, verbs: &[&str]) -> bool {
    asks_leave_to(question, verbs) && !is_of_another_case(question) && !mentions(question, COMPLAINTS)
}

/// Whether it has any of these folded phrases, which are parted by commas.
pub(crate) fn mentions(question: &str, phrases: &str) -> bool {
    has_any(&plain_words(question), phrases)
}

fn has_any(words: &[String], phrases: &str) -> bool {
    let spaced = format!(" {} ", words.join(" "));
    phrases.split(", ").any(|phrase| spaced.contains(&format!(" {phrase} ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_supposed_case_is_told_from_the_present_one() {
        for supposed in [
            "What if he turns me down?",
            "Et s’il refuse ?",
            "Hier, le talon était vide",
            "And in the next deal?",
            "The other night he refused",
            "Au premier coup, il a refusé",
            "Combien vaudrait une tierce ?",
        ] {
            assert!(is_of_another_case(supposed), "{supposed}");
        }
        for present in [
            "What's a tierce worth?",
            "She played without proposing",
            "C'est fini ?",
            "May I play another suit?",
        ] {
            assert!(!is_of_another_case(present), "{present}");
        }
    }

    #[test]
    fn a_complaint_is_not_about_the_askers_cards() {
        let asks = |question| asks_of_own_cards(question, &["play", "jouer"]);
        assert!(asks("He led a heart. May I play a club?"));
        assert!(!asks("He didn't follow, may I play on?"));
        assert!(!asks("Elle n'a pas fourni, dois-je jouer ?"));
    }
}
