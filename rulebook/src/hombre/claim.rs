//! Calls to the arbiter. They are judged on what the gallery knows, so nothing here reads a hand.

use super::tables::{self, Claim, Count, Remedy};
use super::{Deal, HAND, Hombre, Notice, Phase, Renonce};
use crate::cards::Clerk;
use crate::game::Seat;

/// The faults of the other seats that are proven and not yet judged.
pub(super) struct Proven {
    /// With the number of cards dealt.
    wrong_count: Option<(Seat, usize)>,
    /// Each offender's earliest, with the number of cards played before it.
    renonces: Vec<(Renonce, usize)>,
}

impl Proven {
    pub(super) fn any(&self) -> bool {
        self.wrong_count.is_some() || !self.renonces.is_empty()
    }
}

impl Deal {
    pub(super) fn proven(&self, claimant: Seat) -> Proven {
        let others = || self.in_order().filter(|seat| *seat != claimant);
        Proven {
            wrong_count: others().find_map(|seat| Some((seat, self.wrong_count(seat)?))),
            renonces: others().filter_map(|seat| self.renonce(seat)).collect(),
        }
    }

    fn wrong_count(&self, seat: Seat) -> Option<usize> {
        let player = self.player(seat);
        match player.declared {
            _ if player.is_count_judged => None,
            Some(declared) => (declared.after_bid || declared.after_exchange).then_some(declared.cards),
            None if player.was_skipped => Some(HAND - 1),
            None => Some(player.seen.len()).filter(|cards| self.result.is_some() && *cards != HAND),
        }
    }

    /// Whether the exchange left this seat with nine cards after a misdeal, if that is settled yet.
    fn is_made_up(&self, seat: Seat) -> Option<bool> {
        let player = self.player(seat);
        if self.is_sans_prendre(seat) {
            return Some(false);
        }
        player.drew.map(|_| player.declared.is_some_and(|declared| !declared.after_exchange))
    }

    fn renonce(&self, offender: Seat) -> Option<(Renonce, usize)> {
        let trumps = self.trumps().filter(|_| !self.player(offender).are_renonces_judged)?;
        let mut still_held = self.player(offender).seen;
        self.tricks.iter().find_map(|trick| {
            let place = trick.plays.iter().position(|play| play.seat == offender)?;
            let (led, played) = (trick.plays[0].card, trick.plays[place].card);
            still_held.remove(played);
            let held = (still_held & trumps.binding(led))
                .first()
                .filter(|_| !trumps.following(led).contains(played))?;
            Some((Renonce { offender, trick: trick.number, led, played, held }, trick.start + place))
        })
    }
}

impl Clerk<'_, Hombre> {
    pub(super) fn hear_claim(&mut self, claimant: Seat) {
        let proven = self.deal().proven(claimant);
        let judged = tables::claim(proven.any());
        if judged.outcome == Claim::NotProven {
            return self.pronounce(judged.ruling);
        }
        self.note(Notice::Claimed { seat: claimant });
        if let Some((offender, cards)) = proven.wrong_count {
            self.uphold_wrong_count(offender, cards);
        }
        let to_replay =
            proven.renonces.into_iter().filter(|(renonce, _)| self.uphold_renonce(*renonce) != Remedy::Bete);
        if let Some((earliest, kept)) = to_replay.min_by_key(|(_, kept)| *kept) {
            self.note(Notice::Rewound { kept, trick: earliest.trick, seat: earliest.offender });
            self.open(Phase::Play(earliest.offender));
        }
    }

    fn uphold_wrong_count(&mut self, offender: Seat, cards: usize) {
        let deal = self.deal();
        let had_bid = deal.player(offender).has_bid;
        let judged = if had_bid {
            tables::bid_undeclared(deal, deal.is_made_up(offender))
        } else {
            tables::exchanged_undeclared(deal, cards)
        };
        self.note(Notice::WrongCount { offender, cards, had_bid });
        self.pronounce(judged.ruling);
        if judged.outcome == Count::Bete {
            self.pay_bete(offender);
        }
    }

    fn uphold_renonce(&mut self, renonce: Renonce) -> Remedy {
        let judged = tables::renonce(self.deal(), renonce.trick);
        self.note(Notice::Renonce(renonce));
        self.pronounce(judged.ruling);
        if judged.outcome != Remedy::TakenBack {
            self.pay_bete(renonce.offender);
        }
        judged.outcome
    }
}
