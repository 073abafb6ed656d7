//! What a player may do, worked out from that player's view alone.

use super::tables::{self, Announcement, Race, Request};
use super::{Action, CardFault, Deal, HAND, King, PACK, Phase, View, opponent};
use crate::cards::{Card, Cards, DISCARD, Rank, Ranking, Slip};
use crate::game::{Manner, Offer, Pick, Refusal, Seat};

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Slip(Slip),
    Unreadable(String),
    DiscardWhat,
    /// It is this player's turn, but for something else.
    OutOfPhase(Phase),
    ProposalBinds,
    MustChangeOne,
    TooManyDiscards {
        most: usize,
    },
    Card {
        fault: CardFault,
        due: Vec<Card>,
    },
    KingTurned,
    KingAlreadyAnnounced,
    KingPlayedByOpponent,
    KingTooLate,
    KingNotHeld,
    WinningKingNotHeld,
    PeekForbidden,
    NothingToPeekAt,
    AlreadyPeeked,
    NothingToRetract,
    CafeOnly,
    NothingToClaim,
    ClaimOutOfPhase,
}

impl From<Slip> for Reason {
    fn from(slip: Slip) -> Reason {
        Reason::Slip(slip)
    }
}

type Verdict = Result<(), Refusal<Reason>>;

/// The view of somebody who is playing a deal.
#[derive(Clone, Copy)]
pub(super) struct Seated<'a> {
    pub(super) view: &'a View,
    pub(super) deal: &'a Deal,
    pub(super) seat: Seat,
    pub(super) hand: Cards,
}

impl View {
    pub(super) fn player(&self) -> Result<Seated<'_>, Refusal<Reason>> {
        match (&self.deal, self.own) {
            (Some(deal), Some(own)) if !self.is_over => {
                Ok(Seated { view: self, deal, seat: own.seat, hand: own.hand })
            }
            _ => Err(Refusal::new(Slip::NotYourTurn.into())),
        }
    }
}

impl Seated<'_> {
    pub(super) fn check(self, action: &Action) -> Verdict {
        match action {
            Action::Propose => self.check_turn(Phase::Choice),
            Action::Accept | Action::Refuse => self.check_turn(Phase::Answer),
            Action::Discard(cards) => self.check_discard(cards),
            Action::King => self.check_king(),
            Action::Play(card) => self.check_card(*card),
            Action::KingAndPlay(card) => self.check_card(*card).and_then(|()| self.check_king()),
            Action::Peek => self.check_peek(),
            Action::Retract => self.check_retraction(),
            Action::Replay | Action::Stand => self.check_turn(Phase::ReplayOption(self.seat)),
            Action::Next => self.check_turn(Phase::Review),
        }
    }

    pub(super) fn check_claim(self) -> Verdict {
        let reason = match self.deal.phase {
            _ if self.view.manner == Manner::Guided => Reason::NothingToClaim,
            Phase::Review if !self.is_to_act() => Slip::AlreadyReady.into(),
            Phase::Play | Phase::Review => return Ok(()),
            _ => Reason::ClaimOutOfPhase,
        };
        Err(Refusal::citing(reason, "ecarte.claim"))
    }

    pub(super) fn offers(self) -> Vec<Offer<Action>> {
        use Action::*;
        let hand = self.deal.trumps().sorted(self.hand);
        let pick = (self.deal.phase == Phase::Exchange(self.seat)).then(|| {
            let from = hand.iter().map(Card::to_string).collect();
            Offer::Pick(Pick { words: DISCARD, from, min: 1, max: self.most_discards() })
        });
        let actions = [Propose, Accept, Refuse, Discard(Vec::new()), King, Replay, Stand, Next]
            .into_iter()
            .chain(hand.iter().copied().map(Play))
            .chain([Retract, Peek]);
        pick.into_iter()
            .chain(actions.filter(|action| self.check(action).is_ok()).map(Offer::Action))
            .collect()
    }

    pub(super) fn is_to_act(self) -> bool {
        self.deal.waits_for(self.seat)
    }

    /// The cards that are no fault.
    pub(super) fn regular_cards(self) -> Cards {
        self.deal.tricks.led().map_or(self.hand, |led| self.deal.trumps().answers(led, self.hand))
    }

    fn admits_faults(self) -> bool {
        self.view.manner == Manner::Cafe && self.deal.first_play.is_none()
    }

    fn check_turn(self, phase: Phase) -> Verdict {
        if self.deal.phase == phase && self.is_to_act() { Ok(()) } else { Err(self.untimely()) }
    }

    fn untimely(self) -> Refusal<Reason> {
        let reason = match self.deal.phase {
            phase if self.is_to_act() => Reason::OutOfPhase(phase),
            Phase::Review => Slip::AlreadyReady.into(),
            _ => Slip::NotYourTurn.into(),
        };
        let has_begun = !self.deal.unchecked_play().plays().is_empty();
        Refusal::citing(reason, if has_begun { "ecarte.tricks" } else { "ecarte.proposal" })
    }

    /// Elder may ask for more than the talon has, and the dealer may not.
    fn most_discards(self) -> usize {
        if self.seat == self.deal.dealer { self.deal.talon.min(HAND) } else { HAND }
    }

    fn check_discard(self, cards: &[Card]) -> Verdict {
        self.check_turn(Phase::Exchange(self.seat))?;
        let (judged, most) = (tables::request(self.deal, self.seat, cards.len()), self.most_discards());
        match judged.outcome {
            Request::MustChangeOne => Err(Refusal::ruled(Reason::MustChangeOne, judged.ruling)),
            Request::TooMany => Err(Refusal::ruled(Reason::TooManyDiscards { most }, judged.ruling)),
            Request::Allowed if cards.len() > most => {
                Err(Refusal::citing(Reason::TooManyDiscards { most }, "ecarte.exchange"))
            }
            Request::Allowed => self.check_held(cards),
        }
    }

    fn check_held(self, cards: &[Card]) -> Verdict {
        Slip::check(cards, self.hand, PACK).map(drop).map_err(|slip| match slip {
            Slip::NotInPack(_) => Refusal::citing(slip.into(), "ecarte.pack"),
            _ => Refusal::new(slip.into()),
        })
    }

    fn check_card(self, card: Card) -> Verdict {
        let elder = self.deal.elder();
        if self.seat == elder && [Phase::Answer, Phase::Exchange(elder)].contains(&self.deal.phase) {
            return Err(Refusal::ruled(Reason::ProposalBinds, tables::proposal_made().ruling));
        }
        self.check_turn(if self.deal.phase == Phase::Choice { Phase::Choice } else { Phase::Play })?;
        self.check_held(&[card])?;
        let trumps = self.deal.trumps();
        match self.deal.tricks.led().and_then(|led| trumps.fault(led, card, self.hand)) {
            Some((fault, due)) if !self.admits_faults() => {
                let due = trumps.sorted(due);
                let instead = due.iter().map(Card::to_string).collect();
                Err(Refusal { instead, ..Refusal::citing(Reason::Card { fault, due }, fault.article()) })
            }
            _ => Ok(()),
        }
    }

    fn check_king(self) -> Verdict {
        let (deal, king) = (self.deal, self.deal.trumps().king());
        if deal.phase != Phase::Play {
            self.check_turn(Phase::Choice)?;
        }
        if deal.retourne.rank == Rank::King {
            return Err(Refusal::citing(Reason::KingTurned, "ecarte.retourne"));
        }
        if deal.player(self.seat).king != King::Unannounced {
            return Err(Refusal::citing(Reason::KingAlreadyAnnounced, "ecarte.king"));
        }
        if deal.shown_by(opponent(self.seat)).contains(king) {
            return Err(Refusal::citing(Reason::KingPlayedByOpponent, "ecarte.king"));
        }
        let judged = tables::announcement(deal, self.seat);
        if judged.outcome == Announcement::TooLate {
            return Err(Refusal::ruled(Reason::KingTooLate, judged.ruling));
        }
        if (self.hand | deal.shown_by(self.seat)).contains(king) {
            Ok(())
        } else if !self.admits_faults() || self.hand.is_empty() {
            Err(Refusal::citing(Reason::KingNotHeld, "ecarte.king"))
        } else if tables::race(self.view.points[self.seat.index()] + judged.amount as u8) == Race::Won {
            Err(Refusal::citing(Reason::WinningKingNotHeld, "ecarte.king"))
        } else {
            Ok(())
        }
    }

    fn check_peek(self) -> Verdict {
        let player = self.deal.player(self.seat);
        if self.view.manner == Manner::Guided {
            Err(Refusal::citing(Reason::PeekForbidden, "ecarte.discard-heap"))
        } else if self.deal.is_played_out() {
            Err(self.untimely())
        } else if player.discarded == 0 {
            Err(Refusal::citing(Reason::NothingToPeekAt, "ecarte.look-at-discard"))
        } else if player.is_face_up {
            Err(Refusal::citing(Reason::AlreadyPeeked, "ecarte.look-at-discard"))
        } else {
            Ok(())
        }
    }

    fn check_retraction(self) -> Verdict {
        let shown = self.deal.shown_by(self.seat) | self.deal.shown_by(opponent(self.seat));
        let is_fresh = self.deal.player(self.seat).king == King::JustAnnounced;
        if self.view.manner == Manner::Guided {
            Err(Refusal::citing(Reason::CafeOnly, "ecarte.false-king"))
        } else if !is_fresh || shown.contains(self.deal.trumps().king()) {
            Err(Refusal::citing(Reason::NothingToRetract, "ecarte.false-king"))
        } else {
            Ok(())
        }
    }
}
