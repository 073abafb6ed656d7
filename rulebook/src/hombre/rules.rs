//! What a player may do, worked out from that player's view alone.

use std::ops::RangeInclusive;

use super::tables::{self, Bar, Bidding, Draw};
use super::{Action, Bid, Deal, HAND, Own, PACK, Phase, View, sorted};
use crate::cards::{Card, Cards, DISCARD, Ranking, Slip, Suit};
use crate::game::{Manner, Offer, Pick, Refusal};

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Slip(Slip),
    Unreadable(String),
    SuitMissing,
    DiscardWhat,
    /// It is this player's turn, but for something else.
    OutOfPhase(Phase),
    AlreadyPassed,
    OnlySansPrendre,
    BidStands,
    SuitStands,
    DealerBarred,
    Discards {
        fewest: usize,
        most: usize,
    },
    MustFollow {
        due: Vec<Card>,
    },
    MatadorForced {
        due: Vec<Card>,
    },
    NotFirstFive,
    VoleUndertaken,
    NothingToDeclare,
    AlreadyDeclared,
    TooLateToDeclare,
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
    pub(super) manner: Manner,
    pub(super) deal: &'a Deal,
    pub(super) own: Own,
}

impl View {
    pub(super) fn player(&self) -> Result<Seated<'_>, Refusal<Reason>> {
        match (&self.deal, self.own) {
            (Some(deal), Some(own)) if !self.is_over => Ok(Seated { manner: self.manner, deal, own }),
            _ => Err(Refusal::new(Slip::NotYourTurn.into())),
        }
    }

    /// Whether the viewer has a wrong number of cards, and may still say so.
    pub fn may_declare(&self) -> bool {
        self.player().is_ok_and(|player| player.allows(&Action::Declare))
    }

    /// The fewest and the most cards that the viewer may discard now.
    pub fn discard_range(&self) -> Option<RangeInclusive<usize>> {
        self.player().ok()?.discard_range()
    }
}

impl Seated<'_> {
    pub(super) fn check(self, action: &Action) -> Verdict {
        match *action {
            Action::Pass => self.check_turn(Phase::Bidding(self.own.seat)),
            Action::Ask(suit) => self.check_bid(Bid::Ask, suit),
            Action::SansPrendre(suit) => self.check_bid(Bid::SansPrendre, suit),
            Action::Discard(ref cards) => self.check_discard(cards),
            Action::Play(card) => self.check_card(card),
            Action::Vole | Action::Stop => self.check_vole(),
            Action::Declare => self.check_declaration(),
            Action::Next => self.check_turn(Phase::Review),
        }
    }

    pub(super) fn allows(self, action: &Action) -> bool {
        self.check(action).is_ok()
    }

    pub(super) fn offers(self) -> Vec<Offer<Action>> {
        use Action::*;
        let hand = sorted(self.own.hand, self.deal.trumps());
        let pick = self.discard_range().filter(|range| *range.end() > 0).map(|range| {
            let from = hand.iter().map(Card::to_string).collect();
            Offer::Pick(Pick { words: DISCARD, from, min: (*range.start()).max(1), max: *range.end() })
        });
        let actions = [Declare, Pass, Discard(Vec::new()), Stop, Vole, Next]
            .into_iter()
            .chain(Suit::ALL.map(Ask))
            .chain(Suit::ALL.map(SansPrendre))
            .chain(hand.iter().copied().map(Play));
        pick.into_iter().chain(actions.filter(|action| self.allows(action)).map(Offer::Action)).collect()
    }

    pub(super) fn is_to_act(self) -> bool {
        self.deal.waits_for(self.own.seat)
    }

    /// The cards that are no renonce.
    pub(super) fn regular_cards(self) -> Cards {
        let lead = self.deal.trumps().zip(self.deal.tricks.led());
        lead.map_or(self.own.hand, |(trumps, led)| trumps.answers(led, self.own.hand))
    }

    pub(super) fn discard_range(self) -> Option<RangeInclusive<usize>> {
        let (deal, seat) = (self.deal, self.own.seat);
        let contract = deal.contract.filter(|_| deal.phase == Phase::Exchange(seat))?;
        let mut allowed = (0..=self.own.hand.len()).filter(|&discards| {
            tables::cards_drawn(deal, seat, discards).is_some_and(|drawn| {
                // A hand of eight may always be made up, even from an empty talon.
                (discards == 0 || drawn <= deal.talon())
                    && tables::draw(contract, seat, drawn) == Draw::Allowed
            })
        });
        let fewest = allowed.next()?;
        Some(fewest..=allowed.next_back().unwrap_or(fewest))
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
        Refusal::citing(reason, "hombre.turn")
    }

    fn check_bid(self, bid: Bid, suit: Suit) -> Verdict {
        let (deal, seat) = (self.deal, self.own.seat);
        let turn = self.check_turn(Phase::Bidding(seat));
        let stands_by_suit = turn.is_err() && deal.player(seat).word != Some(Bid::Pass);
        if stands_by_suit && self.own.suit_named.is_some_and(|named| named != suit) {
            return Err(Refusal::citing(Reason::SuitStands, "hombre.trump-named"));
        }
        let Some(judged) = tables::bidding(deal, seat) else { return turn };
        let reason = match judged.outcome {
            Bidding::Closed if deal.player(seat).word.is_some() => Reason::AlreadyPassed,
            Bidding::Stands => Reason::BidStands,
            Bidding::SansPrendreOnly if bid == Bid::Ask && turn.is_ok() => {
                self.check_not_barred()?;
                Reason::OnlySansPrendre
            }
            Bidding::Open | Bidding::SansPrendreOnly | Bidding::Closed => {
                return turn.and(self.check_not_barred());
            }
        };
        Err(Refusal::ruled(reason, judged.ruling))
    }

    fn check_not_barred(self) -> Verdict {
        let misdeal = self.deal.misdeal().filter(|_| self.own.seat == self.deal.dealer);
        match misdeal.map(|declared| tables::dealer_after_misdeal(declared.cards)) {
            Some(judged) if judged.outcome == Bar::Barred => {
                Err(Refusal::ruled(Reason::DealerBarred, judged.ruling))
            }
            _ => Ok(()),
        }
    }

    fn check_discard(self, cards: &[Card]) -> Verdict {
        let range = self.discard_range().ok_or_else(|| self.untimely())?;
        let is_declared = self.deal.player(self.own.seat).declared.is_some();
        let article = if is_declared { "hombre.9" } else { "hombre.exchange" };
        if !range.contains(&cards.len()) {
            return Err(Refusal::citing(
                Reason::Discards { fewest: *range.start(), most: *range.end() },
                article,
            ));
        }
        Slip::check(cards, self.own.hand, PACK)
            .map(drop)
            .map_err(|slip| Refusal::citing(slip.into(), article))
    }

    fn check_card(self, card: Card) -> Verdict {
        let (deal, Own { seat, hand, .. }) = (self.deal, self.own);
        self.check_turn(Phase::Play(seat)).or_else(|_| self.check_turn(Phase::Vole(seat)))?;
        Slip::check(&[card], hand, PACK).map_err(|slip| Refusal::citing(slip.into(), "hombre.following"))?;
        let Some((trumps, led)) = deal.trumps().zip(deal.tricks.led()) else { return Ok(()) };
        let regular = trumps.answers(led, hand);
        if regular.contains(card) || (self.manner == Manner::Cafe && !deal.is_rewound) {
            return Ok(());
        }
        let due = trumps.sorted(regular);
        let instead = due.iter().map(Card::to_string).collect();
        let refusal = if (regular - trumps.matadors()).is_empty() {
            Refusal::citing(Reason::MatadorForced { due }, "hombre.matador-privilege")
        } else {
            Refusal::citing(Reason::MustFollow { due }, "hombre.following")
        };
        Err(Refusal { instead, ..refusal })
    }

    fn check_vole(self) -> Verdict {
        let is_hombre = self.deal.is_hombre(self.own.seat);
        match self.deal.phase {
            Phase::Vole(_) if is_hombre => Ok(()),
            Phase::Review => Err(self.untimely()),
            _ if is_hombre && self.deal.vole.is_some() => {
                Err(Refusal::citing(Reason::VoleUndertaken, "hombre.vole"))
            }
            _ => Err(Refusal::citing(Reason::NotFirstFive, "hombre.vole")),
        }
    }

    fn check_declaration(self) -> Verdict {
        if self.own.cards_dealt == HAND {
            Err(Refusal::citing(Reason::NothingToDeclare, "hombre.11"))
        } else if self.deal.player(self.own.seat).declared.is_some() {
            Err(Refusal::citing(Reason::AlreadyDeclared, "hombre.11"))
        } else if self.deal.has_play_begun() {
            Err(Refusal::citing(Reason::TooLateToDeclare, "hombre.turn"))
        } else {
            Ok(())
        }
    }
}
