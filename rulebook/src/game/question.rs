//! Whether a question is about the asker's own next move, the one case that a view surely speaks of.

use crate::fold;

const OWN_LEAVE: &[&str] = &[
    "can i",
    "may i",
    "must i",
    "do i have to",
    "am i allowed to",
    "puis je",
    "dois je",
    "je peux",
    "je dois",
    "ai je le droit",
    "j ai le droit",
    "suis je oblige",
    "suis je obligee",
    "je suis oblige",
    "je suis obligee",
    "do i need to",
    "am i obliged to",
    "am i forced to",
];

/// Words that may stand between those and the verb.
const ASIDES: &[&str] =
    &["still", "now", "just", "encore", "toujours", "maintenant", "de", "d", "ne", "rien"];

/// Words that move the question to another time, or to a supposed case.
const ELSEWHERE: &[&str] = &[
    "if",
    "when",
    "while",
    "after",
    "once",
    "before",
    "with",
    "without",
    "next",
    "later",
    "si",
    "s",
    "quand",
    "lorsque",
    "apres",
    "fois",
    "avant",
    "avec",
    "prochain",
    "prochaine",
    "tard",
];

/// With the verb "withdraw", "can I still withdraw?" does; "can Bob withdraw?", "can I make Bob withdraw?"
/// and "can I withdraw after the draw?" do not. The verbs are folded.
pub(crate) fn asks_leave_to(question: &str, verbs: &[&str]) -> bool {
    let mut words = plain_words(question);
    words.retain(|word| !ASIDES.contains(&word.as_str()));
    let spaced = format!(" {} ", words.join(" "));
    let asks = |verb| OWN_LEAVE.iter().any(|leave| spaced.contains(&format!(" {leave} {verb} ")));
    verbs.iter().any(asks) && !words.iter().any(|word| ELSEWHERE.contains(&word.as_str()))
}

/// Folded, and without punctuation.
pub(crate) fn plain_words(question: &str) -> Vec<String> {
    let folded = fold(question);
    let words = folded.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_askers_present_case_counts() {
        let asks = |question| asks_leave_to(question, &["stake", "miser"]);
        for own in [
            "Can I still stake?",
            "Puis-je encore miser ?",
            "Suis-je obligé de miser ?",
            "est-ce que j’ai le droit de miser",
        ] {
            assert!(asks(own), "{own}");
        }
        for other in ["Can Bob stake?", "Can I let Bob stake?", "Puis-je miser si j'ai fini ?"] {
            assert!(!asks(other), "{other}");
        }
    }
}
