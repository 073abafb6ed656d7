//! The facts that a deal puts to the articles, and the outcomes that come back.

use super::{CardFault, Deal, HAND, King, Mark, opponent};
use crate::Facts;
use crate::cards::{Rank, Tricks};
use crate::game::{Judged, Seat, judge};

outcomes! {
    pub(super) enum Race for ["ecarte.game"] { Won = "game-won", PlayOn = "play-on" }
    pub(super) enum Retourne for ["ecarte.retourne"] { King = "dealer-marks-king", NoScore = "no-score" }
    pub(super) enum Announcement for ["ecarte.king-announce"] { InTime = "marks-king", TooLate = "too-late" }
    pub(super) enum Request for ["ecarte.exchange"] {
        Allowed = "exchange-allowed", TooMany = "too-many", MustChangeOne = "must-change-one",
    }
    pub(super) enum Proposal for ["ecarte.proposal-binds"] { Binds = "must-take-cards", Free = "free-to-play" }
    pub(super) enum Talon for ["ecarte.short-talon"] { Enough = "served-in-full", Short = "complete-from-discard" }
    pub(super) enum Peek for ["ecarte.look-at-discard"] { FaceUp = "play-face-up", NoPenalty = "no-penalty" }
    pub(super) enum Claim for ["ecarte.claim"] {
        Upheld = "upheld", Held = "held", Dismissed = "dismissed", TooLate = "too-late",
    }
    pub(super) enum Duty for ["ecarte.renonce", "ecarte.sous-force", "ecarte.must-trump"] {
        Replay = "replay-deal", NoRenonce = "no-renonce", NoSousForce = "no-sous-force", Free = "free-to-throw",
    }
    pub(super) enum FalseKing for ["ecarte.false-king"] {
        Removed = "point-removed", Penalised = "point-removed-and-penalty",
    }
    pub(super) enum Score for [
        "ecarte.point", "ecarte.autorite", "ecarte.refusal", "ecarte.fault-score", "ecarte.false-king-score",
    ] {
        Vole = "marks-vole", Point = "marks-point", TooFewTricks = "no-score",
        Doubled = "opponent-marks-two", NoPenalty = "no-penalty",
        CutToOne = "marks-one", CutToNothing = "marks-nothing", OpponentScores = "opponent-scores",
    }
}

pub(super) fn race(points: u8) -> Race {
    judge("ecarte.game", &Facts::new().with("points", points)).outcome
}

pub(super) fn retourne(deal: &Deal) -> Judged<Retourne> {
    judge("ecarte.retourne", &Facts::new().with("king_turned", deal.retourne.rank == Rank::King))
}

pub(super) fn role(deal: &Deal, seat: Seat) -> &'static str {
    if seat == deal.dealer { "dealer" } else { "elder" }
}

/// A king lost in the first play stays lost in the replay.
pub(super) fn announcement(deal: &Deal, seat: Seat) -> Judged<Announcement> {
    let king = deal.trumps().king();
    let in_play = |tricks: &Tricks| {
        let position = match tricks.played_by(seat).contains(king) {
            false => "in-hand",
            true if tricks.led() == Some(king) => "led-uncovered",
            true => "covered",
        };
        let facts = Facts::new().with("king_position", position).with("announcer", role(deal, seat));
        judge("ecarte.king-announce", &facts)
    };
    let lost = deal.first_play.as_ref().map(in_play).filter(|first| first.outcome == Announcement::TooLate);
    lost.unwrap_or_else(|| in_play(&deal.tricks))
}

pub(super) fn request(deal: &Deal, seat: Seat, cards: usize) -> Judged<Request> {
    judge("ecarte.exchange", &Facts::new().with("cards_asked", cards).with("player", role(deal, seat)))
}

pub(super) fn proposal_made() -> Judged<Proposal> {
    judge("ecarte.proposal-binds", &Facts::new().with("asked_for_cards", true))
}

pub(super) fn talon(deal: &Deal, asked: usize) -> Judged<Talon> {
    judge("ecarte.short-talon", &Facts::new().with("cards_short", asked.saturating_sub(deal.talon)))
}

pub(super) fn peek() -> Judged<Peek> {
    judge("ecarte.look-at-discard", &Facts::new().with("looked_at_discard", true))
}

pub(super) fn claim(deal: &Deal, is_proved: bool) -> Judged<Claim> {
    let facts = Facts::new().with("deal_scored", false).with("fault_proved", is_proved);
    judge("ecarte.claim", &facts.with("all_tricks_played", deal.is_played_out()))
}

pub(super) fn card_fault(fault: CardFault) -> Judged<Duty> {
    judge(fault.article(), &Facts::new().with(fault.fact(), true))
}

pub(super) fn false_king(deal: &Deal, claimant: Seat) -> Judged<FalseKing> {
    let facts = Facts::new()
        .with("withdrawn_in_time", false)
        .with("opponent_held_king", deal.shown_by(claimant).contains(deal.trumps().king()))
        .with("opponent_stood", deal.stood == Some(claimant));
    judge("ecarte.false-king", &facts)
}

/// What the winner of the deal marks for tricks. Penalties do not add up: the first that applies decides.
pub(super) fn score(deal: &Deal, winner: Seat, won: usize, stood: Option<Seat>) -> (Mark, u64) {
    let (player, loser) = (deal.player(winner), opponent(winner));
    let (tricks, lost) = (Facts::new().with("tricks", won), HAND - won);
    let loser_stood = stood == Some(loser);
    let (cause, article, facts) = if player.has_card_fault {
        (Mark::AfterCardFault, "ecarte.fault-score", tricks)
    } else if player.king == (King::False { penalised: true }) {
        (Mark::AfterFalseKing, "ecarte.false-king-score", tricks.with("opponent_stood", loser_stood))
    } else if loser_stood && loser == deal.dealer {
        (
            Mark::Refusal,
            "ecarte.refusal",
            Facts::new().with("first_proposal", true).with("dealer_tricks", lost),
        )
    } else if loser_stood {
        (Mark::Autorite, "ecarte.autorite", Facts::new().with("elder_tricks", lost))
    } else {
        (Mark::Point, "ecarte.point", tricks)
    };
    let judged = judge::<Score>(article, &facts);
    (if judged.outcome == Score::Vole { Mark::Vole } else { cause }, judged.amount)
}
