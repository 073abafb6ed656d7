//! Weighs the evidence for each article, and for there being none.
//!
//! The weights are log-odds, fitted by softmax regression, then rounded and adjusted; `docs/rulings.md` says on what.

use arbitre_rulebook::Article;

use super::LONG_STORY;
use super::context::Context;
use crate::corpus::{Query, Topic};
use crate::engine::Engine;
use crate::reading::Reading;

/// How many articles get the closer look.
const SHORTLIST: usize = 10;

/// An article's twin in another code answers the same question if it scores this share as much.
const TWIN_ANSWERS: f32 = 0.7;

/// What a story's question must score alone to have a subject of its own.
const CLEAR_QUESTION: f32 = 1.0;
/// Under this share of that score, an article does not answer it.
const BESIDE_THE_QUESTION: f32 = 0.6;
/// A story's scene can outweigh its question, so there the article must be about the best answer to it.
const BESIDE_A_STORYS_QUESTION: f32 = 0.9;

const WORDING: f32 = 7.5;
const SIGNATURE: f32 = 3.5;
const NEAREST_EXAMPLE: f32 = 3.0;
const FACTS_STATED: f32 = 1.0;

const NO_ARTICLE: f32 = 3.8;
const NO_ARTICLE_GIVEN_A_GAME: f32 = -2.0;
/// For a question made wholly of words that the rulebook never uses.
const STRANGE_WORDS: f32 = 6.5;
const IDLE_TALK: f32 = 2.5;
const FOREIGN_GAME: f32 = 10.0;

/// The likeliest articles, the best first, each with the probability that it governs.
pub(super) struct Ranking {
    pub(super) articles: Vec<(&'static Article, f32)>,
    /// The probability that none does.
    pub(super) none: f32,
}

struct Evidence<'a> {
    engine: &'a Engine,
    text: &'a Reading,
    query: Query,
}

struct Candidate<'a> {
    article: &'static Article,
    topic: &'a Topic,
    prior: f32,
    odds: f32,
}

pub(super) fn rank(engine: &Engine, text: &Reading, context: &Context<'_>) -> Ranking {
    let evidence = Evidence { engine, text, query: Query::new(text, &engine.vocabulary, &engine.corpus) };
    let scores: Vec<(&Topic, f32)> = engine.corpus.scores(&evidence.query).collect();
    let shortlist = shortlist(&scores, context);
    let counter_examples = scores.iter().filter(|(topic, _)| topic.article.is_none());
    let nearest = counter_examples.max_by(|one, other| one.1.total_cmp(&other.1));
    let against = nearest.map_or(0.0, |(topic, score)| WORDING * score + evidence.likeness(topic));
    // That the best article is of another game or code is no reason to think that there is none.
    let handicap = shortlist.first().map_or(0.0, |best| best.prior.min(0.0));
    let closer =
        |it: Candidate<'_>| (it.article, it.odds + evidence.likeness(it.topic) + evidence.facts(it.article));
    Ranking::from_odds(
        shortlist.into_iter().map(closer).collect(),
        against + handicap + evidence.off_topic(context),
    )
}

/// Whether a story that fits `article` only sets the scene for a question about something else.
pub(super) fn asks_elsewhere(
    engine: &Engine,
    text: &Reading,
    context: &Context<'_>,
    article: &Article,
) -> bool {
    let query = Query::of_what_is_asked(text, &engine.vocabulary, &engine.corpus);
    let (mut own, mut best) = (0.0, 0.0_f32);
    for (topic, score) in engine.corpus.scores(&query) {
        match topic.article {
            Some(its) if its == article => own = score,
            Some(other)
                if score > best && context.prior(other, || true).is_some_and(|prior| prior >= 0.0) =>
            {
                best = score
            }
            _ => {}
        }
    }
    best >= CLEAR_QUESTION
        && own < best * if text.len() >= LONG_STORY { BESIDE_A_STORYS_QUESTION } else { BESIDE_THE_QUESTION }
}

fn shortlist<'a>(scores: &[(&'a Topic, f32)], context: &Context<'_>) -> Vec<Candidate<'a>> {
    let candidate = |&(topic, score): &(&'a Topic, f32)| {
        let article = topic.article.filter(|_| score > 0.0)?;
        let answers_too =
            |twin: &usize| scores.get(*twin).is_some_and(|(_, its)| *its >= TWIN_ANSWERS * score);
        let prior = context.prior(article, || topic.twins.iter().any(answers_too))?;
        Some(Candidate { article, topic, prior, odds: prior + WORDING * score })
    };
    let mut shortlist: Vec<Candidate<'a>> = Vec::with_capacity(SHORTLIST + 1);
    for candidate in scores.iter().filter_map(candidate) {
        if shortlist.get(SHORTLIST - 1).is_none_or(|last| last.odds < candidate.odds) {
            shortlist.insert(shortlist.partition_point(|kept| kept.odds >= candidate.odds), candidate);
            shortlist.truncate(SHORTLIST);
        }
    }
    shortlist
}

impl Evidence<'_> {
    fn likeness(&self, topic: &Topic) -> f32 {
        SIGNATURE * topic.signature_met(&self.query)
            + NEAREST_EXAMPLE * self.engine.corpus.nearest_example(topic, &self.query)
    }

    /// A person who states the very facts that an article asks for is likely in its situation.
    fn facts(&self, article: &Article) -> f32 {
        FACTS_STATED * (self.engine.cues.read(article, self.text).iter().count().min(3) as f32).sqrt()
    }

    fn off_topic(&self, context: &Context<'_>) -> f32 {
        let tokens = || self.text.tokens().iter();
        let strange = tokens().filter(|token| token.is_strange()).count();
        let known = tokens().filter(|token| token.term().is_some() && !token.mended).count();
        let given = |holds: bool, weight: f32| if holds { weight } else { 0.0 };
        NO_ARTICLE
            + STRANGE_WORDS * strange as f32 / (strange + known + 1) as f32
            + given(context.has_game(), NO_ARTICLE_GIVEN_A_GAME)
            + given(context.is_idle, IDLE_TALK)
            + given(context.is_foreign, FOREIGN_GAME)
    }
}

impl Ranking {
    fn from_odds(mut articles: Vec<(&'static Article, f32)>, none: f32) -> Ranking {
        articles.sort_by(|one, other| other.1.total_cmp(&one.1));
        let highest = articles.first().map_or(none, |(_, odds)| odds.max(none));
        let likelihood = |odds: f32| (odds - highest).exp();
        let total = likelihood(none) + articles.iter().map(|(_, odds)| likelihood(*odds)).sum::<f32>();
        articles.iter_mut().for_each(|(_, odds)| *odds = likelihood(*odds) / total);
        Ranking { articles, none: likelihood(none) / total }
    }
}
