//! A row's `when` and `amount`, read against an article's facts.

use arbitre_rulebook::{Fact, Test, articles, condition};

use super::Target;

pub(super) const TARGET: Target = Target { name: "conditions", check, seeds };

thread_local! {
    static FACTS: Vec<Fact> = articles().iter().flat_map(|article| article.facts.clone()).collect();
}

fn check(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    FACTS.with(|facts| {
        let fact = |name: &str| facts.iter().find(|fact| fact.name == name).unwrap();
        if let Ok(tests) = condition::tests(&text, facts) {
            assert!(tests.iter().all(|test| fact(&test.fact).admits(&test.value)));
            assert_eq!(condition::tests(&written(&tests), facts), Ok(tests));
        }
        if let Some(name) = condition::amount(&text, facts).ok().and_then(|amount| amount.times) {
            assert!(fact(&name).admits(&0_u64.into()));
        }
    });
}

fn written(tests: &[Test]) -> String {
    tests.iter().map(ToString::to_string).collect::<Vec<_>>().join(" and ")
}

fn seeds() -> Vec<String> {
    let rows = articles().iter().flat_map(|article| &article.rows);
    rows.map(|row| written(&row.when))
        .chain(["28 * stake", "stake < 1", "stake > 9"].map(str::to_owned))
        .collect()
}
