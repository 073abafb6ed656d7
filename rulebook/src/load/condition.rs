//! The two small languages of a row: its `when` and its `amount`.

use crate::{Amount, Comparison, Fact, FactKind, Test, Value};

/// Reads `pace != standard and moves_each >= 10`.
pub fn tests(when: &str, facts: &[Fact]) -> Result<Vec<Test>, String> {
    let words: Vec<&str> = when.split_whitespace().collect();
    words.split(|word| *word == "and").map(|words| test(words, facts)).collect()
}

fn test(words: &[&str], facts: &[Fact]) -> Result<Test, String> {
    let written = words.join(" ");
    let [name, sign, value] = words else {
        return Err(format!("`{written}` is not a test: expected FACT SIGN VALUE, with spaces between"));
    };
    let fact = declared(name, facts)?;
    let value = fact.read(value).ok_or_else(|| format!("in `{written}`, {name} cannot be {value}"))?;
    let (comparison, value) = match (*sign, value) {
        ("==", value) => (Comparison::Is, value),
        ("!=", value) => (Comparison::IsNot, value),
        ("<=", value @ Value::Number(_)) => (Comparison::AtMost, value),
        (">=", value @ Value::Number(_)) => (Comparison::AtLeast, value),
        ("<", Value::Number(bound @ 1..)) => (Comparison::AtMost, Value::Number(bound - 1)),
        (">", Value::Number(bound)) => (Comparison::AtLeast, Value::Number(bound.saturating_add(1))),
        _ => return Err(format!("in `{written}`, {sign} cannot compare {name} with that value")),
    };
    Ok(Test { fact: fact.name.clone(), comparison, value })
}

/// Reads `2` or `28 * stake`.
pub fn amount(written: &str, facts: &[Fact]) -> Result<Amount, String> {
    let (factor, times) = match written.split_once('*') {
        Some((factor, name)) => (factor, Some(declared(name.trim(), facts)?)),
        None => (written, None),
    };
    match factor.trim().parse() {
        Ok(factor) if times.is_none_or(|fact| matches!(fact.kind, FactKind::Number)) => {
            Ok(Amount { factor, times: times.map(|fact| fact.name.clone()) })
        }
        _ => Err(format!(
            "`{written}` is not an amount: expected a number, or NUMBER * FACT with a number fact"
        )),
    }
}

fn declared<'a>(name: &str, facts: &'a [Fact]) -> Result<&'a Fact, String> {
    facts
        .iter()
        .find(|fact| fact.name == name)
        .ok_or_else(|| format!("{name} is not one of this article's facts"))
}
