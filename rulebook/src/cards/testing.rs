//! Helpers with which a test names its cards, stacks its packs and plays at a table.

use std::collections::VecDeque;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::{Card, Cards, Pile};
use crate::game::{Chance, Decision, Departure, Game, Input, Millis, Refusal, Seat, Viewer};
use crate::{Lang, Ruling};

pub(crate) fn card(text: &str) -> Card {
    text.parse().unwrap()
}

pub(crate) fn cards(text: &str) -> Cards {
    text.parse().unwrap()
}

pub(crate) fn seeded(seed: u64) -> impl Chance {
    let mut generator = StdRng::seed_from_u64(seed);
    move |bound: usize| generator.random_range(0..bound)
}

/// Lots and shuffles settled beforehand. Once they run out, every lot gives its last answer.
#[derive(Clone, Debug, Default)]
pub(crate) struct Script(VecDeque<usize>);

impl Script {
    pub(crate) fn lot(mut self, answer: usize) -> Script {
        self.0.push_back(answer);
        self
    }

    /// The next [`Pile::shuffled`] of this pack begins with the cards of `top`.
    pub(crate) fn shuffle(mut self, pack: Cards, top: &str) -> Script {
        let top: Pile = top.parse().unwrap();
        let mut order: Vec<Card> = pack.iter().collect();
        for place in 0..order.len() - 1 {
            let find =
                |wanted| order[place..].iter().position(|card| card == wanted).expect("one of the pack");
            let offset = top.get(place).map_or(0, find);
            order.swap(place, place + offset);
            self.0.push_back(offset);
        }
        self
    }
}

impl Chance for Script {
    fn below(&mut self, bound: usize) -> usize {
        let answer = self.0.pop_front().unwrap_or(bound - 1);
        assert!(answer < bound, "the script is out of step");
        answer
    }
}

pub(crate) struct TestTable<G> {
    pub(crate) game: G,
    /// Each input starts from it afresh.
    luck: Script,
    /// Those of the last input.
    rulings: Vec<Ruling>,
}

impl<G: Game> TestTable<G> {
    pub(crate) fn new(game: G, luck: Script) -> Self {
        TestTable { game, luck, rulings: Vec::new() }
    }

    pub(crate) fn decide(&self, seat: Seat, typed: &str) -> Result<Decision<G::Event>, Refusal<G::Reason>> {
        let input = match typed {
            "/claim" => Input::Claim(seat),
            "/leave" => Input::Leave(seat, Departure::Left),
            _ => Input::Act(seat, G::parse(typed, Lang::En)?),
        };
        self.game.decide(input, Millis(0), &mut self.luck.clone())
    }

    #[track_caller]
    pub(crate) fn says(mut self, seat: Seat, typed: &str) -> Self {
        let decision = self.decide(seat, typed).expect(typed);
        for event in &decision.events {
            let stored = serde_json::to_value(event).unwrap();
            assert_eq!(serde_json::from_value::<G::Event>(stored).unwrap(), *event);
            self.game.evolve(event);
        }
        TestTable { rulings: decision.rulings, ..self }
    }

    /// One word each, from whoever is to act.
    #[track_caller]
    pub(crate) fn then(mut self, words: &str) -> Self {
        for word in words.split_whitespace() {
            let seat = self.game.to_act()[0];
            self = self.says(seat, word);
        }
        self
    }

    /// The article is "none" if none is cited.
    #[track_caller]
    pub(crate) fn refuses(self, seat: Seat, typed: &str, article: &str) -> Self {
        assert_eq!(self.decide(seat, typed).expect_err(typed).article.unwrap_or("none"), article);
        self
    }

    #[track_caller]
    pub(crate) fn ruled(self, expected: &[(&str, &str)]) -> Self {
        let given = |ruling: &Ruling| (ruling.article().unwrap().id.as_str(), ruling.outcome().unwrap());
        assert_eq!(self.rulings.iter().map(given).collect::<Vec<_>>(), expected);
        self
    }

    pub(crate) fn view(&self, seat: Seat) -> G::View {
        self.game.view(Viewer::Seat(seat), Millis(0))
    }
}
