//! What happens in a sitting, as it is stored.

use serde::{Deserialize, Serialize};

use super::{Bid, Contract, Phase, SEATS};
use crate::cards::{self, Card, Cards, Jetons, Payment, Pile, Play, SittingEnd, Suit};
use crate::game::{Seat, Viewer};

pub type Event = cards::Event<Notice, Secret>;

/// What the whole table learns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    Dealt {
        dealer: Seat,
        stake: Jetons,
    },
    PhaseOpened {
        phase: Phase,
    },
    Spoke {
        seat: Seat,
        bid: Bid,
    },
    Contract(Contract),
    Declared {
        seat: Seat,
        cards: usize,
    },
    /// A tenth card was drawn from this hand by lot.
    LostCard {
        seat: Seat,
    },
    Exchanged {
        seat: Seat,
        drawn: usize,
    },
    Played(Play),
    /// This seat has no card for the ninth trick.
    Skipped {
        seat: Seat,
    },
    Took {
        seat: Seat,
        trick: usize,
    },
    Vole {
        seat: Seat,
    },
    Stopped {
        seat: Seat,
    },
    Shown {
        seat: Seat,
        cards: Cards,
    },
    Finished {
        hombre: Seat,
        result: DealResult,
        tricks: [usize; SEATS],
    },
    Paid {
        due: Due,
        payments: Vec<Payment>,
    },
    /// A claim that is upheld. One that proves nothing leaves no trace in the game.
    Claimed {
        seat: Seat,
    },
    WrongCount {
        offender: Seat,
        cards: usize,
        had_bid: bool,
    },
    Renonce(Renonce),
    /// All but the first `kept` cards go back to their hands.
    Rewound {
        kept: usize,
        trick: usize,
        seat: Seat,
    },
    Ready {
        seat: Seat,
    },
    Ended {
        ending: SittingEnd,
        winners: Vec<Seat>,
    },
}

/// What only one player learns, if anybody does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Secret {
    /// After any misdeal.
    Dealt {
        hands: [Cards; SEATS],
        talon: Pile,
    },
    Named {
        seat: Seat,
        suit: Suit,
    },
    Drew {
        seat: Seat,
        discarded: Cards,
        drawn: Cards,
        /// The talon ran out, so a card was taken by lot from the others' discards. Not even the drawer is told.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        by_lot: bool,
    },
    Lost {
        seat: Seat,
        card: Card,
    },
}

#[derive(Debug, PartialEq)]
pub enum Seen {
    Notice(Notice),
    Drew(Cards),
    Lost(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DealResult {
    Won,
    Remise,
    /// With the defender who takes the stake.
    Codille {
        defender: Seat,
    },
}

/// What a payment is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Due {
    Ante,
    AllPassed,
    Stake,
    Bete,
    SansPrendre,
    Matadors { count: usize },
    VoleMade,
    VoleMissed,
    Share,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Renonce {
    pub offender: Seat,
    pub trick: usize,
    pub led: Card,
    pub played: Card,
    /// A card that bound the offender, and has been seen.
    pub held: Card,
}

impl Event {
    pub(super) fn seen_by(&self, viewer: Viewer) -> Option<Seen> {
        match *self {
            Event::Notice(ref notice) => Some(Seen::Notice(notice.clone())),
            Event::Secret(Secret::Drew { seat, drawn, .. }) if viewer == Viewer::Seat(seat) => {
                Some(Seen::Drew(drawn))
            }
            Event::Secret(Secret::Lost { seat, card }) if viewer == Viewer::Seat(seat) => {
                Some(Seen::Lost(card))
            }
            Event::Secret(_) => None,
        }
    }
}
