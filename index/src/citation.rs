//! Finds an article by the way people cite it: `labourdonnais.8`, "article 8", "art. VIII", "FIDE 4.3".

use arbitre_rulebook::{Article, article, articles, fold};

use crate::Scope;

/// Nothing longer is only a citation.
const LONGEST_CITATION: usize = 60;
const ARTICLE_WORDS: &[&str] = &["article", "art", "law", "loi", "rule", "regle", "§"];
const PADDING: &[&str] = &["code", "de", "du", "l", "la", "laws", "n", "no", "of", "the"];

/// The articles that these words cite, if they are nothing but a citation. The likeliest comes first.
#[doc(hidden)]
pub fn cited(words: &str, scope: &Scope) -> Vec<&'static Article> {
    let words = words.trim();
    if words.len() > LONGEST_CITATION {
        return Vec::new();
    }
    match article(words.trim_matches(is_wrapping)) {
        Some(article) => vec![article],
        None => Citation::read(&fold(words)).map(|citation| citation.articles(scope)).unwrap_or_default(),
    }
}

/// The articles whose ids stand among other words.
pub(crate) fn mentioned(words: &str) -> impl Iterator<Item = &'static Article> {
    let words = words.split_whitespace().map(|word| word.trim_matches(is_wrapping));
    words.filter(|word| word.contains('.')).filter_map(article)
}

fn is_wrapping(sign: char) -> bool {
    !sign.is_alphanumeric()
}

struct Citation {
    book: Option<String>,
    /// Folded, as `8` or `a.5.2`.
    number: String,
}

impl Citation {
    fn read(folded: &str) -> Option<Citation> {
        let spaced =
            folded.replace("art.", "art ").replace('§', "§ ").replace([',', '\'', '°', ':', '?'], " ");
        let mut words: Vec<&str> = spaced.split_whitespace().map(|word| word.trim_matches('.')).collect();
        let says_article = words.iter().any(|word| ARTICLE_WORDS.contains(word));
        words.retain(|word| !ARTICLE_WORDS.contains(word) && !PADDING.contains(word));
        let is_number =
            |word: &str| word.contains(|sign: char| sign.is_ascii_digit()) || roman(word).is_some();
        let (book, number) = match words[..] {
            [number] if says_article || number.contains('.') => (None, number),
            [book, number] | [number, book] if is_number(number) => (Some(book.to_owned()), number),
            _ => return None,
        };
        Some(Citation { book, number: roman(number).map_or_else(|| number.to_owned(), |it| it.to_string()) })
    }

    fn articles(&self, scope: &Scope) -> Vec<&'static Article> {
        let in_book = |article: &&Article| match &self.book {
            // The « La » of La Bourdonnais went with the padding.
            Some(book) => article.book() == book || article.book().strip_prefix("la") == Some(book),
            None => scope.admits(article),
        };
        let graded = |article: &'static Article| Some((self.distance(article)?, article));
        let mut found: Vec<_> = articles().iter().filter(in_book).filter_map(graded).collect();
        found.sort_by_key(|(distance, _)| *distance);
        let nearest = found.first().map(|(distance, _)| *distance);
        found
            .into_iter()
            .filter(|(distance, _)| Some(*distance) == nearest)
            .map(|(_, article)| article)
            .collect()
    }

    /// 0 for the very article, 1 for a part of what is cited, and more for what the citation is a part of.
    fn distance(&self, article: &Article) -> Option<usize> {
        let number = fold(article.id.split_once('.')?.1);
        let rest = |whole: &str, start: &str| Some(whole.strip_prefix(start)?.strip_prefix('.')?.len());
        if number == self.number {
            Some(0)
        } else {
            rest(&number, &self.number).map(|_| 1).or_else(|| Some(1 + rest(&self.number, &number)?))
        }
    }
}

/// The old codes number their articles from I to XXV.
fn roman(word: &str) -> Option<usize> {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let units = word.trim_start_matches('x');
    let value = 10 * (word.len() - units.len()) + UNITS.iter().position(|known| *known == units)?;
    (value > 0).then_some(value)
}
