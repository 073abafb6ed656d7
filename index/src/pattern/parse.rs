//! Reads a pattern's text.

use std::sync::Arc;

use super::{Pattern, Step, Symbol, Symbols};
use crate::text::Number;

/// What is wrong with a pattern.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PatternError {
    #[error("expected a word in lower case with no accent or apostrophe, at “{0}”")]
    Unexpected(String),
    #[error("a bracket is not closed")]
    Unclosed,
    #[error("an alternative can match without any word")]
    Empty,
    #[error("@{0} is neither a concept nor an earlier phrase")]
    Unknown(String),
}

struct Parser<'a> {
    rest: &'a str,
    symbols: &'a mut Symbols,
}

impl Pattern {
    pub(crate) fn parse(text: &str, symbols: &mut Symbols) -> Result<Pattern, PatternError> {
        let mut parser = Parser { rest: text, symbols };
        let pattern = parser.alternatives()?;
        if !parser.rest.is_empty() {
            return Err(PatternError::Unexpected(parser.place()));
        }
        if pattern.takes_a_word() { Ok(pattern) } else { Err(PatternError::Empty) }
    }
}

impl<'a> Parser<'a> {
    fn alternatives(&mut self) -> Result<Pattern, PatternError> {
        let mut alternatives = Vec::new();
        // Lone words make one step, which is by far the commonest case and the quickest to match.
        let mut words = Vec::new();
        loop {
            let steps = self.sequence()?;
            match steps.as_slice() {
                [Step::Word(any)] => words.extend(any),
                _ => alternatives.push(steps),
            }
            if !self.eat("|") {
                break;
            }
        }
        if !words.is_empty() {
            alternatives.push(vec![Step::Word(words)]);
        }
        Ok(Pattern::new(alternatives))
    }

    fn sequence(&mut self) -> Result<Vec<Step>, PatternError> {
        let mut steps = Vec::new();
        loop {
            self.rest = self.rest.trim_start();
            if self.rest.is_empty() || self.rest.starts_with(['|', ')']) {
                return if steps.is_empty() {
                    Err(PatternError::Unexpected(self.place()))
                } else {
                    Ok(steps)
                };
            }
            let step = self.step()?;
            steps.push(if self.eat("?") { Step::Optional(Box::new(step)) } else { step });
        }
    }

    fn step(&mut self) -> Result<Step, PatternError> {
        const SIGNS: [(&str, Step); 7] = [
            ("=", Step::SameNumber),
            ("...", Step::LongGap),
            ("..", Step::ShortGap),
            ("^", Step::ClauseStart),
            ("$", Step::ClauseEnd),
            ("#th", Step::Number(Symbol::ANY_RANK)),
            ("#", Step::Number(Symbol::ANY_COUNT)),
        ];
        if self.rest.starts_with(|sign: char| sign.is_ascii_alphanumeric()) {
            self.word()
        } else if self.eat("(") {
            self.group()
        } else if self.eat("@") {
            self.reference()
        } else if self.eat("!<") {
            Ok(Step::NotAfter(Box::new(self.step()?)))
        } else if self.eat("!") {
            Ok(Step::NotBefore(Box::new(self.step()?)))
        } else if let Some(mark) = [",", "+"].into_iter().find(|mark| self.eat(mark)) {
            Ok(Step::Word(vec![self.symbols.word(mark)]))
        } else {
            let sign = SIGNS.into_iter().find(|(sign, _)| self.eat(sign));
            sign.map(|(_, step)| step).ok_or_else(|| PatternError::Unexpected(self.place()))
        }
    }

    fn group(&mut self) -> Result<Step, PatternError> {
        let pattern = self.alternatives()?;
        if !self.eat(")") {
            return Err(PatternError::Unclosed);
        }
        Ok(match pattern.alternatives.as_slice() {
            [steps] if matches!(steps.as_slice(), [Step::Word(_)]) => steps[0].clone(),
            _ => Step::Group(Arc::new(pattern)),
        })
    }

    fn reference(&mut self) -> Result<Step, PatternError> {
        let name = self.take(|sign| sign.is_ascii_lowercase() || sign == '-');
        let concept = self.symbols.concept(name).map(Step::Concept);
        let step = concept.or_else(|| self.symbols.phrase(name).map(Step::Group));
        step.ok_or_else(|| PatternError::Unknown(name.to_owned()))
    }

    fn word(&mut self) -> Result<Step, PatternError> {
        let word = self.take(|sign| sign.is_ascii_lowercase() || sign.is_ascii_digit());
        let symbol = match Number::of(word) {
            _ if word.is_empty() => return Err(PatternError::Unexpected(self.place())),
            _ if self.eat("*") => self.symbols.prefix(word),
            Some(number) if !matches!(word, "un" | "une") => self.symbols.word(&number.spelling()),
            _ => self.symbols.word(word),
        };
        Ok(Step::Word(vec![symbol]))
    }

    fn take(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|sign| !belongs(sign)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn eat(&mut self, sign: &str) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn place(&self) -> String {
        self.rest.chars().take(30).collect()
    }
}
