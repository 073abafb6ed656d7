//! The words of `/play`, read and judged in every game. A line that is a number presses that choice instead,
//! which takes the game further than random words would.

use arbitre_rulebook::chess::Chess;
use arbitre_rulebook::ecarte::Ecarte;
use arbitre_rulebook::game::{Input, Manner, Millis, Occupant, Offer, Options, Seat, Viewer};
use arbitre_rulebook::hoc::Hoc;
use arbitre_rulebook::hoca::Hoca;
use arbitre_rulebook::hombre::Hombre;
use arbitre_rulebook::{Code, Lang};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::{Target, chosen_by_first_byte};
use crate::render::{Present, Voice};

pub(super) const TARGET: Target = Target { name: "actions", check, seeds };

const NOW: Millis = Millis(0);
/// As a line's first letter, it gives the line to the seat after the one to act.
const OUT_OF_TURN: char = '!';

type Play = fn(Option<Code>, Manner, Lang, &str);

const GAMES: [(Play, Option<Code>); 6] = [
    (play::<Chess>, None),
    (play::<Chess>, Some(Code::FIDE)),
    (play::<Ecarte>, None),
    (play::<Hoc>, None),
    (play::<Hoca>, None),
    (play::<Hombre>, None),
];

fn check(input: &[u8]) {
    let ways = [
        (Manner::Cafe, Lang::En),
        (Manner::Cafe, Lang::Fr),
        (Manner::Guided, Lang::En),
        (Manner::Guided, Lang::Fr),
    ];
    let games = GAMES;
    let Some((((play, code), _), ((manner, lang), lines))) = chosen_by_first_byte(&games, input)
        .zip(input.get(1..).and_then(|rest| chosen_by_first_byte(&ways, rest)))
    else {
        return;
    };
    play(code.clone(), *manner, *lang, &lines);
}

fn play<G: Present>(code: Option<Code>, manner: Manner, lang: Lang, lines: &str) {
    let setup = G::setup(&Options { code, manner, ..Options::default() }).unwrap();
    let seats = *G::seats(&setup).end();
    let names = vec!["ana".to_owned(); seats.into()];
    let mut table =
        Table { game: G::new(&setup), lots: StdRng::seed_from_u64(1), voice: Voice { lang, names: &names } };
    assert!(table.accepts(Input::Start { occupants: vec![Occupant::Person; seats.into()], legacy: None }));
    for line in lines.lines() {
        let Some(Seat(first)) = table.game.to_act().first().copied() else { return };
        let seat = Seat((first + u8::from(line.starts_with(OUT_OF_TURN))) % seats);
        table.hear(seat, line.trim_start_matches(OUT_OF_TURN));
    }
}

struct Table<'a, G> {
    game: G,
    lots: StdRng,
    voice: Voice<'a>,
}

impl<G: Present> Table<'_, G> {
    fn hear(&mut self, seat: Seat, words: &str) {
        let lang = self.voice.lang;
        if let Ok(number) = words.parse() {
            if let Some(offered) = self.offer(seat, number) {
                assert!(
                    self.accepts(Input::Act(seat, G::parse(&offered, lang).unwrap())),
                    "{offered} was offered"
                );
            }
        } else if words.is_empty() {
            self.accepts(Input::Claim(seat));
        } else {
            match G::parse(words, lang) {
                Ok(action) => drop(self.accepts(Input::Act(seat, action))),
                Err(refusal) => assert!(!G::explain(&refusal.reason, self.voice).is_empty()),
            }
        }
    }

    fn offer(&self, seat: Seat, number: usize) -> Option<String> {
        let (view, lang) = (self.game.view(Viewer::Seat(seat), NOW), self.voice.lang);
        let offers = G::actions(&view);
        Some(match &offers[number.checked_rem(offers.len())?] {
            Offer::Action(action) => G::spell(&view, action, lang),
            Offer::Pick(pick) => {
                format!("{} {}", lang.pick(pick.words.fr, pick.words.en), pick.from[..pick.min].join(" "))
            }
        })
    }

    fn accepts(&mut self, input: Input<G>) -> bool {
        let events = match self.game.decide(input, NOW, &mut |bound| self.lots.random_range(0..bound)) {
            Ok(decision) => decision.events,
            Err(refusal) => {
                assert!(!G::explain(&refusal.reason, self.voice).is_empty());
                return false;
            }
        };
        for event in events {
            assert_eq!(
                serde_json::from_value::<G::Event>(serde_json::to_value(&event).unwrap()).unwrap(),
                event
            );
            self.game.evolve(&event);
            let told = G::seen(&event, Viewer::Gallery).and_then(|seen| G::narrate(&seen, self.voice));
            assert!(told.is_none_or(|told| !told.is_empty()));
        }
        assert!(!G::describe(&self.game.view(Viewer::Gallery, NOW), self.voice).is_empty());
        assert_eq!(self.game.to_act().is_empty(), self.game.result().is_some());
        true
    }
}

fn seeds() -> Vec<String> {
    let chess = "e4\ntouch g8\nCf6\n!instead d5\n\nchoose king\ng1g3\n\nallow\nbishop takes f7 check\npetit roque\n\
                 e8=Q#\nj'adoube a1\ndraw\nclaim draw Nf3\ncount";
    let words = [
        chess,
        chess,
        "propose\naccept\ndiscard 7H 8S\nje refuse\nking\nroi de cœur\nA♠\n\nretract\npeek\nready",
        "pass\nraise 2\nrenvi de 3\ncall\nKS\ndix de trèfle\nhoc as 7\nready",
        "stake 5 on 17\nmiser 2 sur 3, 4 et 30\ndone\ndraw\nwithdraw",
        "pass\nplay\nsans prendre\ntrump hearts\ndiscard 2C 3C\nspadille\nvole\n\nready",
    ];
    let presses = "0\n1\n2\n0\n3\n1\n".repeat(6);
    let games = words.into_iter().zip('0'..);
    let scripts = games.flat_map(|(words, game)| [(game, words), (game, &presses)]);
    scripts.flat_map(|(game, lines)| ('0'..='3').map(move |way| format!("{game}{way}{lines}"))).collect()
}
