//! What happens at a table of hoc. The cards dealt are its only secret.

use serde::{Deserialize, Serialize};

use super::Contest;
use crate::cards::{self, Card, Cards, Jetons, Payment, Rank, SittingEnd};
use crate::game::Seat;

pub type Event = cards::Event<Notice, Secret>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Secret {
    /// The hands by seat, and the cards that nobody uses.
    Dealt { hands: Vec<Cards>, talon: Cards },
}

/// What every seat and the gallery see alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    Started {
        seats: u8,
    },
    /// Each seat gets `cards` cards, and puts `stake` into each pool.
    DealOpened {
        number: u8,
        dealer: Seat,
        cards: u8,
        stake: Jetons,
    },
    /// The contest is played double in this deal.
    Doubled {
        contest: Contest,
    },
    Turn {
        seat: Seat,
    },
    BettingOpened {
        contest: Contest,
        pool: Jetons,
    },
    Passed {
        seat: Seat,
        for_good: bool,
    },
    Held {
        seat: Seat,
        paid: Jetons,
    },
    Raised {
        seat: Seat,
        by: Jetons,
        paid: Jetons,
    },
    AnnouncingOpened {
        contenders: Vec<Seat>,
    },
    Announced {
        seat: Seat,
        point: u8,
    },
    /// The seat takes the `pool`, and is paid a `bonus` for the combinations `shown`.
    Won {
        contest: Contest,
        seat: Seat,
        pool: Jetons,
        shown: Vec<Cards>,
        bonus: Vec<Payment>,
    },
    /// The pool stays where it is.
    Unwon {
        contest: Contest,
    },
    /// These seats have no court card.
    CartesBlanches {
        seats: Vec<Seat>,
        payments: Vec<Payment>,
    },
    RunOpened {
        seat: Seat,
    },
    /// `wanted` is the rank that must follow; none follows a hoc card.
    Played {
        seat: Seat,
        card: Card,
        wanted: Option<Rank>,
    },
    HocPaid {
        payments: Vec<Payment>,
    },
    Sans {
        seat: Seat,
        rank: Rank,
    },
    /// Nobody has covered the card.
    Stop {
        card: Card,
        payments: Vec<Payment>,
    },
    /// `left` is what each seat still holds.
    WentOut {
        seat: Seat,
        left: Vec<Cards>,
        payments: Vec<Payment>,
    },
    ReviewOpened {},
    Ready {
        seat: Seat,
    },
    Fined {
        fault: FalseSans,
        payments: Vec<Payment>,
    },
    Ended {
        ending: SittingEnd,
        shares: Vec<Payment>,
        winners: Vec<Seat>,
    },
}

/// A "sans" that a card seen by all has proven false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FalseSans {
    /// Its place among the deal's "sans", from 0.
    pub place: usize,
    pub seat: Seat,
    /// The card that it failed to cover.
    pub after: Card,
    /// The card of the wanted rank that the seat then held.
    pub proof: Card,
}
