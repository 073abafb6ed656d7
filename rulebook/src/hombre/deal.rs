//! One deal, as the gallery knows it.

use serde::{Deserialize, Serialize};

use super::{DealResult, HAND, Notice, PACK, SEATS, Trumps};
use crate::cards::{Cards, Jetons, Review, Suit, Tricks};
use crate::game::Seat;

#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    pub dealer: Seat,
    pub stake: Jetons,
    pub phase: Phase,
    pub players: [Player; SEATS],
    pub contract: Option<Contract>,
    pub tricks: Tricks,
    /// How many cards had been played when the vole was undertaken.
    pub vole: Option<usize>,
    /// The next card replaces a renonce, and may not be another.
    pub is_rewound: bool,
    pub result: Option<DealResult>,
    pub review: Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Bidding(Seat),
    Exchange(Seat),
    Play(Seat),
    /// The hombre has the first five tricks, and may stop.
    Vole(Seat),
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bid {
    Pass,
    Ask,
    SansPrendre,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contract {
    pub hombre: Seat,
    pub trumps: Suit,
    pub sans_prendre: bool,
}

/// What a player has openly done in this deal, and what has been ruled against them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Player {
    /// The latest.
    pub word: Option<Bid>,
    /// Even if outbid.
    pub has_bid: bool,
    pub declared: Option<Declaration>,
    pub has_lost_card: bool,
    pub drew: Option<usize>,
    /// Played, even if taken back, or shown at the settlement.
    pub seen: Cards,
    pub was_skipped: bool,
    pub is_count_judged: bool,
    /// Of use only once the deal is finished: until then a renonce that is judged is taken back.
    pub are_renonces_judged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Declaration {
    pub cards: usize,
    pub after_bid: bool,
    pub after_exchange: bool,
}

impl Deal {
    pub(super) fn new(dealer: Seat, stake: Jetons) -> Deal {
        Deal {
            dealer,
            stake,
            phase: Phase::Bidding(dealer.next(SEATS)),
            players: Default::default(),
            contract: None,
            tricks: Tricks::default(),
            vole: None,
            is_rewound: false,
            result: None,
            review: Review::new(SEATS),
        }
    }

    pub fn eldest(&self) -> Seat {
        self.dealer.next(SEATS)
    }

    pub fn in_order(&self) -> impl Iterator<Item = Seat> + use<> {
        self.eldest().in_order(SEATS)
    }

    pub fn trumps(&self) -> Option<Trumps> {
        self.contract.map(|contract| Trumps(contract.trumps))
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn is_hombre(&self, seat: Seat) -> bool {
        self.contract.is_some_and(|contract| contract.hombre == seat)
    }

    pub(super) fn is_sans_prendre(&self, seat: Seat) -> bool {
        self.contract.is_some_and(|contract| contract.hombre == seat && contract.sans_prendre)
    }

    pub fn waits_for(&self, seat: Seat) -> bool {
        match self.phase {
            Phase::Bidding(turn) | Phase::Exchange(turn) | Phase::Play(turn) | Phase::Vole(turn) => {
                seat == turn
            }
            Phase::Review => self.review.waits_for(seat),
        }
    }

    /// As the table counts them, knowing of no misdeal that has not been declared.
    pub fn cards_in_hand(&self, seat: Seat) -> usize {
        let player = self.player(seat);
        let before_play = match player.declared {
            _ if player.was_skipped => HAND - 1,
            Some(declared) if declared.after_exchange || player.drew.is_none() => declared.cards,
            _ => HAND,
        };
        before_play - usize::from(player.has_lost_card) - self.tricks.played_by(seat).len()
    }

    /// As the table counts it.
    pub fn talon(&self) -> usize {
        let taken = |player: &Player| {
            player.declared.map_or(HAND, |declared| declared.cards) + player.drew.unwrap_or(0)
        };
        PACK.len().saturating_sub(self.players.iter().map(taken).sum())
    }

    /// The misdeal that has been declared.
    pub(super) fn misdeal(&self) -> Option<Declaration> {
        self.players.iter().find_map(|player| player.declared)
    }

    pub(super) fn has_play_begun(&self) -> bool {
        self.players.iter().any(|player| !player.seen.is_empty())
    }

    pub(super) fn who_said(&self, bid: Bid) -> Option<Seat> {
        self.in_order().find(|seat| self.player(*seat).word == Some(bid))
    }

    pub(super) fn tricks_won(&self) -> [usize; SEATS] {
        [0, 1, 2].map(|seat| self.tricks.won_by(Seat(seat)))
    }

    pub(super) fn heed(&mut self, notice: &Notice) {
        match *notice {
            Notice::PhaseOpened { phase } => self.phase = phase,
            Notice::Spoke { seat, bid } => {
                let player = self.player_mut(seat);
                player.word = Some(bid);
                player.has_bid |= bid != Bid::Pass;
            }
            Notice::Contract(contract) => self.contract = Some(contract),
            Notice::Declared { seat, cards } => {
                let player = self.player_mut(seat);
                let (after_bid, after_exchange) = (player.has_bid, player.drew.is_some());
                player.declared = Some(Declaration { cards, after_bid, after_exchange });
            }
            Notice::LostCard { seat } => self.player_mut(seat).has_lost_card = true,
            Notice::Exchanged { seat, drawn } => self.player_mut(seat).drew = Some(drawn),
            Notice::Played(play) => {
                self.tricks.play(play);
                self.player_mut(play.seat).seen.insert(play.card);
                self.is_rewound = false;
            }
            Notice::Skipped { seat } => self.player_mut(seat).was_skipped = true,
            Notice::Took { seat, .. } => self.tricks.turn(seat),
            Notice::Vole { .. } => self.vole = Some(self.tricks.plays().len()),
            Notice::Shown { seat, cards } => self.player_mut(seat).seen |= cards,
            Notice::Finished { result, .. } => self.result = Some(result),
            Notice::WrongCount { offender, .. } => self.player_mut(offender).is_count_judged = true,
            Notice::Renonce(renonce) => {
                self.player_mut(renonce.offender).are_renonces_judged = self.result.is_some()
            }
            Notice::Rewound { kept, .. } => {
                self.tricks.rewind(kept);
                self.vole = self.vole.filter(|undertaken| *undertaken <= kept);
                self.is_rewound = true;
            }
            Notice::Ready { seat } => self.review.answer(seat),
            Notice::Dealt { .. }
            | Notice::Claimed { .. }
            | Notice::Stopped { .. }
            | Notice::Paid { .. }
            | Notice::Ended { .. } => {}
        }
    }

    fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }
}
