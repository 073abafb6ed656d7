//! Whether an action may be made. It is judged on a view, so a refusal can tell nothing of other hands.

use super::tables::{self, Announcement, Follow, Raise};
use super::{Bet, Contest, Move, Phase, Stance, Table, point};
use crate::cards::{Card, Cards, Rank, Slip};
use crate::game::{Manner, Refusal, Seat};

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Slip(Slip),
    Unreadable(String),
    /// The words belong to another phase than this one.
    WrongPhase(Phase),
    RaiseOutOfRange,
    ThirdRaise,
    OutOf(Contest),
    AlreadyAnnounced(u8),
    /// With the true point.
    WrongPoint(u8),
    WrongRank {
        card: Card,
        wanted: Rank,
    },
    SansAtOpening,
    SansOfAnotherRank {
        wanted: Rank,
    },
    FalseSans {
        held: Card,
    },
    /// Some of the moves typed would come after the end of the turn.
    BeyondTheTurn,
}

pub(super) type Refused = Refusal<Reason>;

/// A seat, with what it knows.
#[derive(Clone, Copy)]
pub(super) struct Actor<'a> {
    pub(super) table: &'a Table,
    pub(super) seat: Seat,
    pub(super) hand: Cards,
}

impl Actor<'_> {
    /// The contest that the bet is on.
    pub(super) fn may_bet(self, bet: Bet) -> Result<Contest, Refused> {
        let Phase::Betting(contest) = self.table.deal.phase else { return Err(self.wrong_phase()) };
        let betting = self.table.deal.pool(contest).betting;
        if betting.of(self.seat).stance == Stance::Out {
            let ruling = tables::coming_back(betting.of(self.seat), betting.is_raised()).ruling;
            return Err(Refusal::ruled(Reason::OutOf(contest), ruling));
        }
        self.has_the_turn()?;
        let Bet::Raise(by) = bet else { return Ok(contest) };
        let raise = tables::raise(by);
        match raise.outcome {
            _ if !betting.may_raise(self.seat) => Err(Refusal::citing(Reason::ThirdRaise, "hoc.renvi")),
            Raise::None | Raise::TooHigh => Err(Refusal::ruled(Reason::RaiseOutOfRange, raise.ruling)),
            Raise::Allowed => Ok(contest),
        }
    }

    /// The figure announced.
    pub(super) fn may_announce(self, figure: Option<u32>) -> Result<u8, Refused> {
        let earlier = self.table.deal.player(self.seat).announced;
        let announcement = tables::announcement(earlier.is_some());
        if let (Announcement::Stands, Some(earlier)) = (announcement.outcome, earlier) {
            return Err(Refusal::ruled(Reason::AlreadyAnnounced(earlier), announcement.ruling));
        }
        self.acts_in(Phase::Announcing)?;
        let truth = point(self.hand);
        match figure.map_or(Ok(truth), u8::try_from) {
            Ok(figure) if figure == truth => Ok(figure),
            Ok(figure) if (1..truth).contains(&figure) => match self.table.manner {
                Manner::Cafe => Ok(figure),
                Manner::Guided => Err(Refusal::citing(Reason::WrongPoint(truth), "hoc.under-declared-point")),
            },
            _ => Err(Refusal::citing(Reason::WrongPoint(truth), "hoc.over-declared-point")),
        }
    }

    pub(super) fn may_move(self, one: Move) -> Result<(), Refused> {
        self.acts_in(Phase::Runs)?;
        let irregular = |reason| Err(Refusal::citing(reason, "hoc.run"));
        match (one, self.table.deal.wanted) {
            (Move::Card(card), _) if !self.hand.contains(card) => {
                irregular(Reason::Slip(Slip::NotHeld(card)))
            }
            (Move::Card(_), None) => Ok(()),
            (Move::Card(card), Some(wanted)) => {
                let follow = tables::follow(card, wanted);
                match follow.outcome {
                    Follow::Continues | Follow::Ends => Ok(()),
                    Follow::Refused => Err(Refusal::ruled(Reason::WrongRank { card, wanted }, follow.ruling)),
                }
            }
            (Move::Sans(_), None) => irregular(Reason::SansAtOpening),
            (Move::Sans(Some(named)), Some(wanted)) if named != wanted => {
                irregular(Reason::SansOfAnotherRank { wanted })
            }
            (Move::Sans(_), Some(wanted)) => match (self.hand.in_rank(wanted).first(), self.table.manner) {
                (Some(held), Manner::Guided) => {
                    Err(Refusal::citing(Reason::FalseSans { held }, "hoc.false-sans"))
                }
                _ => Ok(()),
            },
        }
    }

    pub(super) fn may_go_on(self) -> Result<(), Refused> {
        match self.table.deal.phase {
            Phase::Review(review) if review.waits_for(self.seat) => Ok(()),
            Phase::Review(_) => Err(Refusal::citing(Reason::Slip(Slip::AlreadyReady), "hoc.turn")),
            _ => Err(self.wrong_phase()),
        }
    }

    fn acts_in(self, phase: Phase) -> Result<(), Refused> {
        if self.table.deal.phase == phase { self.has_the_turn() } else { Err(self.wrong_phase()) }
    }

    fn has_the_turn(self) -> Result<(), Refused> {
        let out_of_turn = || Refusal::citing(Reason::Slip(Slip::NotYourTurn), "hoc.turn");
        (self.table.deal.turn == self.seat).then_some(()).ok_or_else(out_of_turn)
    }

    fn wrong_phase(self) -> Refused {
        Refusal::citing(Reason::WrongPhase(self.table.deal.phase), "hoc.turn")
    }
}
