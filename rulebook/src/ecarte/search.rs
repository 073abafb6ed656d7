//! Écarté as the house's search sees it: guesses at the unseen cards, and a quick play to the end of the deal.

use super::house::{self, Hand};
use super::rules::Seated;
use super::{Action, Deal, Ecarte, HAND, King, PACK, Phase, SEATS, View, opponent, tables};
use crate::cards::{Card, CardGame, Cards, Pile, Play, Ranking, scatter};
use crate::game::{Chance, HouseMove, Seat};

/// The points that make a game, which the house needs only to weigh one score against another.
const GOAL: i64 = 5;
/// What a game won is worth.
const WIN: i64 = 1000;
/// How often to draw again for a hand that suits what the opponent has said.
const GUESSES: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct World {
    hands: [Cards; SEATS],
    talon: Pile,
}

impl CardGame for Ecarte {
    type World = World;

    const BUDGET: usize = 1200;

    fn baseline(view: &View) -> Option<HouseMove<Action>> {
        house::baseline(view)
    }

    fn candidates(view: &View) -> Vec<Action> {
        view.player().map(candidates).unwrap_or_default()
    }

    fn sample(view: &View, chance: &mut dyn Chance) -> World {
        view.player().map(|player| sample(player, chance)).unwrap_or_default()
    }

    fn payoff(view: &View, world: &World, action: &Action) -> i64 {
        view.player().map_or(0, |player| PlayOut::new(player, world).after(action))
    }
}

fn candidates(player: Seated<'_>) -> Vec<Action> {
    let hand = Hand { cards: player.hand, trumps: player.deal.trumps() };
    let plays = || match player.can_mark_king() {
        true => vec![Action::King],
        false => player.regular_cards().iter().map(Action::Play).collect(),
    };
    match player.deal.phase {
        Phase::Choice => [vec![Action::Propose], plays()].concat(),
        Phase::Answer => vec![Action::Accept, Action::Refuse],
        Phase::Exchange(_) => (0..=hand.plain().len().min(player.deal.talon))
            .map(|count| Action::Discard(hand.lowest(count)))
            .filter(|discard| player.check(discard).is_ok())
            .collect(),
        Phase::Play => plays(),
        Phase::ReplayOption(_) | Phase::Review => Vec::new(),
    }
}

fn sample(Seated { view, deal, seat, hand }: Seated<'_>, chance: &mut dyn Chance) -> World {
    let (other, trumps) = (opponent(seat), deal.trumps());
    let peeked = view.own.map(|own| own.peeked).unwrap_or_default();
    let unseen = PACK.without(deal.retourne) - hand - peeked - deal.shown_by(seat) - deal.shown_by(other);
    let (known, room) = known_cards(view, deal, other, unseen);
    let (unseen, denied) = (unseen - known, denied_cards(deal, other));
    let seldom_discarded = unseen - Hand { cards: unseen, trumps }.weak();
    let weights = |card| {
        [10 * usize::from(!denied.contains(card)), 10, if seldom_discarded.contains(card) { 1 } else { 10 }]
    };
    let sizes = [room, deal.talon, unseen.len().saturating_sub(room + deal.talon)];
    let suits_words = |guess: Cards| {
        let hand = Hand { cards: known | guess | deal.tricks.played_by(other), trumps };
        wanted_cards(deal, other).is_none_or(|wanted| wanted == hand.wants_cards())
    };
    let [mut guess, mut talon, _] = scatter(unseen, sizes, weights, chance);
    for _ in 0..GUESSES {
        if !suits_words(guess) {
            [guess, talon, _] = scatter(unseen, sizes, weights, chance);
        }
    }
    let mut hands = [hand; SEATS];
    hands[other.index()] = known | guess;
    World {
        hands,
        talon: if deal.phase == Phase::Play { Pile::default() } else { Pile::shuffled(talon, chance) },
    }
}

/// The cards known or said to be in this hand, and how many others it holds.
fn known_cards(view: &View, deal: &Deal, seat: Seat, unseen: Cards) -> (Cards, usize) {
    let (count, king) = (deal.cards_in_hand(seat), deal.trumps().king());
    let mut known = view.face_up[seat.index()].unwrap_or(deal.shown_by(seat) - deal.tricks.played_by(seat));
    if deal.player(seat).king.is_marked() && unseen.contains(king) && known.len() < count {
        known.insert(king);
    }
    (known, count - known.len())
}

/// The cards that this seat would have had to play, or would have announced.
fn denied_cards(deal: &Deal, seat: Seat) -> Cards {
    let trumps = deal.trumps();
    let mut denied = Cards::NONE;
    for trick in deal.tricks.iter() {
        if let [lead, answer] = *trick.plays
            && answer.seat == seat
        {
            denied |= PACK.filter(|card| trumps.fault(lead.card, answer.card, Cards::of(&[card])).is_some());
        }
    }
    let kept_silent = deal.player(seat).king == King::Unannounced && !deal.shown_by(seat).is_empty();
    if kept_silent { denied.with(trumps.king()) } else { denied }
}

/// Whether this seat has asked for other cards than those that it now holds, if it has spoken of them.
fn wanted_cards(deal: &Deal, seat: Seat) -> Option<bool> {
    let is_elder = seat == deal.elder();
    match deal.phase {
        Phase::Answer | Phase::Exchange(_) if is_elder => {
            (deal.phase != Phase::Exchange(deal.dealer)).then_some(true)
        }
        Phase::Exchange(_) => Some(true),
        Phase::Play if deal.was_refused => Some(is_elder),
        Phase::Play if is_elder && deal.talon > 0 => Some(false),
        _ => None,
    }
}

struct PlayOut<'a> {
    player: Seated<'a>,
    hands: [Cards; SEATS],
    talon: &'a [Card],
    stood: Option<Seat>,
    proposals: usize,
}

impl<'a> PlayOut<'a> {
    fn new(player: Seated<'a>, world: &'a World) -> PlayOut<'a> {
        let Deal { stood, proposals, .. } = *player.deal;
        PlayOut { player, hands: world.hands, talon: &world.talon, stood, proposals }
    }

    fn after(mut self, action: &Action) -> i64 {
        let (mut phase, mut chosen) = (self.player.deal.phase, Some(action));
        while phase != Phase::Play {
            phase = self.speak(phase, chosen.take());
        }
        let card = if let Action::Play(card) = action { Some(*card) } else { None };
        let mut points = self.player.view.points.map(i64::from);
        if let Some(holder) = self.unannounced_king() {
            points[holder.index()] += 1;
        }
        if points.iter().all(|points| *points < GOAL) {
            let (winner, tricks) = self.play_tricks(card);
            points[winner.index()] += tables::score(self.player.deal, winner, tricks, self.stood).1 as i64;
        }
        let [own, other] =
            [self.player.seat, opponent(self.player.seat)].map(|seat| points[seat.index()].min(GOAL));
        WIN * (own - other) / (2 * GOAL - own - other)
    }

    fn hand(&self, seat: Seat) -> Hand {
        Hand { cards: self.hands[seat.index()], trumps: self.player.deal.trumps() }
    }

    /// One turn before the tricks, by rule of thumb unless it is `chosen`.
    fn speak(&mut self, phase: Phase, chosen: Option<&Action>) -> Phase {
        let (elder, dealer) = (self.player.deal.elder(), self.player.deal.dealer);
        let wants_cards = |seat| match chosen {
            Some(action) => matches!(action, Action::Propose | Action::Accept),
            None => self.hand(seat).wants_cards(),
        };
        match phase {
            Phase::Choice if wants_cards(elder) => {
                self.proposals += 1;
                return Phase::Answer;
            }
            Phase::Answer if wants_cards(dealer) => return Phase::Exchange(elder),
            Phase::Choice if self.proposals == 0 => self.stood = Some(elder),
            Phase::Answer if self.proposals == 1 => self.stood = Some(dealer),
            Phase::Exchange(seat) => {
                self.exchange(seat, chosen);
                if !self.talon.is_empty() {
                    return if seat == elder { Phase::Exchange(dealer) } else { Phase::Choice };
                }
            }
            _ => {}
        }
        Phase::Play
    }

    fn exchange(&mut self, seat: Seat, chosen: Option<&Action>) {
        let discards = match chosen {
            Some(Action::Discard(named)) => Cards::of(named),
            _ => Cards::of(&self.hand(seat).discards(seat == self.player.deal.elder(), self.talon.len())),
        };
        let (drawn, left) = self.talon.split_at(discards.len().min(self.talon.len()));
        self.hands[seat.index()] = (self.hands[seat.index()] - discards) | Cards::of(drawn);
        self.talon = left;
    }

    fn unannounced_king(&self) -> Option<Seat> {
        let deal = self.player.deal;
        let holder = Seat::all(SEATS).find(|seat| self.hands[seat.index()].contains(deal.trumps().king()));
        holder.filter(|seat| deal.player(*seat).king == King::Unannounced)
    }

    /// Who wins the deal, and with how many tricks.
    fn play_tricks(&mut self, mut chosen: Option<Card>) -> (Seat, usize) {
        let deal = self.player.deal;
        let mut won = [Seat(0), Seat(1)].map(|seat| deal.tricks.won_by(seat));
        let mut lead = deal.tricks.open().first().copied();
        let mut seat =
            lead.map_or(deal.tricks.last_winner().unwrap_or(deal.elder()), |lead| opponent(lead.seat));
        while let Some(card) = chosen.take().or_else(|| self.hand(seat).card(lead.map(|lead| lead.card))) {
            self.hands[seat.index()].remove(card);
            if let Some(lead) = lead.take() {
                seat = if deal.trumps().beats(card, lead.card) { seat } else { lead.seat };
                won[seat.index()] += 1;
            } else {
                lead = Some(Play { seat, card });
                seat = opponent(seat);
            }
        }
        let winner = Seat(u8::from(2 * won[1] > HAND));
        (winner, won[winner.index()])
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::{ANA, ecarte};
    use super::*;
    use crate::cards::testing::{card, cards, seeded};
    use crate::game::Manner;

    #[test]
    fn a_guess_agrees_with_what_was_played_and_announced() {
        let table =
            ecarte(Manner::Guided, "QS AC 7C 8C 9C", "KH JS 7H 8D 9D", "8H").then("QS king JS AC 7H 8D 7C");
        let (view, mut chance) = (table.view(ANA), seeded(1));
        for _ in 0..200 {
            let guess = Ecarte::sample(&view, &mut chance).hands[1];
            assert!(guess.len() == 2 && guess.contains(card("KH")), "{guess}");
            assert_eq!(guess & cards("KS QS JS AC KC QC JC 10C 9C 8C 7C 8H 7H 8D"), Cards::NONE);
        }
    }
}
