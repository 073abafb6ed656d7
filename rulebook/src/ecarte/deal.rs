//! One deal, as the gallery knows it.

use serde::{Deserialize, Serialize};

use super::{Extent, HAND, Mark, Notice, SEATS, Trumps, opponent};
use crate::cards::{Card, Cards, Review, Tricks};
use crate::game::Seat;

#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    pub dealer: Seat,
    pub retourne: Card,
    /// How many cards it holds.
    pub talon: usize,
    pub phase: Phase,
    pub proposals: usize,
    pub was_refused: bool,
    pub stood: Option<Seat>,
    pub tricks: Tricks,
    /// The tricks that were taken back, once the deal is being replayed.
    pub first_play: Option<Tricks>,
    pub players: [Player; SEATS],
    pub review: Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Elder proposes or plays.
    Choice,
    Answer,
    Exchange(Seat),
    Play,
    /// After a false king, this player may have the deal replayed.
    ReplayOption(Seat),
    Review,
}

/// What a player has openly done in this deal, and what has been ruled against them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Player {
    pub discarded: usize,
    pub king: King,
    /// What the announcement marked.
    pub king_points: u8,
    pub is_face_up: bool,
    pub held_claim: Option<Extent>,
    pub has_card_fault: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum King {
    #[default]
    Unannounced,
    /// Marked, and the announcer has not played since.
    JustAnnounced,
    Announced,
    Retracted,
    False {
        penalised: bool,
    },
}

impl King {
    pub fn is_marked(self) -> bool {
        matches!(self, King::JustAnnounced | King::Announced)
    }
}

impl Deal {
    pub(super) fn new(dealer: Seat, retourne: Card, talon: usize) -> Deal {
        Deal {
            dealer,
            retourne,
            talon,
            phase: Phase::Choice,
            proposals: 0,
            was_refused: false,
            stood: None,
            tricks: Tricks::default(),
            first_play: None,
            players: Default::default(),
            review: Review::new(SEATS),
        }
    }

    pub fn elder(&self) -> Seat {
        opponent(self.dealer)
    }

    pub fn trumps(&self) -> Trumps {
        Trumps(self.retourne.suit)
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn cards_in_hand(&self, seat: Seat) -> usize {
        HAND - self.tricks.played_by(seat).len()
    }

    pub fn waits_for(&self, seat: Seat) -> bool {
        match (self.phase, self.tricks.open()) {
            (Phase::Choice, _) => seat == self.elder(),
            (Phase::Answer, _) => seat == self.dealer,
            (Phase::Exchange(turn) | Phase::ReplayOption(turn), _) => seat == turn,
            (Phase::Play, []) => seat == self.tricks.last_winner().unwrap_or(self.elder()),
            (Phase::Play, [lead, ..]) => seat != lead.seat,
            (Phase::Review, _) => self.review.waits_for(seat),
        }
    }

    pub(super) fn is_played_out(&self) -> bool {
        self.tricks.turned() == HAND
    }

    /// The play in which a fault can have been made, since a replay admits none.
    pub(super) fn unchecked_play(&self) -> &Tricks {
        self.first_play.as_ref().unwrap_or(&self.tricks)
    }

    /// The cards that this seat has played, even if it has taken them back.
    pub(super) fn shown_by(&self, seat: Seat) -> Cards {
        self.tricks.played_by(seat) | self.unchecked_play().played_by(seat)
    }

    pub(super) fn heed(&mut self, notice: &Notice) {
        match *notice {
            Notice::PhaseOpened { phase } => self.phase = phase,
            Notice::Proposed { .. } => self.proposals += 1,
            Notice::Refused { .. } => self.was_refused = true,
            Notice::Stood { seat } => self.stood = Some(seat),
            Notice::Exchanged { seat, count } => {
                self.talon -= count;
                self.player_mut(seat).discarded += count;
            }
            Notice::Marked { seat, points, cause: Mark::AnnouncedKing } => {
                self.player_mut(seat).king_points = points;
                self.player_mut(seat).king = King::JustAnnounced;
            }
            Notice::Retracted { seat, .. } => self.player_mut(seat).king = King::Retracted,
            Notice::Peeked { seat } => self.player_mut(seat).is_face_up = true,
            Notice::Played(play) => {
                self.tricks.play(play);
                if let king @ King::JustAnnounced = &mut self.player_mut(play.seat).king {
                    *king = King::Announced;
                }
            }
            Notice::Took { seat, .. } => self.tricks.turn(seat),
            Notice::ClaimHeld { seat, extent } => self.player_mut(seat).held_claim = Some(extent),
            Notice::ClaimJudged { seat } => self.player_mut(seat).held_claim = None,
            Notice::CardFault(proof) => self.player_mut(proof.offender).has_card_fault = true,
            Notice::FalseKing { offender, penalised, .. } => {
                self.player_mut(offender).king = King::False { penalised }
            }
            Notice::Replayed {} => {
                self.first_play = Some(std::mem::take(&mut self.tricks));
                self.review = Review::new(SEATS);
            }
            Notice::Ready { seat } | Notice::ClaimedInReview { seat } => self.review.answer(seat),
            _ => {}
        }
    }

    fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }
}
