//! Cards in an order: a shuffled pack, a talon.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use super::card::NotACard;
use super::{Card, Cards};
use crate::game::{Chance, Seat, shuffle};

/// From the top down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pile(Vec<Card>);

impl Pile {
    pub fn shuffled(pack: Cards, chance: &mut dyn Chance) -> Pile {
        let mut pile: Pile = pack.iter().collect();
        shuffle(&mut pile.0, chance);
        pile
    }

    /// Deals round the table from `eldest`, once for each size of packet. The hands are given by seat.
    pub fn deal(&mut self, packets: &[usize], eldest: Seat, seats: usize) -> Vec<Cards> {
        let mut hands = vec![Cards::NONE; seats];
        for packet in packets {
            for seat in eldest.in_order(seats) {
                hands[seat.index()] |= self.draw(*packet);
            }
        }
        hands
    }

    /// The top `count` cards, or all of them if there are fewer.
    pub fn top(&self, count: usize) -> Cards {
        self.iter().copied().take(count).collect()
    }

    /// Takes what [`Pile::top`] shows.
    pub fn draw(&mut self, count: usize) -> Cards {
        self.0.drain(..count.min(self.0.len())).collect()
    }

    pub fn remove(&mut self, cards: Cards) {
        self.0.retain(|card| !cards.contains(*card));
    }

    pub fn put_under(&mut self, card: Card) {
        self.0.push(card);
    }

    pub fn cards(&self) -> Cards {
        self.iter().copied().collect()
    }
}

impl Deref for Pile {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.0
    }
}

impl FromIterator<Card> for Pile {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Pile {
        Pile(cards.into_iter().collect())
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.iter().map(Card::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Pile {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Pile, NotACard> {
        text.split_whitespace().map(Card::from_str).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::testing::{Script, cards};

    #[test]
    fn packets_go_round_from_the_eldest() {
        let order = "AS 2S 3S 4S 5S 6S 7S";
        let mut pack = Pile::shuffled(cards(order), &mut Script::default().shuffle(cards(order), order));
        assert_eq!(pack.deal(&[2, 1], Seat(1), 2), [cards("3S 4S 6S"), cards("AS 2S 5S")]);
        assert_eq!(pack.draw(3), cards("7S"));
    }
}
