//! The tables that hoc consults, and the facts that each is given.

use super::hand::Strength;
use super::{Bettor, Contest, HOC_CARDS, Stance};
use crate::Facts;
use crate::cards::{Card, Jetons, Rank};
use crate::game::{Judged, judge};

outcomes! {
    enum Dealing for ["hoc.deal"] { Fifteen = "fifteen-each", Twelve = "twelve-each", No = "not-playable" }
    pub(super) enum Raise for ["hoc.renvi"] {
        None = "not-a-raise", Allowed = "raise-allowed", TooHigh = "raise-too-high",
    }
    pub(super) enum Return for ["hoc.coming-back"] { StaysOut = "stays-out", ComesBack = "may-come-back" }
    pub(super) enum Announcement for ["hoc.under-declared-point"] {
        Stands = "declaration-stands", Open = "may-declare",
    }
    enum Bonus for ["hoc.sequence", "hoc.tricon"] {
        NoSequence = "no-sequence", NoTricon = "no-tricon", EachPays = "each-pays",
    }
    enum Doubling for ["hoc.double-game"] { Simple = "simple-game", Double = "double-game" }
    enum Blank for ["hoc.cartes-blanches"] { None = "no-blank-hand", EachPays = "each-pays", Cancel = "nobody-pays" }
    pub(super) enum Follow for ["hoc.run"] { Continues = "run-continues", Ends = "run-ends", Refused = "card-refused" }
    enum HocCard for ["hoc.hoc-cards"] { No = "not-a-hoc", EachPays = "each-pays" }
    enum Stop for ["hoc.stop"] { No = "no-stop", EachPays = "each-pays" }
    pub(super) enum Lie for ["hoc.false-sans"] { No = "no-fault", PaysEach = "pays-each", Unseen = "no-penalty" }
    enum CardsLeft for ["hoc.cards-left"] { Nothing = "nothing-due", Pays = "pays" }
    pub(super) enum Claim for ["hoc.claim"] { Upheld = "claim-upheld", NotProven = "not-proven" }
}

/// `None` if that many cannot play.
pub(super) fn cards_each(players: usize) -> Option<u8> {
    match judge("hoc.deal", &Facts::new().with("players", players)).outcome {
        Dealing::Fifteen => Some(15),
        Dealing::Twelve => Some(12),
        Dealing::No => None,
    }
}

pub(super) fn raise(by: u32) -> Judged<Raise> {
    judge("hoc.renvi", &Facts::new().with("raise_by", by))
}

pub(super) fn coming_back(bettor: Bettor, is_raised: bool) -> Judged<Return> {
    judge("hoc.coming-back", &coming_back_facts(bettor, is_raised))
}

/// For a seat that has passed.
pub(super) fn coming_back_facts(bettor: Bettor, is_raised: bool) -> Facts {
    match bettor.stance {
        Stance::Out => Facts::new().with("declined_raise", true),
        _ => Facts::new().with("declined_raise", false).with("raised_since", is_raised),
    }
}

pub(super) fn announcement(already_made: bool) -> Judged<Announcement> {
    judge("hoc.under-declared-point", &Facts::new().with("point_announced", already_made))
}

/// What each opponent pays for one of the winner's combinations.
pub(super) fn bonus(contest: Contest, combination: Strength, double: bool) -> Jetons {
    let (size, is_kings) = (combination.size, combination.top == Some(Rank::King));
    let facts = Facts::new().with("double_game", double);
    let (article, facts) = match contest {
        Contest::Point => return Jetons(0),
        Contest::Sequence => {
            ("hoc.sequence", facts.with("sequence_length", size).with("king_high", is_kings))
        }
        Contest::Tricon => ("hoc.tricon", facts.with("same_rank_cards", size).with("kings", is_kings)),
    };
    judge::<Bonus>(article, &facts).amount.into()
}

pub(super) fn is_double(won_last_deal: bool) -> bool {
    let facts = Facts::new().with("won_last_deal", won_last_deal);
    judge::<Doubling>("hoc.double-game", &facts).outcome == Doubling::Double
}

/// What each opponent pays for cartes blanches, if anything.
pub(super) fn blank_bonus(blank_hands: usize) -> Option<Jetons> {
    let blank = judge::<Blank>("hoc.cartes-blanches", &Facts::new().with("blank_hands", blank_hands));
    (blank.outcome == Blank::EachPays).then(|| blank.amount.into())
}

pub(super) fn follow(card: Card, wanted: Rank) -> Judged<Follow> {
    judge("hoc.run", &follow_facts(card, wanted))
}

pub(super) fn follow_facts(card: Card, wanted: Rank) -> Facts {
    let offered = match card {
        _ if HOC_CARDS.contains(card) => "hoc-card",
        _ if card.rank == wanted => "wanted-rank",
        _ => "other",
    };
    Facts::new().with("card_offered", offered).with("card_played", kind_of(card))
}

fn kind_of(card: Card) -> &'static str {
    match card.rank {
        _ if !HOC_CARDS.contains(card) => "other",
        Rank::Queen => "queen-of-spades",
        Rank::Jack => "jack-of-diamonds",
        _ => "king",
    }
}

/// What each opponent pays for this card, if it is a hoc card.
pub(super) fn hoc_bonus(card: Card) -> Option<Jetons> {
    let hoc = judge::<HocCard>("hoc.hoc-cards", &Facts::new().with("card_played", kind_of(card)));
    (hoc.outcome == HocCard::EachPays).then(|| hoc.amount.into())
}

pub(super) fn stop_bonus() -> Jetons {
    judge::<Stop>("hoc.stop", &Facts::new().with("card_covered", false)).amount.into()
}

pub(super) fn price_of_cards_left(cards: usize) -> Jetons {
    judge::<CardsLeft>("hoc.cards-left", &Facts::new().with("cards_left", cards)).amount.into()
}

pub(super) fn proven_false_sans() -> Judged<Lie> {
    judge("hoc.false-sans", &Facts::new().with("held_card", true).with("discovered", true))
}

pub(super) fn nothing_proven() -> Judged<Claim> {
    judge("hoc.claim", &Facts::new().with("fault_proven", false))
}
