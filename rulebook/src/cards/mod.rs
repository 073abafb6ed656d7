//! What the card games share: cards and their spellings, dealing, tricks, jetons and the café's review.

#![allow(missing_docs, reason = "hidden from the promised surface")]

mod card;
mod clerk;
mod deal;
mod jetons;
mod question;
mod review;
mod scatter;
mod search;
mod set;
mod sitting;
mod slip;
#[cfg(test)]
pub(crate) mod testing;
mod trick;
mod words;

pub use card::{Card, Rank, Suit};
pub(crate) use clerk::Clerk;
pub use deal::Pile;
pub use jetons::{Account, Jetons, Ledger, Payment};
pub(crate) use question::{asks_of_own_cards, is_of_another_case, mentions, names_a_quantity, plain_words};
pub use review::Review;
pub(crate) use scatter::scatter;
pub use search::{CardGame, search};
pub use set::Cards;
pub use sitting::SittingEnd;
pub use slip::Slip;
pub use trick::{Play, Ranking, Trick, Tricks};
pub use words::{Word, read_words};

/// Stores a type as the text that it displays and parses.
macro_rules! stored_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

stored_as_text!(Card);
stored_as_text!(Cards);
stored_as_text!(Pile);
