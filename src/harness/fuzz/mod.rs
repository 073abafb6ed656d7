//! What must hold of each parser, whatever it is given. A check panics where it does not.
//!
//! `fuzz/run` drives the checks with libFuzzer, and the tests with seeded mutations.

#![allow(clippy::unwrap_used, reason = "a check is a test")]

mod actions;
mod commands;
mod conditions;
mod facts;
mod import;
mod pgn;
#[cfg(test)]
mod tests;

pub struct Target {
    pub name: &'static str,
    pub check: fn(&[u8]),
    /// Sound inputs to start from.
    pub seeds: fn() -> Vec<String>,
}

pub const TARGETS: [Target; 6] =
    [commands::TARGET, actions::TARGET, pgn::TARGET, conditions::TARGET, facts::TARGET, import::TARGET];

/// The first byte chooses one of the items, and the rest is text.
fn chosen_by_first_byte<'a, T>(items: &'a [T], input: &[u8]) -> Option<(&'a T, String)> {
    let (first, rest) = input.split_first()?;
    Some((&items[usize::from(*first) % items.len()], String::from_utf8_lossy(rest).into_owned()))
}
