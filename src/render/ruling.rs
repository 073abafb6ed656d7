//! A ruling in words: the situation, the verdict, the facts, the article.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use arbitre_rulebook::{Fact, Lang, Origin, Ruling, Status, Value};

use super::Block;
use super::article::{after_colon, case, citation, prose, provenance};
use crate::wording::all_of;

/// Past this, a list of cases hides the answer more than it gives it.
const MOST_CASES: usize = 6;

/// The numbers that are known only to lie in a range, by fact. One with no upper end runs to `u64::MAX`.
pub(crate) type Ranges = BTreeMap<String, RangeInclusive<u64>>;

#[derive(Clone, Copy)]
pub(crate) struct Telling<'a> {
    pub(crate) lang: Lang,
    pub(crate) ranges: &'a Ranges,
}

impl Telling<'_> {
    pub(crate) fn new(lang: Lang) -> Telling<'static> {
        static EXACT: Ranges = Ranges::new();
        Telling { lang, ranges: &EXACT }
    }

    /// The whole answer, short of the question that it still needs.
    pub(crate) fn blocks(self, ruling: &Ruling) -> Vec<Block> {
        let lang = self.lang;
        let Some(article) = ruling.article() else { return vec![Block::Text(say!(lang, "ruling-no-match"))] };
        let mut blocks = match ruling.status {
            _ if ruling.is_unsure() => return self.shortlist(ruling),
            Status::Articles => vec![Block::Text(say!(lang, "ruling-no-table"))],
            _ => ruling.chain().enumerate().flat_map(|(place, link)| self.link(link, place == 0)).collect(),
        };
        blocks.extend([citation(article, lang), Block::Quote(prose(&article.text, lang))]);
        blocks.push(Block::Note(provenance(article, lang)));
        blocks
    }

    /// The answer and its next question, where nobody has been asked anything yet.
    pub(crate) fn with_question(self, ruling: &Ruling) -> Vec<Block> {
        let mut blocks = self.blocks(ruling);
        blocks.extend(ruling.next_question().map(|fact| Block::Heading(prose(&fact.ask, self.lang))));
        blocks
    }

    pub(crate) fn shortlist(self, ruling: &Ruling) -> Vec<Block> {
        let offered = ruling.articles.iter().flat_map(|article| {
            [citation(article, self.lang), Block::Note(prose(&article.situation, self.lang))]
        });
        [Block::Text(say!(self.lang, "ruling-unsure"))].into_iter().chain(offered).collect()
    }

    /// What one article of the chain gives.
    fn link(self, ruling: &Ruling, is_first: bool) -> Vec<Block> {
        let (lang, Some(article)) = (self.lang, ruling.article()) else { return Vec::new() };
        let mut blocks = vec![Block::Text(match is_first {
            true => prose(&article.situation, lang),
            false => {
                say!(lang, "ruling-then", id = article.id.as_str(), title = article.title.get(lang).as_str())
            }
        })];
        blocks.extend(self.outcome(ruling));
        let facts = ruling
            .facts
            .iter()
            .filter_map(|(name, value, origin)| Some(self.fact(article.fact(name)?, value, origin)));
        blocks.extend(facts.map(Block::Note));
        blocks
    }

    /// The verdict or, with facts missing, what follows either way.
    pub(crate) fn outcome(self, ruling: &Ruling) -> Vec<Block> {
        let (lang, Some(article)) = (self.lang, ruling.article()) else { return Vec::new() };
        if let (Some(verdict), [only]) = (ruling.verdict, ruling.branches.as_slice()) {
            let mut sentence = prose(&only.row.verdict, lang);
            if let Some(amount) = verdict.amount {
                sentence = say!(lang, "verdict-with-amount", verdict = sentence, amount = amount.to_string());
            }
            let discretion = only.row.discretion.then(|| say!(lang, "ruling-discretion"));
            let elsewhere = only.row.elsewhere.as_ref().map(|elsewhere| prose(elsewhere, lang));
            return [Block::Heading(sentence)]
                .into_iter()
                .chain(discretion.into_iter().chain(elsewhere).map(Block::Text))
                .collect();
        }
        // Once a fact or two has cut the cases down, they say more than the gist does.
        let gist = article.gist.as_ref().filter(|_| ruling.branches.len() > 2);
        let gist = gist
            .map(|gist| Block::Text(say!(lang, "ruling-gist", gist = after_colon(prose(gist, lang), lang))));
        let lead = ruling.verdict.map(|_| Block::Heading(say!(lang, "ruling-either-way"))).or(gist);
        if ruling.verdict.is_none() && ruling.branches.len() > MOST_CASES {
            let facts = all_of(
                lang,
                ruling.missing.iter().map(|fact| say!(lang, "quoted", text = fact.label.get(lang).as_str())),
            );
            return lead
                .into_iter()
                .chain([Block::Text(say!(lang, "ruling-depends-on", facts = facts))])
                .collect();
        }
        let cases = ruling.branches.iter().enumerate().map(|(place, branch)| {
            Block::Item(case(article, branch.provided.iter().copied(), branch.row, place, lang))
        });
        lead.into_iter().chain(cases).collect()
    }

    /// A fact, and where it came from.
    pub(crate) fn fact(self, fact: &Fact, value: &Value, origin: Origin) -> String {
        let key = match origin {
            Origin::Record => "fact-from-record",
            Origin::Position => "fact-from-position",
            Origin::Question => "fact-from-question",
            _ => "fact-from-answer",
        };
        say!(self.lang, key, fact = self.statement(fact, value))
    }

    /// A fact's value as a clause.
    pub(crate) fn statement(self, fact: &Fact, value: &Value) -> String {
        let lang = self.lang;
        fact.clause(value).map(|clause| prose(clause, lang)).unwrap_or_else(|| {
            let number =
                self.ranges.get(&fact.name).map_or_else(|| value.to_string(), |known| range(known, lang));
            say!(lang, "fact-number", label = fact.label.get(lang).as_str(), number = number)
        })
    }
}

pub(crate) fn range(range: &RangeInclusive<u64>, lang: Lang) -> String {
    match (*range.start(), *range.end()) {
        (from, to) if from == to => from.to_string(),
        (from, u64::MAX) => say!(lang, "range-from", from = from.to_string()),
        (from, to) => say!(lang, "range", from = from.to_string(), to = to.to_string()),
    }
}
