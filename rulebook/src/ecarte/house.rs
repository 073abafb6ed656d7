//! The house player's rules of thumb.

use std::cmp::Reverse;

use super::rules::Seated;
use super::{Action, HAND, Phase, Trumps, View, opponent};
use crate::cards::{Card, Cards, Rank, Ranking};
use crate::game::HouseMove;

pub(super) fn baseline(view: &View) -> Option<HouseMove<Action>> {
    let player = view.player().ok().filter(|player| player.is_to_act())?;
    let (deal, hand) = (player.deal, Hand { cards: player.hand, trumps: player.deal.trumps() });
    Some(HouseMove::Act(match deal.phase {
        Phase::Choice if hand.wants_cards() => Action::Propose,
        Phase::Answer if hand.wants_cards() => Action::Accept,
        Phase::Answer => Action::Refuse,
        Phase::Exchange(seat) => Action::Discard(hand.discards(seat == deal.elder(), deal.talon)),
        Phase::Choice | Phase::Play if player.can_mark_king() => Action::King,
        Phase::Choice | Phase::Play => Action::Play(hand.card(deal.tricks.led())?),
        Phase::ReplayOption(_) if 2 * deal.tricks.won_by(player.seat) < HAND => Action::Replay,
        Phase::ReplayOption(_) => Action::Stand,
        Phase::Review if player.can_prove_fault() => return Some(HouseMove::Claim),
        Phase::Review => Action::Next,
    }))
}

impl Seated<'_> {
    pub(super) fn can_mark_king(self) -> bool {
        self.hand.contains(self.deal.trumps().king()) && self.check(&Action::King).is_ok()
    }

    fn can_prove_fault(self) -> bool {
        let (offender, extent) = (opponent(self.seat), self.deal.extent(self.seat));
        self.deal.proved_card_fault(offender, extent).is_some()
            || self.deal.proves_false_king(offender, extent)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Hand {
    pub(super) cards: Cards,
    pub(super) trumps: Trumps,
}

impl Hand {
    pub(super) fn plain(self) -> Cards {
        self.cards - self.cards.in_suit(self.trumps.0)
    }

    pub(super) fn weak(self) -> Cards {
        self.plain() - self.cards.in_rank(Rank::King)
    }

    pub(super) fn wants_cards(self) -> bool {
        let trumps = (self.cards - self.plain()).len();
        let has_honour = self.plain().iter().any(|card| card.rank >= Rank::Queen);
        let is_strong = trumps >= 3 || (trumps == 2 && has_honour);
        !is_strong && !self.weak().is_empty()
    }

    /// Trumps last.
    pub(super) fn lowest(self, count: usize) -> Vec<Card> {
        let mut cards: Vec<Card> = self.cards.iter().collect();
        cards.sort_by_key(|card| (self.trumps.is_trump(*card), self.trumps.strength(*card)));
        cards.truncate(count);
        cards
    }

    /// Elder must change a card, even with none that is weak.
    pub(super) fn discards(self, is_elder: bool, talon: usize) -> Vec<Card> {
        self.lowest(self.weak().len().min(talon).max(usize::from(is_elder)))
    }

    pub(super) fn card(self, led: Option<Card>) -> Option<Card> {
        let strength = |card: &Card| self.trumps.strength(*card);
        match led {
            None => self.plain().or(self.cards).iter().min_by_key(|card| Reverse(strength(card))),
            Some(led) => self.trumps.answers(led, self.cards).iter().min_by_key(strength),
        }
    }
}
