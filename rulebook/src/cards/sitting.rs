//! How a sitting played for jetons ends.

use serde::{Deserialize, Serialize};

use super::{Ledger, Payment};
use crate::game::{Departure, Ending, GameResult, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SittingEnd {
    /// All its deals were played.
    Completed,
    Left {
        seat: Seat,
    },
    Absent {
        seat: Seat,
    },
    Closed,
}

impl SittingEnd {
    pub fn departure(seat: Seat, departure: Departure) -> SittingEnd {
        match departure {
            Departure::Left => SittingEnd::Left { seat },
            Departure::Absent => SittingEnd::Absent { seat },
        }
    }

    pub fn leaver(self) -> Option<Seat> {
        match self {
            SittingEnd::Left { seat } | SittingEnd::Absent { seat } => Some(seat),
            SittingEnd::Completed | SittingEnd::Closed => None,
        }
    }

    /// Shares the pools among those who stayed, in order from the last deal's `eldest`, and names the winners.
    pub fn settle(self, ledger: &Ledger, eldest: Seat) -> (Vec<Payment>, Vec<Seat>) {
        let seats = ledger.scores().len();
        let stayed = |seat: &Seat| Some(*seat) != self.leaver();
        let shares = ledger.share_pools(&eldest.in_order(seats).filter(stayed).collect::<Vec<_>>());
        let mut ledger = ledger.clone();
        ledger.apply(&shares);
        let winners = if self == SittingEnd::Closed {
            Vec::new()
        } else {
            ledger.leaders(Seat::all(seats).filter(stayed))
        };
        (shares, winners)
    }

    pub fn won_by(self, winners: &[Seat]) -> GameResult<SittingEnd> {
        GameResult { winners: winners.to_vec(), ending: self }
    }
}

impl Ending for SittingEnd {
    fn word(&self) -> &'static str {
        match self {
            SittingEnd::Completed => "completed",
            SittingEnd::Left { .. } => "left",
            SittingEnd::Absent { .. } => "absent",
            SittingEnd::Closed => "closed",
        }
    }
}
