use arbitre_rulebook::cards::Cards;
use arbitre_rulebook::game::{Options, Viewer};
use arbitre_rulebook::hoc::{Action, Bet, Contest, Event, Hoc, Notice, Secret};

use crate::{Run, Tried, in_both_manners, trial};

impl Tried for Hoc {
    const CONSERVES_JETONS: bool = true;

    fn tables() -> Vec<Options> {
        in_both_manners(&[None, Some(2)])
    }

    fn typed() -> Vec<String> {
        let bets =
            ["pass", "hold", "raise 0", "raise 7", "raise 21", "point", "point 12", "point 30", "point 60"];
        let moves = ["sans", "sans 5", "KS KH", "5S 6S sans", "QS sans", "next"];
        let cards = Cards::ALL.iter().map(|card| card.to_string());
        bets.into_iter().chain(moves).map(String::from).chain(cards).collect()
    }

    fn weight(action: &Action) -> usize {
        if matches!(action, Action::Bet(Bet::Raise(_))) { 15 } else { 100 }
    }

    fn check(&self) {
        let count: usize = self.places().map(Cards::len).sum();
        assert_eq!((self.places().collect::<Cards>(), count), (Cards::ALL, 52), "{self:?}");
    }

    fn is_deal(event: &Event) -> bool {
        matches!(event, Event::Secret(Secret::Dealt { .. }))
    }

    fn shows(event: &Event, viewer: Viewer) -> Cards {
        match event {
            Event::Secret(Secret::Dealt { hands, .. }) => {
                viewer.seat().map_or(Cards::NONE, |seat| hands[seat.index()])
            }
            Event::Notice(Notice::Played { card, .. }) => Cards::of(&[*card]),
            Event::Notice(Notice::Won { shown: cards, .. } | Notice::WentOut { left: cards, .. }) => {
                cards.iter().copied().collect()
            }
            Event::Notice(_) => Cards::NONE,
        }
    }

    /// A point announced, who has the best combination, and who has no court card.
    fn speaks_of_hidden_cards(event: &Event) -> bool {
        matches!(
            event,
            Event::Notice(
                Notice::Announced { .. }
                    | Notice::Won { contest: Contest::Sequence | Contest::Tricon, .. }
                    | Notice::CartesBlanches { .. }
            )
        )
    }
}

#[test]
fn quick() {
    trial::<Hoc>(Run::quick(80));
}

#[test]
#[ignore = "takes minutes"]
fn long() {
    trial::<Hoc>(Run::LONG);
}
