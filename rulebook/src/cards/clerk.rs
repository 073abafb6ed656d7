//! Keeps the minutes of one decision, so that each step of it sees the table as the last one left it.

use super::Event;
use crate::Ruling;
use crate::game::{Chance, Decision, Game};

pub(crate) struct Clerk<'a, G: Game> {
    pub(crate) game: G,
    pub(crate) chance: &'a mut dyn Chance,
    decision: Decision<G::Event>,
}

impl<'a, G: Game> Clerk<'a, G> {
    pub(crate) fn new(game: &G, chance: &'a mut dyn Chance) -> Self {
        Clerk { game: game.clone(), chance, decision: Vec::new().into() }
    }

    pub(crate) fn record(&mut self, event: G::Event) {
        self.game.evolve(&event);
        self.decision.events.push(event);
    }

    pub(crate) fn pronounce(&mut self, ruling: Ruling) {
        self.decision.rulings.push(ruling);
    }

    pub(crate) fn close(self) -> Decision<G::Event> {
        self.decision
    }
}

impl<Notice, Secret, G: Game<Event = Event<Notice, Secret>>> Clerk<'_, G> {
    pub(crate) fn note(&mut self, notice: Notice) {
        self.record(Event::Notice(notice));
    }

    pub(crate) fn note_secret(&mut self, secret: Secret) {
        self.record(Event::Secret(secret));
    }
}
