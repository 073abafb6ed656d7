//! The draws that a player must ask for: by agreement, by claim, and by the count of sixty moves.

use shakmaty::{Move, Position};

use super::outcomes::{Agreement, DrawClaim, InTime, Sanction};
use super::{Hearing, Refused};
use crate::chess::notation::Attempt;
use crate::chess::state::opponent;
use crate::chess::{Action, Chess, Ending, Event, Law, Reason};
use crate::game::{Refusal, Seat, judge};
use crate::{Facts, Ruling};

/// What a claim of a draw is judged on.
#[derive(Clone, Copy)]
pub(in crate::chess) struct Counts {
    pub(in crate::chess) occurrences: usize,
    pub(in crate::chess) quiet_moves: u32,
}

impl Hearing {
    pub(super) fn offer_draw(&mut self, seat: Seat) -> Result<(), Refused> {
        if self.game.draw_offer.is_some() {
            return self.accept_draw(seat);
        }
        self.emit(Event::DrawOffered { seat });
        Ok(())
    }

    pub(super) fn accept_draw(&mut self, seat: Seat) -> Result<(), Refused> {
        self.game.offered_to(seat)?;
        self.game.may_agree()?;
        self.end(None, Ending::Agreement);
        Ok(())
    }

    pub(super) fn decline_draw(&mut self, seat: Seat) -> Result<(), Refused> {
        self.game.offered_to(seat)?;
        self.emit(Event::DrawDeclined { seat });
        Ok(())
    }

    pub(super) fn demand_count(&mut self, seat: Seat) -> Result<(), Refused> {
        self.game.count_open()?;
        self.emit(Event::CountDemanded { seat });
        Ok(())
    }

    pub(super) fn claim_draw(&mut self, seat: Seat, attempt: Option<&Attempt>) -> Result<(), Refused> {
        let game = &self.game;
        game.may_claim_draw(seat)?;
        let saying = |attempt| Action::ClaimDraw(Some(attempt));
        let played = attempt.map(|attempt| game.lawful(game.standing(), attempt, saying)).transpose()?;
        played.map_or(Ok(()), |played| game.permits(played))?;
        let counts = game.counts(played);
        let declared = played.map(|played| game.play_of(game.standing(), game.line.len(), played));
        if let Some((ending, ruling)) = counts.draw() {
            self.emit(Event::DrawClaimed { seat, declared });
            self.pronounce(ruling);
            self.end(None, ending);
            return Ok(());
        }
        if !game.is_cafe() {
            let Counts { occurrences, quiet_moves } = counts;
            return Err(Refusal::ruled(Reason::NoDraw { occurrences, quiet_moves }, counts.nearest_ruling()));
        }
        self.emit(Event::DrawClaimed { seat, declared });
        self.penalise_claim(seat);
        played.zip(attempt).map_or(Ok(()), |(played, attempt)| self.play_lawful(seat, played, attempt, None))
    }

    fn penalise_claim(&mut self, seat: Seat) {
        let judged = judge::<Sanction>("fide.9.5", &self.game.pace_facts().with("claim_correct", false));
        self.pronounce(judged.ruling);
        self.add_time(opponent(seat), judged.outcome);
        // To claim a draw is to offer one (`fide.9.1`).
        if self.game.draw_offer.is_none() {
            self.emit(Event::DrawOffered { seat });
        }
    }

    /// Ends the game on a call to the arbiter, if the caller could rightly claim a draw.
    pub(super) fn find_draw(&mut self, seat: Seat) -> bool {
        let game = &self.game;
        let claimable = game.may_claim_draw(seat).ok().and_then(|()| game.counts(None).draw());
        let found = claimable.or_else(|| Some((Ending::DeadPosition, game.proved_dead()?)));
        // While the caller has a fault open, the board is not yet final.
        let is_final = game.open_to_penalty(seat).is_none();
        let Some((ending, ruling)) = found.filter(|_| is_final) else { return false };
        self.pronounce(ruling);
        self.end(None, ending);
        true
    }
}

impl Chess {
    fn offered_to(&self, seat: Seat) -> Result<(), Refused> {
        let article = self.setup.law.pick("chess.draw-agreed", "fide.9.1");
        match self.draw_offer {
            None => Err(Refusal::citing(Reason::NoOffer, article)),
            Some(offerer) if offerer == seat => Err(Refusal::citing(Reason::AlreadyOffered, article)),
            Some(_) => Ok(()),
        }
    }

    pub(in crate::chess) fn moves_each(&self) -> usize {
        self.moves_by(Seat(0)).min(self.moves_by(Seat(1)))
    }

    pub(in crate::chess) fn may_agree(&self) -> Result<(), Refused> {
        if self.setup.law == Law::Old {
            return Ok(());
        }
        let facts = Facts::new().with("moves_each", self.moves_each()).with("draws_restricted", false);
        let judged = judge::<Agreement>("fide.5.2.3", &facts);
        if judged.outcome == Agreement::Draw {
            Ok(())
        } else {
            Err(Refusal::ruled(Reason::TooEarlyToAgree, judged.ruling))
        }
    }

    pub(in crate::chess) fn count_open(&self) -> Result<(), Refused> {
        if self.setup.law == Law::Fide {
            Err(Refusal::citing(Reason::NoCountUnderFide, "fide.9.3"))
        } else if self.count_from.is_some() {
            Err(Refusal::citing(Reason::AlreadyCounting, "philidor.24"))
        } else if self.position().board().pawns().any() {
            Err(Refusal::citing(Reason::PawnsRemain, "philidor.24"))
        } else {
            Ok(())
        }
    }

    /// Whether a claim by `seat` would be examined.
    pub(in crate::chess) fn may_claim_draw(&self, seat: Seat) -> Result<(), Refused> {
        if self.setup.law == Law::Old {
            return Err(Refusal::citing(Reason::NoDrawClaims, "chess.endless-game"));
        }
        self.unsuspended()?;
        if self.mover() != seat {
            return Err(Refusal::citing(Reason::ClaimOutOfTurn, "fide.9.2"));
        }
        if self.open_to_penalty(seat).is_some() {
            return Err(Refusal::citing(Reason::ClaimOnAFault, "fide.7.5.1"));
        }
        let judged = judge::<InTime>("fide.9.4", &Facts::new().with("claimant_touched", self.has_touched()));
        if judged.outcome == InTime::MayClaim {
            Ok(())
        } else {
            Err(Refusal::ruled(Reason::ClaimAfterTouch, judged.ruling))
        }
    }

    /// A player bound by a ruling has touched a man this turn too.
    pub(in crate::chess) fn has_touched(&self) -> bool {
        !self.touches.is_empty() || self.bond.is_some()
    }

    /// The better of the counts now and after the move declared.
    pub(in crate::chess) fn counts(&self, declared: Option<Move>) -> Counts {
        let now = self.standing();
        let mut counts =
            Counts { occurrences: self.occurrences(now), quiet_moves: now.position.halfmoves() / 2 };
        if let Some(after) = declared.map(|played| now.after_lawful(played)) {
            counts.occurrences = counts.occurrences.max(self.occurrences(&after) + 1);
            counts.quiet_moves = counts.quiet_moves.max(after.position.halfmoves() / 2);
        }
        counts
    }

    /// A move that would make a claim good, where it is not good already.
    pub(in crate::chess) fn move_to_declare(&self) -> Option<Move> {
        let moves = self.standing().lawful_moves().into_iter();
        moves.filter(|played| !played.is_zeroing()).find(|played| self.counts(Some(*played)).draw().is_some())
    }
}

impl Counts {
    /// The draw that the player on move, who has touched nothing, can claim.
    pub(in crate::chess) fn draw(self) -> Option<(Ending, Ruling)> {
        let facts = self.facts();
        [(Ending::ThreefoldRepetition, "fide.9.2"), (Ending::FiftyMoves, "fide.9.3")].into_iter().find_map(
            |(ending, article)| {
                let judged = judge::<DrawClaim>(article, &facts);
                (judged.outcome == DrawClaim::Draw).then_some((ending, judged.ruling))
            },
        )
    }

    /// A position seen once, after a long quiet spell, was surely claimed under the fifty moves.
    fn nearest_ruling(self) -> Ruling {
        const LONG_SPELL: u32 = 20;
        let by_moves = self.occurrences == 1 && self.quiet_moves >= LONG_SPELL;
        judge::<DrawClaim>(if by_moves { "fide.9.3" } else { "fide.9.2" }, &self.facts()).ruling
    }

    fn facts(self) -> Facts {
        Facts::new()
            .with("occurrences", self.occurrences)
            .with("quiet_moves", self.quiet_moves)
            .with("on_move", true)
            .with("claimant_touched", false)
    }
}
