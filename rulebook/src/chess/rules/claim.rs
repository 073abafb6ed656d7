//! A call to the arbiter, and the remedies that both codes share.

use super::window::{Window, false_check};
use super::{Hearing, Refused, article_id, citing_stored};
use crate::chess::fault::{Offence, Touch};
use crate::chess::state::opponent;
use crate::chess::{Charge, Event, Fault, Law, Obligation, Order, Reason, Remedy};
use crate::game::{Refusal, Seat};

impl Hearing {
    /// Looks for an open fault, then for a draw, then for a fault that it is too late to claim.
    pub(super) fn claim(&mut self, seat: Seat) -> Result<(), Refused> {
        let (game, accused) = (&self.game, opponent(seat));
        if let Some(choice) = &game.choice {
            return Err(citing_stored(Reason::ChoiceOwed(choice.seat), &choice.article));
        }
        if let Some(offence) = game.open_to_penalty(accused).or_else(|| game.open_offences(accused).next()) {
            self.uphold(seat, &offence.clone());
            return Ok(());
        }
        if game.mover() == seat && game.check_is_silent() {
            self.call_check(seat, None);
            return Ok(());
        }
        if !self.hold_to_touch(seat) && !self.find_draw(seat) {
            self.dismiss(seat);
        }
        Ok(())
    }

    fn uphold(&mut self, seat: Seat, offence: &Offence) {
        let names_touches = matches!(offence.fault, Fault::Touch | Fault::IdleTouch);
        let touched = offence.touches.iter().filter(|_| names_touches).map(|touch| touch.man).collect();
        self.emit(Event::Claimed {
            seat,
            charge: Some(Charge { fault: offence.fault, play: offence.play }),
            touched,
        });
        self.emit(Event::Settled { faults: vec![offence.number] });
        match (offence.fault, self.game.setup.law) {
            (Fault::Touch | Fault::IdleTouch, _) => self.remedy_touch(offence),
            (Fault::MoveChanged, _) => self.restore_move(offence),
            (Fault::FalseCheck, _) => {
                self.pronounce(false_check(offence).ruling);
                self.take_back_to(offence.ply + 1);
            }
            (_, Law::Old) => self.old_remedy(seat, offence),
            (_, Law::Fide) => self.fide_remedy(offence),
        }
        self.conclude();
    }

    fn remedy_touch(&mut self, offence: &Offence) {
        let Some(binding) = self.game.binding_at(offence.ply, &offence.touches) else { return };
        if let Some(obligation) = binding.obligation {
            self.take_back_to(offence.ply);
            self.bind(obligation, article_id(&binding.ruling));
        }
        self.pronounce(binding.ruling);
    }

    fn restore_move(&mut self, offence: &Offence) {
        self.pronounce(self.game.release_ruling());
        let Some(play) = offence.replaced else { return };
        self.take_back_to(offence.ply);
        self.emit(Event::Moved { seat: offence.author, play, order: Order::Restored, faults: Vec::new() });
    }

    /// Rules on touches that no move has yet followed, if there are any.
    fn hold_to_touch(&mut self, seat: Seat) -> bool {
        let game = &self.game;
        let Some(binding) = game.binding().filter(|_| game.is_cafe() && game.mover() != seat) else {
            return false;
        };
        let touched = game.touches.iter().map(|Touch { man, .. }| *man).collect();
        self.emit(Event::Claimed { seat, charge: None, touched });
        if let Some(obligation) = binding.obligation {
            self.bind(obligation, article_id(&binding.ruling));
        }
        self.pronounce(binding.ruling);
        true
    }

    /// Says that the latest fault can no longer be claimed, or that there is none.
    fn dismiss(&mut self, seat: Seat) {
        let game = &self.game;
        let lapsed = game.offences.iter().filter(|offence| offence.author != seat);
        let latest = lapsed.clone().rfind(|offence| offence.fault != Fault::IdleTouch);
        let Some(Window::Closed(ruling)) = latest.map(|offence| game.window(offence)) else {
            return self.emit(Event::Dismissed { seat });
        };
        self.emit(Event::Settled { faults: lapsed.map(|offence| offence.number).collect() });
        match ruling {
            Some(ruling) => self.pronounce(ruling),
            None => self.emit(Event::ClaimedLate { seat }),
        }
    }

    pub(super) fn allow(&mut self, seat: Seat) -> Result<(), Refused> {
        // « Laisser » is the word for both.
        if self.game.choice.is_some() {
            return self.choose(seat, Remedy::Leave);
        }
        let open: Vec<u32> = self.game.open_offences(opponent(seat)).map(|offence| offence.number).collect();
        if open.is_empty() {
            return Err(Refusal::new(Reason::NothingToAllow));
        }
        self.emit(Event::Allowed { seat });
        self.emit(Event::Settled { faults: open });
        self.conclude();
        Ok(())
    }

    pub(super) fn take_back_to(&mut self, ply: usize) {
        self.emit(Event::TakenBack { moves: self.game.line.len().saturating_sub(ply) });
    }

    pub(super) fn bind(&mut self, obligation: Obligation, article: String) {
        self.emit(Event::Bound { seat: self.game.mover(), obligation, article });
    }
}
