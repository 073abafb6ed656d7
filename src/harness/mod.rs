//! The program's insides, opened to `benches/` and `fuzz/`. Only the `harness` feature builds it.

mod club;
pub mod fuzz;

use arbitre_rulebook::Lang;
pub use club::{Club, Heard};

use crate::render::json::RulingObject;
use crate::service::{Consultation, consult};

/// All that `arbitre ask --json` does once it has started: the ruling, its words and its JSON.
pub fn ask(question: &str) -> anyhow::Result<String> {
    let consultation = Consultation { question: question.to_owned(), ..Consultation::default() };
    let (ruling, lang) = consult(&consultation, Lang::En).map_err(anyhow::Error::msg)?;
    Ok(serde_json::to_string(&RulingObject::new(&ruling, lang))?)
}
