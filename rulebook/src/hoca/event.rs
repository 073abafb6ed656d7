//! What happens at a table of hoca. All of it is public.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::{self, Seat};

/// A square of the board, and the ball that bears its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Number(pub u8);

impl Number {
    pub const COUNT: u8 = 30;

    pub fn all() -> impl Iterator<Item = Number> {
        (1..=Self::COUNT).map(Number)
    }

    /// The number at this place from 0, going round the board.
    pub(super) fn at(place: usize) -> Number {
        Number::all().nth(place % usize::from(Self::COUNT)).unwrap_or(Number(1))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// `jetons` is what each seat starts with, and `house` the seats of house players.
    Started {
        banker: Seat,
        jetons: Vec<u64>,
        house: Vec<Seat>,
    },
    /// `limit` is the most that one number may carry; the `ruined` have nothing to stake.
    RoundOpened {
        round: u8,
        limit: u64,
        ruined: Vec<Seat>,
    },
    /// `jetons` on each of the numbers.
    Staked {
        seat: Seat,
        jetons: u64,
        numbers: Vec<Number>,
    },
    /// `jetons` in all.
    Withdrew {
        seat: Seat,
        jetons: u64,
        numbers: Vec<Number>,
    },
    Done {
        seat: Seat,
    },
    /// The bank takes the `board`, which is every stake.
    Drew {
        seat: Seat,
        ball: Number,
        board: u64,
    },
    /// The bank pays `jetons` for a winning `stake`.
    Paid {
        seat: Seat,
        stake: u64,
        jetons: u64,
    },
    /// Everybody is done and the board is empty.
    NothingStaked {},
    /// The seat's stakes go back to it.
    Left {
        seat: Seat,
    },
    /// The same, for a player who stayed away too long.
    Absent {
        seat: Seat,
    },
    /// Any stakes go back to their owners.
    Ended {
        ending: Ending,
        winners: Vec<Seat>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    RoundsPlayed,
    BankBroken,
    PuntersRuined,
    /// The banker left, or the last punter.
    Abandoned {
        seat: Seat,
    },
    Closed,
}

impl game::Ending for Ending {
    fn word(&self) -> &'static str {
        match self {
            Ending::RoundsPlayed => "rounds-played",
            Ending::BankBroken => "bank-broken",
            Ending::PuntersRuined => "punters-ruined",
            Ending::Abandoned { .. } => "abandoned",
            Ending::Closed => "closed",
        }
    }
}
