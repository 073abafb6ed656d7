//! The quick form: each check on its seeds, and on seeded mutations of them.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Target, actions, commands, conditions, facts, import, pgn};

const MOST_SEEDS: usize = 60;
const AWKWARD: [&str; 10] =
    ["\0", "\u{1b}[2J", "\r", "é", "\u{fdfa}", "\u{202e}", "0", "18446744073709551615", "\"", " :"];

fn holds(target: &Target, mutations: usize) {
    let (seeds, mut whim) = ((target.seeds)(), StdRng::seed_from_u64(1833));
    let sound = seeds.iter().step_by(seeds.len().div_ceil(MOST_SEEDS)).map(|seed| seed.clone().into_bytes());
    for input in sound.chain((0..mutations).map(|_| mutated(&seeds, &mut whim))) {
        let checked = std::panic::catch_unwind(|| (target.check)(&input));
        assert!(checked.is_ok(), "{}: {}", target.name, input.escape_ascii());
    }
}

fn mutated(seeds: &[String], whim: &mut StdRng) -> Vec<u8> {
    let mut input = seeds.choose(whim).unwrap().clone().into_bytes();
    for _ in 0..whim.random_range(1..=3) {
        let other = seeds.choose(whim).unwrap().as_bytes();
        let inserted = match whim.random_range(0..4) {
            0 => Vec::new(),
            1 => vec![whim.random()],
            2 => AWKWARD.choose(whim).unwrap().as_bytes().to_vec(),
            _ => other[stretch(other.len(), 24, whim)].to_vec(),
        };
        input.splice(stretch(input.len(), 3, whim), inserted);
    }
    input
}

fn stretch(length: usize, longest: usize, whim: &mut StdRng) -> std::ops::Range<usize> {
    let start = whim.random_range(0..=length);
    start..length.min(start + whim.random_range(0..=longest))
}

#[test]
fn commands() {
    holds(&commands::TARGET, 500);
}

#[test]
fn actions() {
    holds(&actions::TARGET, 300);
}

#[test]
fn pgn() {
    holds(&pgn::TARGET, 1000);
}

#[test]
fn conditions() {
    holds(&conditions::TARGET, 3000);
}

#[test]
fn facts() {
    holds(&facts::TARGET, 500);
}

#[test]
fn import() {
    holds(&import::TARGET, 40);
}
