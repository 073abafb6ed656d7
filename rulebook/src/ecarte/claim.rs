//! Calls to the arbiter. They are judged on played cards alone, so nothing here reads a hand.

use super::tables::{self, Claim, Duty, FalseKing};
use super::{Deal, Ecarte, Extent, King, Notice, Phase, Proof, opponent};
use crate::cards::{Cards, Clerk};
use crate::game::Seat;

/// What an upheld claim calls for beyond the score, the weightier last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Remedy {
    None,
    ReplayOption(Seat),
    Replay,
}

impl Deal {
    /// All that the claimant's opponent has done so far.
    pub(super) fn extent(&self, claimant: Seat) -> Extent {
        Extent {
            cards: self.unchecked_play().plays().len(),
            king: self.player(opponent(claimant)).king.is_marked(),
        }
    }

    /// The offender's earliest card fault that later cards prove, unless one has been ruled on already.
    pub(super) fn proved_card_fault(&self, offender: Seat, extent: Extent) -> Option<Proof> {
        if self.player(offender).has_card_fault {
            return None;
        }
        let mut still_held = self.shown_by(offender);
        self.unchecked_play().iter().take(extent.cards / 2).find_map(|trick| {
            still_held -= trick.plays.iter().map(|play| play.card).collect::<Cards>();
            let [lead, answer] = *trick.plays else { return None };
            let (led, played) = (lead.card, answer.card);
            let (fault, due) =
                self.trumps().fault(led, played, still_held).filter(|_| answer.seat == offender)?;
            Some(Proof { offender, fault, trick: trick.number, led, played, held: due.first()? })
        })
    }

    pub(super) fn proves_false_king(&self, offender: Seat, extent: Extent) -> bool {
        extent.king
            && self.is_played_out()
            && self.player(offender).king.is_marked()
            && !self.shown_by(offender).contains(self.trumps().king())
    }
}

impl Clerk<'_, Ecarte> {
    pub(super) fn hear_claim(&mut self, claimant: Seat) {
        let is_answer = self.deal().phase == Phase::Review;
        let remedy = self.hear(claimant, self.deal().extent(claimant));
        if is_answer {
            self.note(Notice::ClaimedInReview { seat: claimant });
        }
        self.apply(remedy);
    }

    pub(super) fn hear_held_claims(&mut self) {
        let mut remedy = Remedy::None;
        for claimant in [self.deal().elder(), self.deal().dealer] {
            if let Some(extent) = self.deal().player(claimant).held_claim {
                remedy = remedy.max(self.hear(claimant, extent));
            }
        }
        self.apply(remedy);
    }

    fn hear(&mut self, claimant: Seat, extent: Extent) -> Remedy {
        let (deal, offender) = (self.deal(), opponent(claimant));
        let (proof, is_false_king) =
            (deal.proved_card_fault(offender, extent), deal.proves_false_king(offender, extent));
        let judged = tables::claim(deal, proof.is_some() || is_false_king);
        let king_must_wait = extent.king && !deal.is_played_out();
        if judged.outcome != Claim::Held {
            self.note(Notice::ClaimJudged { seat: claimant });
        } else if deal.player(claimant).held_claim != Some(extent) {
            self.note(Notice::ClaimHeld { seat: claimant, extent });
        }
        if judged.outcome != Claim::Upheld {
            self.pronounce(judged.ruling);
            return Remedy::None;
        }
        let for_cards = proof.map_or(Remedy::None, |proof| self.uphold_card_fault(proof));
        if king_must_wait {
            self.note(Notice::ClaimHeld { seat: claimant, extent: Extent { cards: 0, king: true } });
        }
        if is_false_king { for_cards.max(self.uphold_false_king(claimant)) } else { for_cards }
    }

    fn uphold_card_fault(&mut self, proof: Proof) -> Remedy {
        let judged = tables::card_fault(proof.fault);
        self.note(Notice::CardFault(proof));
        self.pronounce(judged.ruling);
        if judged.outcome == Duty::Replay { Remedy::Replay } else { Remedy::None }
    }

    fn uphold_false_king(&mut self, claimant: Seat) -> Remedy {
        let judged = tables::false_king(self.deal(), claimant);
        let penalised = judged.outcome == FalseKing::Penalised;
        let offender = opponent(claimant);
        self.note(Notice::FalseKing {
            offender,
            points: self.deal().player(offender).king_points,
            penalised,
        });
        self.pronounce(judged.ruling);
        if penalised { Remedy::ReplayOption(claimant) } else { Remedy::None }
    }

    fn apply(&mut self, remedy: Remedy) {
        match remedy {
            Remedy::None => {}
            _ if self.deal().first_play.is_some() => self.note(Notice::NoSecondReplay {}),
            Remedy::Replay => return self.replay(),
            Remedy::ReplayOption(_) if self.both_kings_penalised() => {
                return self.open(Phase::ReplayOption(self.deal().elder()));
            }
            Remedy::ReplayOption(claimant) => return self.open(Phase::ReplayOption(claimant)),
        }
        if self.deal().is_played_out() {
            self.resume_review();
        }
    }

    fn both_kings_penalised(&self) -> bool {
        self.deal().players.iter().all(|player| player.king == King::False { penalised: true })
    }
}
