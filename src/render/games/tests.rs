//! Plays card games at random and words every line of them, which no message survives if it lacks an argument.

use std::collections::BTreeSet;

use arbitre_rulebook::Lang;
use arbitre_rulebook::ecarte::Ecarte;
use arbitre_rulebook::game::{Chance, Input, Manner, Millis, Occupant, Offer, Options, Seat, Viewer};
use arbitre_rulebook::hombre::Hombre;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::render::{Block, Present, Voice};

/// Every line of some café games, with the refusals that `typed` meets in them.
fn lines<G: Present>(games: u64, typed: &[&str], lang: Lang) -> BTreeSet<String> {
    let setup = G::setup(&Options { manner: Manner::Cafe, ..Options::default() }).unwrap();
    let names = &["Ana", "Bob", "Cleo"].map(String::from)[..usize::from(*G::seats(&setup).end())];
    let (voice, mut lines) = (Voice { lang, names }, BTreeSet::new());
    for seed in 0..games {
        let mut generator = StdRng::seed_from_u64(seed);
        let mut chance = |bound: usize| generator.random_range(0..bound);
        let mut game = G::new(&setup);
        let mut input = Input::Start { occupants: vec![Occupant::Person; names.len()], legacy: None };
        while game.result().is_none() {
            let viewer = Viewer::Seat(Seat(chance.below(names.len()) as u8));
            match game.decide(input, Millis(0), &mut chance) {
                Ok(decision) => decision.events.iter().for_each(|event| {
                    game.evolve(event);
                    lines.extend(G::seen(event, viewer).and_then(|seen| G::narrate(&seen, voice)));
                }),
                Err(refusal) => drop(lines.insert(G::explain(&refusal.reason, voice))),
            }
            let view = game.view(viewer, Millis(0));
            lines.extend(G::describe(&view, voice).iter().map(Block::to_string));
            input = any_input(&view, viewer.seat().unwrap(), typed, lang, &mut chance);
        }
        lines.insert(G::conclude(&game.result().unwrap(), voice));
    }
    lines
}

fn any_input<G: Present>(
    view: &G::View,
    seat: Seat,
    typed: &[&str],
    lang: Lang,
    chance: &mut dyn Chance,
) -> Input<G> {
    let offers = G::actions(view);
    let plain = |offer: &Offer<G::Action>| match offer {
        Offer::Action(action) => action.clone(),
        Offer::Pick(pick) => {
            G::parse(&format!("{} {}", pick.words.en, pick.from[..pick.min].join(" ")), lang).unwrap()
        }
    };
    let actions: Vec<G::Action> = offers.iter().map(plain).collect();
    let labels: BTreeSet<String> = actions.iter().map(|action| G::label(view, action, lang).text).collect();
    assert!(
        labels.len() == actions.len() && labels.iter().all(|label| label.chars().count() <= 80),
        "{labels:?}"
    );
    match chance.below(20) {
        0 => Input::Claim(seat),
        4.. if !actions.is_empty() => Input::Act(seat, actions[chance.below(actions.len())].clone()),
        _ => Input::Act(seat, G::parse(typed[chance.below(typed.len())], lang).unwrap()),
    }
}

fn is_worded<G: Present>(games: u64, typed: &[&str]) {
    let [french, english] = [Lang::Fr, Lang::En].map(|lang| lines::<G>(games, typed, lang));
    assert!(!english.is_empty());
    assert_eq!(french.intersection(&english).find(|line| !line.contains(':')), None, "not translated");
}

#[test]
fn ecarte_is_worded_in_both_languages() {
    is_worded::<Ecarte>(
        6,
        &["propose", "refuse", "discard none", "king", "peek", "retract", "next", "7H", "2H"],
    );
}

#[test]
fn hombre_is_worded_in_both_languages() {
    is_worded::<Hombre>(
        4,
        &["pass", "play hearts", "sans-prendre clubs", "keep", "stop", "declare", "next", "7H"],
    );
}
