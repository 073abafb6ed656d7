//! How an engine consults a table: it establishes the facts, and carries out a typed outcome.

use crate::{Facts, Ruling, article, rule};

/// The outcomes of one or more articles, as an enum. Declare one with `outcomes!`.
pub(crate) trait Outcome: Copy + 'static {
    const ARTICLES: &'static [&'static str];
    const WORDS: &'static [(&'static str, Self)];
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judged<O> {
    pub(crate) outcome: O,
    /// 0 where the outcome has no sum.
    pub(crate) amount: u64,
    pub(crate) ruling: Ruling,
}

/// Applies the table of `id`, one of `O::ARTICLES`.
///
/// # Panics
///
/// If the facts do not decide it. An engine knows every fact, so that is a bug in the engine.
pub(crate) fn judge<O: Outcome>(id: &'static str, facts: &Facts) -> Judged<O> {
    debug_assert!(O::ARTICLES.contains(&id), "these are not the outcomes of {id}");
    let ruling = rule(article(id).unwrap_or_else(|| panic!("{id} is not an article")), facts);
    let verdict = ruling.verdict.unwrap_or_else(|| panic!("{facts:?} do not decide {id}"));
    let outcome = O::WORDS.iter().find(|(word, _)| *word == verdict.outcome);
    let (_, outcome) = outcome.unwrap_or_else(|| panic!("{id} has the unknown outcome {}", verdict.outcome));
    Judged { outcome: *outcome, amount: verdict.amount.unwrap_or(0), ruling }
}

/// Declares enums of outcomes, and one test that holds each against its articles' tables.
///
/// ```text
/// outcomes! {
///     pub(crate) enum Point for ["ecarte.point"] { Vole = "marks-vole", Point = "marks-point", None = "no-score" }
/// }
/// ```
macro_rules! outcomes {
    ($($(#[$meta:meta])* $vis:vis enum $name:ident for [$($id:expr),+ $(,)?] {
        $($variant:ident = $word:literal),+ $(,)?
    })+) => {
        $(
            $(#[$meta])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            $vis enum $name { $($variant),+ }

            impl $crate::game::Outcome for $name {
                const ARTICLES: &'static [&'static str] = &[$($id),+];
                const WORDS: &'static [(&'static str, Self)] = &[$(($word, Self::$variant)),+];
            }
        )+

        #[test]
        fn outcomes_are_those_of_the_tables() {
            use std::collections::BTreeSet;
            $(
                let rows = [$($id),+].into_iter().flat_map(|id| &$crate::article(id).expect(id).rows);
                let in_tables: BTreeSet<&str> = rows.map(|row| row.outcome.as_str()).collect();
                assert_eq!(BTreeSet::from([$($word),+]), in_tables, stringify!($name));
            )+
        }
    };
}
