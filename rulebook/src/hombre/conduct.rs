//! What follows from an action that is allowed, from the deal to the last trick.

use super::tables::{self, AsItIs};
use super::{Action, Bid, Contract, Deal, HAND, Hombre, Notice, PACK, Phase, SEATS, Secret};
use crate::cards::{Card, Cards, Clerk, Pile, Play, Ranking, Suit};
use crate::game::{Manner, Seat};

const PACKET: usize = 3;
/// One café deal in this many is faulty.
const MISDEAL_ODDS: usize = 12;
/// The hombre who takes this many tricks from the start may stop.
pub(super) const FIRST_FIVE: usize = 5;

impl Clerk<'_, Hombre> {
    pub(super) fn deal(&self) -> &Deal {
        self.game.deal.as_ref().expect("a sitting begins with a deal")
    }

    pub(super) fn hand(&self, seat: Seat) -> Cards {
        self.game.hidden.hands[seat.index()]
    }

    pub(super) fn open(&mut self, phase: Phase) {
        self.note(Notice::PhaseOpened { phase });
    }

    pub(super) fn begin(&mut self) {
        let dealer = self.seat_by_lot();
        self.deal_cards(dealer);
    }

    fn seat_by_lot(&mut self) -> Seat {
        Seat(self.chance.below(SEATS) as u8)
    }

    pub(super) fn deal_cards(&mut self, dealer: Seat) {
        self.ante();
        let mut talon = Pile::shuffled(PACK, self.chance);
        let pack = talon.clone();
        let mut hands = talon.deal(&[PACKET; HAND / PACKET], dealer.next(SEATS), SEATS);
        if self.game.manner == Manner::Cafe && self.chance.below(MISDEAL_ODDS) == 0 {
            let hand = &mut hands[self.seat_by_lot().index()];
            if self.chance.below(2) == 0 {
                *hand |= talon.draw(1);
            } else if let Some(&last) = pack.iter().rfind(|card| hand.contains(**card)) {
                hand.remove(last);
                talon.put_under(last);
            }
        }
        self.note_secret(Secret::Dealt { hands: [hands[0], hands[1], hands[2]], talon });
        self.note(Notice::Dealt { dealer, stake: self.game.ledger.pooled() });
    }

    pub(super) fn act(&mut self, seat: Seat, action: &Action) {
        match *action {
            Action::Pass => self.speak(seat, Bid::Pass, None),
            Action::Ask(suit) => self.speak(seat, Bid::Ask, Some(suit)),
            Action::SansPrendre(suit) => self.speak(seat, Bid::SansPrendre, Some(suit)),
            Action::Discard(ref named) => self.exchange(seat, Cards::of(named)),
            Action::Play(card) => self.play(seat, card),
            Action::Vole => {
                self.note(Notice::Vole { seat });
                self.open(Phase::Play(seat));
            }
            Action::Stop => {
                self.note(Notice::Stopped { seat });
                self.finish();
            }
            Action::Declare => {
                self.note(Notice::Declared { seat, cards: self.game.hidden.cards_dealt[seat.index()] });
                self.take_tenth_card(seat);
            }
            Action::Next => {
                self.note(Notice::Ready { seat });
                if self.deal().review.is_over() {
                    self.move_on();
                }
            }
        }
    }

    fn speak(&mut self, seat: Seat, bid: Bid, suit: Option<Suit>) {
        if let Some(suit) = suit {
            self.note_secret(Secret::Named { seat, suit });
        }
        self.note(Notice::Spoke { seat, bid });
        let deal = self.deal();
        let unspoken = deal.in_order().find(|seat| deal.player(*seat).word.is_none());
        // An asker spoke before whoever forced them, and so comes first if both have said sans prendre.
        match (deal.who_said(Bid::Ask), deal.who_said(Bid::SansPrendre), unspoken) {
            (Some(forced), Some(_), _) => self.open(Phase::Bidding(forced)),
            (None, Some(hombre), _) => self.name_trumps(hombre, true),
            (_, None, Some(next)) => self.open(Phase::Bidding(next)),
            (Some(hombre), None, None) => self.name_trumps(hombre, false),
            (None, None, None) => self.pass_out(),
        }
    }

    fn name_trumps(&mut self, hombre: Seat, sans_prendre: bool) {
        let trumps = self.game.hidden.suits_named[hombre.index()].expect("every bid names a suit");
        self.note(Notice::Contract(Contract { hombre, trumps, sans_prendre }));
        self.take_tenth_card(hombre);
        self.open(Phase::Exchange(if sans_prendre { hombre.next(SEATS) } else { hombre }));
    }

    /// From a declared hand that no exchange will put right.
    fn take_tenth_card(&mut self, seat: Seat) {
        let deal = self.deal();
        let Some(declared) = deal.player(seat).declared else { return };
        if !deal.is_sans_prendre(seat) && !declared.after_exchange {
            return;
        }
        let judged = tables::as_it_is(declared.cards);
        if judged.outcome == AsItIs::OneDrawn {
            self.note(Notice::LostCard { seat });
            for card in self.hand(seat).by_lot(1, self.chance) {
                self.note_secret(Secret::Lost { seat, card });
            }
        }
        self.pronounce(judged.ruling);
    }

    fn exchange(&mut self, seat: Seat, discarded: Cards) {
        let count = tables::cards_drawn(self.deal(), seat, discarded.len()).unwrap_or(0);
        let hidden = &self.game.hidden;
        let from_talon = hidden.talon.top(count);
        let drawn = from_talon | hidden.discard_heap.by_lot(count - from_talon.len(), self.chance);
        self.note(Notice::Exchanged { seat, drawn: count });
        self.note_secret(Secret::Drew { seat, discarded, drawn, by_lot: drawn != from_talon });
        let (deal, next) = (self.deal(), seat.next(SEATS));
        let is_last = deal.is_hombre(next);
        self.open(if is_last { Phase::Play(deal.eldest()) } else { Phase::Exchange(next) });
    }

    fn play(&mut self, seat: Seat, card: Card) {
        if self.deal().phase == Phase::Vole(seat) {
            self.note(Notice::Vole { seat });
        }
        self.note(Notice::Played(Play { seat, card }));
        match self.next_to_play(seat) {
            Some(next) => self.open(Phase::Play(next)),
            None => self.turn_trick(),
        }
    }

    /// The first seat from this one on that has yet to play to the trick, and has a card to play.
    fn next_to_play(&mut self, from: Seat) -> Option<Seat> {
        for seat in from.in_order(SEATS) {
            if self.deal().tricks.open().iter().any(|play| play.seat == seat) {
                continue;
            }
            if !self.hand(seat).is_empty() {
                return Some(seat);
            }
            if !self.deal().player(seat).was_skipped {
                self.note(Notice::Skipped { seat });
            }
        }
        None
    }

    fn turn_trick(&mut self) {
        let deal = self.deal();
        let Some(Play { seat, .. }) = deal.trumps().and_then(|trumps| trumps.winning(deal.tricks.open()))
        else {
            return;
        };
        let (trick, is_hombre) = (deal.tricks.turned() + 1, deal.is_hombre(seat));
        self.note(Notice::Took { seat, trick });
        if trick == HAND {
            self.finish();
        } else if is_hombre && trick == FIRST_FIVE && self.deal().tricks.won_by(seat) == FIRST_FIVE {
            self.open(Phase::Vole(seat));
        } else if let Some(leader) = self.next_to_play(seat) {
            self.open(Phase::Play(leader));
        }
    }
}
