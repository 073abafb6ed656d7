//! The small language in which the glossary and the cues are written. `docs/articles.md` describes it.

mod matcher;
mod parse;
mod symbols;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

pub(crate) use matcher::Match;
pub(crate) use parse::PatternError;
pub(crate) use symbols::{Symbol, SymbolSet, Symbols};

/// Wordings, any of which will do.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pattern {
    alternatives: Vec<Vec<Step>>,
    /// The symbols that each wording may end with, and its place. Most wordings are ruled out by this one list.
    endings: OnceLock<Vec<(Symbol, u32)>>,
}

#[derive(Clone, Debug)]
enum Step {
    /// One word that has any of these symbols.
    Word(Vec<Symbol>),
    /// A number, which the match keeps.
    Number(Symbol),
    /// The number that the match has kept, once more.
    SameNumber,
    /// A run of words that the glossary has marked.
    Concept(Symbol),
    /// Brackets, or a named phrase.
    Group(Arc<Pattern>),
    Optional(Box<Step>),
    /// What comes next is not this.
    NotBefore(Box<Step>),
    /// The last word was not this.
    NotAfter(Box<Step>),
    /// A few words of the same clause.
    ShortGap,
    /// Some words of the same sentence.
    LongGap,
    ClauseStart,
    ClauseEnd,
}

impl Pattern {
    fn new(alternatives: Vec<Vec<Step>>) -> Pattern {
        Pattern { alternatives, endings: OnceLock::new() }
    }

    /// Each of its wordings, as a pattern of its own.
    pub(crate) fn into_alternatives(self) -> impl Iterator<Item = Pattern> {
        self.alternatives.into_iter().map(|steps| Pattern::new(vec![steps]))
    }

    /// The symbols that a match may begin with.
    pub(crate) fn first_symbols(&self) -> Vec<Symbol> {
        let mut symbols = Vec::new();
        self.gather_first(&mut symbols);
        symbols.sort_unstable();
        symbols.dedup();
        symbols
    }

    /// For a lone wording of several steps, symbols of which a match needs one after its first word.
    pub(crate) fn later_symbols(&self) -> Option<Vec<Symbol>> {
        let [steps] = self.alternatives.as_slice() else { return None };
        let mut symbols = Vec::new();
        steps.iter().filter(|step| step.takes_a_word()).skip(1).last()?.gather_first(&mut symbols);
        Some(symbols)
    }

    /// The wordings that a text with only these symbols could match.
    fn possible<'a>(&'a self, present: &'a SymbolSet) -> impl Iterator<Item = &'a [Step]> {
        let by_wording = self.endings.get_or_init(|| self.endings()).chunk_by(|one, next| one.1 == next.1);
        by_wording
            .filter_map(|endings| endings.iter().find(|(symbol, _)| present.contains(*symbol)))
            .map(|(_, place)| self.alternatives[*place as usize].as_slice())
            .filter(|steps| steps.iter().all(|step| step.may_match(present)))
    }

    fn endings(&self) -> Vec<(Symbol, u32)> {
        let mut endings = Vec::new();
        for (place, steps) in (0..).zip(&self.alternatives) {
            let mut symbols = Vec::new();
            if let Some(last) = steps.iter().rfind(|step| step.takes_a_word()) {
                last.gather_first(&mut symbols);
            }
            endings.extend(symbols.into_iter().map(|symbol| (symbol, place)));
        }
        endings
    }

    fn gather_first(&self, symbols: &mut Vec<Symbol>) {
        for steps in &self.alternatives {
            for step in steps {
                step.gather_first(symbols);
                if step.takes_a_word() {
                    break;
                }
            }
        }
    }

    fn takes_a_word(&self) -> bool {
        self.alternatives.iter().all(|steps| steps.iter().any(Step::takes_a_word))
    }

    /// A quick test: false when a text with only these symbols cannot match.
    fn may_match(&self, present: &SymbolSet) -> bool {
        self.alternatives.iter().any(|steps| steps.iter().all(|step| step.may_match(present)))
    }
}

impl Step {
    fn takes_a_word(&self) -> bool {
        match self {
            Step::Word(_) | Step::Number(_) | Step::SameNumber | Step::Concept(_) => true,
            Step::Group(pattern) => pattern.takes_a_word(),
            _ => false,
        }
    }

    fn gather_first(&self, symbols: &mut Vec<Symbol>) {
        match self {
            Step::Word(any) => symbols.extend(any),
            Step::Number(symbol) | Step::Concept(symbol) => symbols.push(*symbol),
            Step::SameNumber => symbols.push(Symbol::ANY_COUNT),
            Step::Group(pattern) => pattern.gather_first(symbols),
            Step::Optional(step) => step.gather_first(symbols),
            _ => {}
        }
    }

    fn may_match(&self, present: &SymbolSet) -> bool {
        match self {
            Step::Word(any) => any.iter().any(|symbol| present.contains(*symbol)),
            Step::Number(symbol) | Step::Concept(symbol) => present.contains(*symbol),
            Step::Group(pattern) => pattern.may_match(present),
            _ => true,
        }
    }
}
