//! The stored forms that the card games share. Every later release must read them, so they owe nothing to
//! how a card is shown or may be typed.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Card, Cards, Pile, Rank, Suit};

/// An event of a game with hidden cards. The tag is stored, so no later notice can be read for a secret.
///
/// Every variant of `Notice` and `Secret` is stored as an object, even an empty one, so that it can gain a field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event<Notice, Secret> {
    /// What the whole table learns.
    Notice(Notice),
    /// What only one player learns, if anybody does.
    Secret(Secret),
}

/// What a game hands to a rematch that inherits nothing. It is stored as `{}`, since a `null` would be read
/// back as no legacy at all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EmptyLegacy {}

/// In the order of [`Rank::ALL`].
const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
/// In the order of [`Suit::ALL`].
const SUITS: [&str; 4] = ["S", "H", "D", "C"];

fn write(cards: impl IntoIterator<Item = Card>) -> String {
    let code = |card: Card| [RANKS[card.rank as usize - 1], SUITS[card.suit as usize]].concat();
    cards.into_iter().map(code).collect::<Vec<_>>().join(" ")
}

fn read_card(code: &str) -> Option<Card> {
    let (rank, suit) = code.split_at_checked(code.len().checked_sub(1)?)?;
    let (rank, suit) = (RANKS.iter().position(|it| *it == rank)?, SUITS.iter().position(|it| *it == suit)?);
    Some(Card::new(Rank::ALL[rank], Suit::ALL[suit]))
}

fn read_pile(codes: &str) -> Option<Pile> {
    let pile: Pile = codes.split_terminator(' ').map(read_card).collect::<Option<_>>()?;
    (pile.cards().len() == pile.len()).then_some(pile)
}

/// `KH`.
impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&write([*self]))
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Card, D::Error> {
        read_card(&String::deserialize(deserializer)?).ok_or_else(|| Error::custom("not a card"))
    }
}

/// `10S KH`, from the top down.
impl Serialize for Pile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&write(self.iter().copied()))
    }
}

/// The error is logged, so it does not quote what may be a hand.
impl<'de> Deserialize<'de> for Pile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Pile, D::Error> {
        read_pile(&String::deserialize(deserializer)?).ok_or_else(|| Error::custom("not distinct cards"))
    }
}

/// As a pile, whose order means nothing.
impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&write(*self))
    }
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Cards, D::Error> {
        Pile::deserialize(deserializer).map(|pile| pile.cards())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json, to_value};

    use super::*;
    use crate::cards::testing::cards;

    #[test]
    fn an_event_says_whether_it_is_secret() {
        assert_eq!(to_value(Event::<u8, u8>::Notice(1)).unwrap(), json!({ "notice": 1 }));
        assert_eq!(from_value::<Event<u8, u8>>(json!({ "secret": 1 })).unwrap(), Event::Secret(1));
    }

    #[test]
    fn an_empty_legacy_is_still_a_legacy() {
        assert_eq!(from_value(to_value(Some(EmptyLegacy {})).unwrap()).ok(), Some(Some(EmptyLegacy {})));
    }

    #[test]
    fn every_card_comes_back_as_it_was_stored() {
        let every_rank = "KS QH JD 10C 9S 8H 7D 6C 5S 4H 3D 2C AS";
        assert_eq!(to_value(every_rank.parse::<Pile>().unwrap()).unwrap(), every_rank);
        assert_eq!(to_value(cards("7C AS KH")).unwrap(), "AS KH 7C");
        for set in [Cards::NONE, Cards::ALL] {
            assert_eq!(from_value::<Cards>(to_value(set).unwrap()).unwrap(), set);
        }
    }

    #[test]
    fn what_a_player_may_type_is_not_a_stored_card() {
        for typed in ["", "kh", "K♥", "R♥", "TS", "1S", " KH", "KH QH"] {
            assert!(from_value::<Card>(json!(typed)).is_err(), "{typed}");
        }
        for damaged in ["KH KH", "KH  QH", "KH qh"] {
            assert!(from_value::<Cards>(json!(damaged)).is_err(), "{damaged}");
        }
    }
}
