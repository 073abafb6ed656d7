//! A set of cards in one machine word.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};
use std::str::FromStr;

use super::card::NotACard;
use super::{Card, Rank, Suit};
use crate::game::Chance;

/// It is read by suit, and in each suit from the king down to the ace.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards(u64);

const BITS_A_SUIT: u32 = 16;

impl Cards {
    pub const NONE: Cards = Cards(0);
    /// The pack of 52.
    pub const ALL: Cards = Cards(0x1fff_1fff_1fff_1fff);

    pub const fn of(cards: &[Card]) -> Cards {
        match cards {
            [] => Cards::NONE,
            [first, rest @ ..] => Cards::of(rest).with(*first),
        }
    }

    /// The four cards of each of these ranks.
    pub const fn of_ranks(ranks: &[Rank]) -> Cards {
        match ranks {
            [] => Cards::NONE,
            [first, rest @ ..] => Cards(
                Cards::of_ranks(rest).0 | (bit(Card::new(*first, Suit::Spades)) * 0x0001_0001_0001_0001),
            ),
        }
    }

    pub const fn in_suit(self, suit: Suit) -> Cards {
        Cards(self.0 & (0xffff << (suit as u32 * BITS_A_SUIT)))
    }

    pub const fn in_rank(self, rank: Rank) -> Cards {
        Cards(self.0 & Cards::of_ranks(&[rank]).0)
    }

    #[must_use]
    pub const fn with(self, card: Card) -> Cards {
        Cards(self.0 | bit(card))
    }

    #[must_use]
    pub const fn without(self, card: Card) -> Cards {
        Cards(self.0 & !bit(card))
    }

    pub fn insert(&mut self, card: Card) {
        *self = self.with(card);
    }

    pub fn remove(&mut self, card: Card) {
        *self = self.without(card);
    }

    pub const fn contains(self, card: Card) -> bool {
        self.0 & bit(card) != 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn first(self) -> Option<Card> {
        let place = self.0.trailing_zeros();
        let suit = Suit::ALL.get((place / BITS_A_SUIT) as usize)?;
        let rank = Rank::ALL.iter().rev().nth((place % BITS_A_SUIT) as usize)?;
        Some(Card::new(*rank, *suit))
    }

    pub fn iter(self) -> Iter {
        Iter(self)
    }

    #[must_use]
    pub fn filter(self, keep: impl Fn(Card) -> bool) -> Cards {
        self.iter().filter(|card| keep(*card)).collect()
    }

    /// These cards or, if there are none, `others`.
    #[must_use]
    pub fn or(self, others: Cards) -> Cards {
        if self.is_empty() { others } else { self }
    }

    /// `count` of them by lot, or all of them if there are fewer.
    #[must_use]
    pub fn by_lot(self, count: usize, chance: &mut dyn Chance) -> Cards {
        let mut left = self;
        for _ in 0..count.min(self.len()) {
            let from_the_chosen = (0..chance.below(left.len())).fold(left.0, |bits, _| bits & (bits - 1));
            left.0 &= !(1 << from_the_chosen.trailing_zeros());
        }
        self - left
    }
}

const fn bit(card: Card) -> u64 {
    1 << (card.suit as u32 * BITS_A_SUIT + (Rank::King as u32 - card.rank as u32))
}

#[derive(Clone, Debug)]
pub struct Iter(Cards);

impl Iterator for Iter {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        self.0.first().inspect(|card| self.0.remove(*card))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl IntoIterator for Cards {
    type Item = Card;
    type IntoIter = Iter;

    fn into_iter(self) -> Iter {
        self.iter()
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Cards {
        cards.into_iter().fold(Cards::NONE, Cards::with)
    }
}

/// Their union.
impl FromIterator<Cards> for Cards {
    fn from_iter<I: IntoIterator<Item = Cards>>(sets: I) -> Cards {
        sets.into_iter().fold(Cards::NONE, Cards::bitor)
    }
}

impl BitOr for Cards {
    type Output = Cards;

    fn bitor(self, others: Cards) -> Cards {
        Cards(self.0 | others.0)
    }
}

impl BitAnd for Cards {
    type Output = Cards;

    fn bitand(self, others: Cards) -> Cards {
        Cards(self.0 & others.0)
    }
}

impl Sub for Cards {
    type Output = Cards;

    fn sub(self, others: Cards) -> Cards {
        Cards(self.0 & !others.0)
    }
}

impl BitOrAssign for Cards {
    fn bitor_assign(&mut self, others: Cards) {
        *self = *self | others;
    }
}

impl SubAssign for Cards {
    fn sub_assign(&mut self, others: Cards) {
        *self = *self - others;
    }
}

/// `KS QH 7C`.
impl fmt::Display for Cards {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().collect::<super::Pile>().fmt(formatter)
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{{{self}}}")
    }
}

impl FromStr for Cards {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Cards, NotACard> {
        text.split_whitespace().map(Card::from_str).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::testing::{cards, seeded};

    #[test]
    fn a_set_is_read_by_suit_and_from_the_king_down() {
        let hand = cards("7C AS 10H KS KH");
        assert_eq!(hand.to_string(), "KS AS KH 10H 7C");
        assert_eq!(Cards::ALL.to_string().parse(), Ok(Cards::of_ranks(&Rank::ALL)));
        assert_eq!(hand.in_suit(Suit::Hearts), cards("KH 10H"));
        assert_eq!(hand.in_rank(Rank::King), cards("KS KH"));
    }

    #[test]
    fn a_lot_favours_no_card() {
        let (hand, mut chance) = (cards("KS AS 10H 7C"), seeded(1));
        let lots: Vec<Cards> = (0..4000).map(|_| hand.by_lot(2, &mut chance)).collect();
        assert!(lots.iter().all(|lot| lot.len() == 2));
        for card in hand {
            assert!((1880..2120).contains(&lots.iter().filter(|lot| lot.contains(card)).count()));
        }
        assert_eq!(hand.by_lot(9, &mut chance), hand);
    }
}
