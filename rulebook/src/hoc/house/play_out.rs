//! The rest of a contest or of the runs between simple players, with no events and no allocation.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Hands, baseline};
use crate::cards::{Card, Cards, Jetons, Rank};
use crate::game::Seat;
use crate::hoc::hand::{Strength, first_best};
use crate::hoc::{Bet, Contest, HOC_CARDS, Move, Table, tables};

/// The tables' amounts, read once: consulting a table costs more than a whole play-out.
struct Tariff {
    /// By contest, size, whether the top card is a king, and whether the contest is double.
    bonuses: HashMap<(u8, usize, bool, bool), Jetons>,
    hocs: Vec<(Card, Jetons)>,
    stop: Jetons,
    /// By the number of cards.
    cards_left: Vec<Jetons>,
}

static TARIFF: LazyLock<Tariff> = LazyLock::new(|| {
    let mut bonuses = HashMap::new();
    for contest in [Contest::Sequence, Contest::Tricon] {
        for size in 0..=Rank::ALL.len() {
            for (kings, double) in [(false, false), (false, true), (true, false), (true, true)] {
                let strength = Strength { size, top: kings.then_some(Rank::King) };
                bonuses
                    .insert((contest as u8, size, kings, double), tables::bonus(contest, strength, double));
            }
        }
    }
    Tariff {
        bonuses,
        hocs: HOC_CARDS.iter().filter_map(|card| Some((card, tables::hoc_bonus(card)?))).collect(),
        stop: tables::stop_bonus(),
        cards_left: (0..Cards::ALL.len()).map(tables::price_of_cards_left).collect(),
    }
});

impl Tariff {
    fn bonus(&self, contest: Contest, hand: Cards, double: bool) -> Jetons {
        let worth =
            |Strength { size, top }| self.bonuses[&(contest as u8, size, top == Some(Rank::King), double)];
        contest.combinations(hand).map(Strength::of).map(worth).sum()
    }

    fn hoc(&self, card: Card) -> Option<Jetons> {
        self.hocs.iter().find(|(hoc, _)| *hoc == card).map(|(_, bonus)| *bonus)
    }
}

/// What it is worth to the seat in turn that each opponent pays `payee`.
fn each_pays(table: &Table, payee: Seat, amount: Jetons) -> i64 {
    if payee == table.deal.turn { amount.0 * (table.seats as i64 - 1) } else { -amount.0 }
}

/// What the seat in turn gains from the rest of the contest, after this bet.
pub(super) fn contest(table: &Table, hands: &Hands, contest: Contest, first: Bet) -> i64 {
    let (me, pool) = (table.deal.turn, table.deal.pool(contest));
    let mut betting = pool.betting;
    let mut word = Some((me, first));
    while let Some((seat, bet)) = word {
        match bet {
            Bet::Pass => betting.pass(seat, betting.is_raised()),
            Bet::Hold => betting.hold(seat),
            Bet::Raise(by) => betting.raise(seat, Jetons(by.into())),
        }
        let next = betting.speaker_after(seat, table.seats);
        word = next.map(|seat| (seat, baseline::bet(contest, &betting, seat, hands[seat.index()])));
    }
    let added = |seat| betting.of(seat).paid.0 - pool.betting.of(seat).paid.0;
    let strength = |seat: Seat| Some((seat, contest.strength(hands[seat.index()])?));
    let contenders = table.in_order().filter(|seat| betting.contends(*seat));
    let won = first_best(contenders.filter_map(strength)).map_or(0, |winner| {
        let jetons = table.ledger.balance(contest.pool()).0 + table.in_order().map(added).sum::<i64>();
        let bonus = TARIFF.bonus(contest, hands[winner.index()], pool.double);
        each_pays(table, winner, bonus) + if winner == me { jetons } else { 0 }
    });
    won - added(me)
}

/// What the seat in turn gains from the rest of the runs and the settlement, after this move.
pub(super) fn runs(table: &Table, mut hands: Hands, first: Move) -> i64 {
    let (deal, tariff) = (&table.deal, &*TARIFF);
    let (mut seat, mut wanted, mut sans) = (deal.turn, deal.wanted, deal.sans_since_last_card);
    let (mut next_move, mut gain) = (first, 0);
    loop {
        if let Move::Card(card) = next_move {
            hands[seat.index()].remove(card);
            let hoc = tariff.hoc(card);
            gain += hoc.map_or(0, |bonus| each_pays(table, seat, bonus));
            if hands[seat.index()].is_empty() {
                return gain + settlement(table, &hands, seat);
            }
            (wanted, sans) = (card.rank.next().filter(|_| hoc.is_none()), 0);
        } else {
            (seat, sans) = (seat.next(table.seats), sans + 1);
            // The first "sans" is that of the card's own player, so a full round comes back to it.
            if sans == table.seats {
                gain += each_pays(table, seat, tariff.stop);
                wanted = None;
            }
        }
        next_move = baseline::run_move(hands[seat.index()], wanted);
    }
}

fn settlement(table: &Table, hands: &Hands, out: Seat) -> i64 {
    let owed = |seat: Seat| TARIFF.cards_left[hands[seat.index()].len()].0;
    if out == table.deal.turn { table.in_order().map(owed).sum() } else { -owed(table.deal.turn) }
}
