use arbitre_rulebook::cards::Cards;
use arbitre_rulebook::game::Viewer;
use arbitre_rulebook::hombre::{Action, Event, Hombre, Notice, PACK, Secret};

use crate::{Run, Tried, trial};

impl Tried for Hombre {
    const CONSERVES_JETONS: bool = true;

    fn typed() -> Vec<String> {
        let words = [
            "pass",
            "play hearts",
            "play clubs",
            "sans-prendre spades",
            "keep",
            "vole",
            "stop",
            "declare",
            "next",
        ];
        let cards = PACK.iter().flat_map(|card| [card.to_string(), format!("discard {card}")]);
        words.map(String::from).into_iter().chain(cards).collect()
    }

    fn weight(action: &Action) -> usize {
        match action {
            Action::SansPrendre(_) | Action::Declare => 15,
            Action::Pass => 500,
            _ => 100,
        }
    }

    fn check(&self) {
        let places = self.places();
        assert_eq!(places.iter().copied().collect::<Cards>(), PACK, "{self:?}");
        assert_eq!(places.iter().map(|place| place.len()).sum::<usize>(), PACK.len(), "{self:?}");
    }

    fn is_deal(event: &Event) -> bool {
        matches!(event, Event::Secret(Secret::Dealt { .. }))
    }

    fn shows(event: &Event, viewer: Viewer) -> Cards {
        match *event {
            Event::Secret(Secret::Dealt { hands, .. }) => {
                viewer.seat().map_or(Cards::NONE, |seat| hands[seat.index()])
            }
            Event::Secret(Secret::Drew { seat, drawn, .. }) if viewer == Viewer::Seat(seat) => drawn,
            Event::Notice(Notice::Played(play)) => Cards::of(&[play.card]),
            Event::Notice(Notice::Shown { cards, .. }) => cards,
            _ => Cards::NONE,
        }
    }

    /// After a misdeal, the same lot may fall on another card in the twin, which is then drawn or left over.
    fn speaks_of_hidden_cards(event: &Event) -> bool {
        matches!(
            event,
            Event::Secret(Secret::Drew { by_lot: true, .. }) | Event::Notice(Notice::Shown { .. })
        )
    }
}

#[test]
fn quick() {
    trial::<Hombre>(Run::quick(70));
}

#[test]
#[ignore = "takes minutes"]
fn long() {
    trial::<Hombre>(Run::LONG);
}
