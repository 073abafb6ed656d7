use arbitre_rulebook::cards::Cards;
use arbitre_rulebook::ecarte::{Action, Ecarte, Event, Notice, PACK, Secret};
use arbitre_rulebook::game::Viewer;

use crate::{Run, Tried, trial};

impl Tried for Ecarte {
    const CONSERVES_JETONS: bool = false;

    fn typed() -> Vec<String> {
        let words = [
            "propose",
            "accept",
            "refuse",
            "discard none",
            "king",
            "peek",
            "retract",
            "replay",
            "stand",
            "next",
        ];
        let cards = PACK
            .iter()
            .flat_map(|card| [card.to_string(), format!("king {card}"), format!("discard {card}")]);
        words.map(String::from).into_iter().chain(cards).collect()
    }

    fn weight(action: &Action) -> usize {
        match action {
            Action::Peek | Action::Retract => 10,
            Action::King => 30,
            Action::Propose | Action::Accept => 400,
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
            Event::Notice(Notice::Played(play) | Notice::ShowedKing(play)) => Cards::of(&[play.card]),
            Event::Notice(Notice::FaceUp { hand, .. }) => hand,
            _ => Cards::NONE,
        }
    }
}

#[test]
fn quick() {
    trial::<Ecarte>(Run::quick(200));
}

#[test]
#[ignore = "takes minutes"]
fn long() {
    trial::<Ecarte>(Run::LONG);
}
