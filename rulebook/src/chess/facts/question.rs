//! Whom and what a question is about.

use shakmaty::{CastlingSide, Color, Role, Square};

use crate::chess::words::role_named;
use crate::fold;

const ASKER: &[&str] = &["i", "my", "je", "j", "mon", "ma", "mes"];
const OPPONENT: &[&str] =
    &["opponent", "he", "she", "they", "his", "her", "their", "adversaire", "il", "elle"];
const PRESENT: &[&str] = &[
    "this",
    "it",
    "now",
    "here",
    "yet",
    "still",
    "we",
    "our",
    "ici",
    "maintenant",
    "encore",
    "deja",
    "cette",
    "c",
    "ce",
    "nous",
    "notre",
];
const SUPPOSING: &[&str] = &[
    "if",
    "when",
    "after",
    "once",
    "suppose",
    "would",
    "later",
    "ever",
    "si",
    "s",
    "quand",
    "lorsque",
    "apres",
    "supposons",
    "tard",
];
/// French turns of phrase whose pronoun is nobody, and the possessives of "my opponent".
const EMPTY_PHRASES: &[(&str, &str)] = &[
    (" est ce que ", " "),
    (" est ce qu ", " "),
    (" est il ", " "),
    (" faut il ", " "),
    (" il faut ", " "),
    (" il y a ", " "),
    (" y a t il ", " "),
    (" my opponent ", " opponent "),
    (" mon adversaire ", " adversaire "),
    (" it s ", " it "),
    (" opponent s ", " opponent "),
    (" white s ", " white "),
    (" black s ", " black "),
];
const CASTLINGS: [(&str, &str); 4] =
    [("o-o-o", "queenside"), ("0-0-0", "queenside"), ("o-o", "kingside"), ("0-0", "kingside")];
/// What follows the name of a player who forfeits, once the auxiliaries are gone.
const FORFEITS: &str = "flag|time ran out|time runs out|time run out|time expire|time up|clock ran out|clock runs out|\
    clock run out|ran out of time|runs out of time|run out of time|out of time|lost on time|loses on time|\
    lose on time|overstep|resign|drapeau|temps ecoule|abandonn|tombe au temps|tombent au temps|perd au temps|\
    perds au temps|perdent au temps|perdu au temps|depass|plus de temps";
/// What comes before it.
const FORFEITS_OF: &str =
    "drapeau de|drapeau des|drapeau du|drapeau de l|abandon de|abandon des|abandon de l";
const AUXILIARIES: &str = "has|have|had|is|was|am|m|just|then|a|ai|ont|est|suis|sont|n";
const DENIALS: &[&str] = &["not", "t", "never", "pas"];
/// How the words for handling a man begin.
const TOUCHING: &str = "touch|pick|grab|lift|soulev|saisi";

/// How the words for one way of drawing begin.
const DRAW_RULES: &[&str] = &[
    "repe",
    "three",
    "trois",
    "triple",
    "five",
    "cinq",
    "fifty",
    "50",
    "75",
    "seventy",
    "soixante",
    "stalemate",
    "dead",
    "mort",
];

pub(super) struct Question {
    /// The words of each clause, folded.
    clauses: Vec<Vec<String>>,
    asker: Option<Color>,
}

impl Question {
    pub(super) fn read(question: &str, asker: Option<Color>) -> Question {
        let folded = CASTLINGS.iter().fold(fold(question), |text, (signs, side)| text.replace(signs, side));
        let words = |clause: &str| {
            let words: Vec<&str> =
                clause.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
            let spaced = format!(" {} ", words.join(" "));
            let spaced =
                EMPTY_PHRASES.iter().fold(spaced, |spaced, (phrase, left)| spaced.replace(phrase, left));
            spaced.split_whitespace().map(str::to_owned).collect()
        };
        Question { clauses: folded.split([',', '.', ';', ':', '?', '!']).map(words).collect(), asker }
    }

    fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.clauses.iter().flatten().map(String::as_str)
    }

    pub(super) fn has(&self, wanted: &[&str]) -> bool {
        self.words().any(|word| wanted.contains(&word))
    }

    pub(super) fn supposes(&self) -> bool {
        self.has(SUPPOSING)
    }

    /// Whether it points at the game as it stands, and not at chess in general or at a supposed case.
    pub(super) fn is_about_now(&self) -> bool {
        !self.supposes() && (self.has(PRESENT) || !self.names_nobody() || self.words().count() <= 2)
    }

    pub(super) fn names_a_draw_rule(&self) -> bool {
        self.has(&["pat"]) || self.words().any(|word| DRAW_RULES.iter().any(|start| word.starts_with(start)))
    }

    /// Whether it asks if there is a draw, under whichever rule.
    pub(super) fn asks_for_any_draw(&self) -> bool {
        self.has(&["draw", "drawn", "nul", "nulle", "remise"]) && !self.names_a_draw_rule()
    }

    /// The kinds of men that it names.
    pub(super) fn roles(&self) -> Vec<Role> {
        self.words().filter_map(|word| role_named(word.trim_end_matches('s'))).collect()
    }

    pub(super) fn names_nobody(&self) -> bool {
        self.words().all(|word| self.player(word).is_none())
    }

    /// The one player that it names.
    pub(super) fn subject(&self) -> Option<Color> {
        only(self.words().filter_map(|word| self.player(word))).flatten()
    }

    /// Each clause, cut again at its conjunctions.
    fn statements(&self) -> impl Iterator<Item = &[String]> {
        let joins = |word: &String| matches!(word.as_str(), "and" | "but" | "et" | "mais");
        self.clauses.iter().flat_map(move |clause| clause.split(joins))
    }

    /// The player who is said to resign or to run out of time, and not the one who sees it or gains by it.
    pub(super) fn forfeiter(&self) -> Option<Color> {
        let affirmed =
            self.statements().filter(|words| !words.iter().any(|word| DENIALS.contains(&word.as_str())));
        let named = affirmed.flat_map(|words| {
            (0..words.len()).filter_map(|at| self.player(&words[at]).filter(|_| forfeits(words, at)))
        });
        only(named).flatten()
    }

    /// The one square that is named with a touch, and the kinds of men named with it.
    pub(super) fn touched(&self) -> Option<(Square, Vec<Role>)> {
        let touches = |word: &String| TOUCHING.split('|').any(|start| word.starts_with(start));
        let words = self.statements().filter(|words| words.iter().any(touches)).flatten().map(String::as_str);
        let words: Vec<&str> = words.collect();
        let square = only(words.iter().filter_map(|word| word.parse().ok()))?;
        Some((square, words.into_iter().filter_map(role_named).collect()))
    }

    pub(super) fn castling_side(&self) -> Option<CastlingSide> {
        let spaced = format!(" {} ", self.words().collect::<Vec<_>>().join(" "));
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| spaced.contains(&format!(" {phrase} ")));
        let short = says(&[
            "kingside",
            "king side",
            "king s side",
            "short",
            "petit",
            "cote roi",
            "cote du roi",
            "aile roi",
        ]);
        let long = says(&[
            "queenside",
            "queen side",
            "queen s side",
            "long",
            "grand",
            "cote dame",
            "cote de la dame",
            "aile dame",
        ]);
        (short != long).then(|| CastlingSide::from_king_side(short))
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        self.words().filter_map(|word| word.parse().ok())
    }

    /// `Some(None)` for a player whose colour is not known.
    fn player(&self, word: &str) -> Option<Option<Color>> {
        match word {
            "white" | "blancs" | "blanc" => Some(Some(Color::White)),
            "black" | "noirs" | "noir" => Some(Some(Color::Black)),
            _ if ASKER.contains(&word) => Some(self.asker),
            _ if OPPONENT.contains(&word) => Some(self.asker.map(|asker| !asker)),
            _ => None,
        }
    }
}

/// Whether the player named at `at` is said to forfeit.
fn forfeits(words: &[String], at: usize) -> bool {
    const REACH: usize = 6;
    let after = words[at + 1..].iter().take(REACH).map(String::as_str);
    let after: Vec<&str> = after.filter(|word| !AUXILIARIES.split('|').any(|other| other == *word)).collect();
    let (before, after) = (words[at.saturating_sub(REACH)..at].join(" "), after.join(" "));
    // "I flagged" is said by the winner as often as by the loser.
    let is_said = |phrase| after.starts_with(phrase) && !after.starts_with("flagg");
    FORFEITS.split('|').any(is_said) || FORFEITS_OF.split('|').any(|phrase| before.ends_with(phrase))
}

/// The value that all of them have, if there is any.
pub(super) fn only<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values = values.into_iter();
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}
