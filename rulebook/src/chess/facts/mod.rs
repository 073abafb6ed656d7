//! What a game's record, or a position typed with a question, says of an article's facts.
//!
//! A wrong fact is a wrong verdict, so one is given only where the question surely speaks of this game, and
//! of the player that the fact is about.

mod position;
mod question;
mod record;

use shakmaty::Position;

use self::position::Scene;
use self::question::Question;
use super::standing::Standing;
use super::{Chess, Law};
use crate::game::Viewer;
use crate::{Article, Facts, Origin, rule};

pub(super) fn of_table(game: &Chess, viewer: Viewer, article: &Article, question: &str) -> Facts {
    let question = Question::read(question, viewer.seat().map(|seat| game.color_of(seat)));
    let mut facts = record::facts(game, viewer.seat(), article, &question);
    // Until a fault is dealt with, the board is not the one that the articles speak of.
    let is_settled = game.choice.is_none() && !game.held;
    if is_settled && (question.is_about_now() || position::bears_supposition(article)) {
        let scene = Scene { standing: game.standing(), game: Some(game), subject: question.subject() };
        facts.fill_from(&scene.facts(article, &question));
    }
    if question.asks_for_any_draw() && hides_a_draw(game, article, &facts) {
        return Facts::new();
    }
    of_article(&facts, article, Origin::Record)
}

/// Whether this article would say that there is no draw, while another one gives it.
fn hides_a_draw(game: &Chess, article: &Article, facts: &Facts) -> bool {
    let outcome = crate::article(&article.id).and_then(|article| rule(article, facts).outcome());
    let claimable = || game.setup.law == Law::Fide && game.counts(None).draw().is_some();
    matches!(outcome, Some("no-draw" | "play-on")) && (claimable() || game.proved_dead().is_some())
}

/// The facts that hold in each of the positions that a FEN may mean.
pub(super) fn of_readings(readings: &[shakmaty::Chess], article: &Article, question: &str) -> Facts {
    let each = readings.iter().map(|position| of_position(position, article, question));
    let shared =
        |ours: Facts, theirs: Facts| kept(&ours, Origin::Position, |name| ours.get(name) == theirs.get(name));
    each.reduce(shared).unwrap_or_default()
}

fn of_position(position: &shakmaty::Chess, article: &Article, question: &str) -> Facts {
    // Whoever asks what they may play is taken to have the move; whoever tells of a flag may be either side.
    let question =
        Question::read(question, (!position::bears_supposition(article)).then_some(position.turn()));
    let subject = question.subject().or(question.names_nobody().then_some(position.turn()));
    let scene =
        Scene { standing: &Standing { position: position.clone(), rookless: None }, game: None, subject };
    let mut facts = scene.facts(article, &question);
    // A FEN whose counters were left off reads as 0. At 99, a move may be declared that makes it fifty each.
    if !matches!(position.halfmoves(), 0 | 99) {
        facts = facts.with("quiet_moves", position.halfmoves() / 2);
    }
    of_article(&facts, article, Origin::Position)
}

/// Those of the facts that the article uses, or the articles that it leads on to.
fn of_article(facts: &Facts, article: &Article, origin: Origin) -> Facts {
    let used = article.facts_in_reach();
    kept(facts, origin, |name| used.iter().any(|fact| fact.name == name))
}

fn kept(facts: &Facts, origin: Origin, is_kept: impl Fn(&str) -> bool) -> Facts {
    let mut kept = Facts::new();
    for (name, value, _) in facts.iter().filter(|(name, ..)| is_kept(name)) {
        kept.set(name.to_owned(), value.clone(), origin);
    }
    kept
}
