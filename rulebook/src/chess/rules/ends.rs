//! The ends that need nobody's word, and those of a player who gives up or runs out of time.

use shakmaty::{Color, Position};

use super::Hearing;
use super::outcomes::{Automatic, Forfeit, NoMove};
use crate::chess::can_mate::{CanMate, can_mate, lacks_mating_material};
use crate::chess::fault::Offence;
use crate::chess::standing::Standing;
use crate::chess::state::opponent;
use crate::chess::{Chess, Ending, Event, Law};
use crate::game::{Seat, judge};
use crate::{Facts, Ruling};

impl Hearing {
    pub(super) fn end(&mut self, winner: Option<Seat>, ending: Ending) {
        self.emit(Event::Ended { winner, ending });
    }

    /// Ends the game if the board says so, unless the last move's author has a fault still open.
    pub(super) fn conclude(&mut self) {
        let game = &self.game;
        if game.result.is_some() || game.choice.is_some() {
            return;
        }
        let Some((ending, ruling)) = game.ending_on_board() else { return };
        let (seat, author) = (game.mover(), opponent(game.mover()));
        if game.open_to_penalty(author).is_none() {
            self.decision.rulings.extend(ruling);
            self.end((ending == Ending::Checkmate).then_some(author), ending);
        } else if !game.held {
            self.emit(Event::Held { seat });
        }
    }

    pub(super) fn give_up(&mut self, seat: Seat, ending: Ending) {
        if self.game.setup.law == Law::Fide {
            let facts = Facts::new().with("opponent_can_mate", self.game.may_be_mated(seat));
            let judged = judge::<Forfeit>("fide.5.1.2", &facts);
            if judged.outcome == Forfeit::Draw {
                self.pronounce(judged.ruling);
                return self.end(None, ending);
            }
        }
        self.end(Some(opponent(seat)), ending);
    }

    pub(super) fn flag(&mut self, seat: Seat) {
        let facts = Facts::new()
            .with("clock_agreed", true)
            .with("already_over", false)
            .with("opponent_can_mate", self.game.may_be_mated(seat));
        let judged = judge::<Forfeit>(self.game.setup.law.pick("chess.clock", "fide.6.9"), &facts);
        self.pronounce(judged.ruling);
        self.end((judged.outcome == Forfeit::Loss).then_some(opponent(seat)), Ending::Timeout(seat));
    }
}

impl Chess {
    /// Mate and stalemate speak for themselves; any other end comes with its ruling.
    fn ending_on_board(&self) -> Option<(Ending, Option<Ruling>)> {
        let (position, law) = (self.position(), self.setup.law);
        let facts = Facts::new()
            .with("has_legal_move", !position.legal_moves().is_empty())
            .with("in_check", position.is_check());
        match judge(law.pick("chess.stalemate", "fide.5.2.1"), &facts).outcome {
            NoMove::Checkmate => return Some((Ending::Checkmate, None)),
            NoMove::Draw => return Some((Ending::Stalemate, None)),
            NoMove::PlayOn => {}
        }
        let has_material = Color::ALL.into_iter().any(|side| !lacks_mating_material(position.board(), side));
        let endless = |occurrences: usize, quiet_moves: u32| {
            let facts = Facts::new().with("occurrences", occurrences).with("quiet_moves", quiet_moves);
            drawn(law.pick("chess.endless-game", "fide.9.6"), &facts.with("last_move_mates", false))
        };
        let (occurrences, quiet_moves) = (self.occurrences(self.standing()), position.halfmoves() / 2);
        let (ending, ruling) = (self.dead(has_material).map(|ruling| (Ending::DeadPosition, ruling)))
            .or_else(|| Some((Ending::SixtyMoves, drawn("philidor.24", &self.count_facts())?)))
            .or_else(|| {
                let ruling = endless(occurrences, quiet_moves)?;
                let by_repetition = endless(occurrences, 0).is_some();
                Some((
                    if by_repetition { Ending::FivefoldRepetition } else { Ending::SeventyFiveMoves },
                    ruling,
                ))
            })?;
        Some((ending, Some(ruling)))
    }

    fn dead(&self, mate_possible: bool) -> Option<Ruling> {
        drawn(
            self.setup.law.pick("chess.dead-position", "fide.5.2.2"),
            &Facts::new().with("mate_possible", mate_possible),
        )
    }

    /// At a table, a mate that is not proved impossible counts as possible.
    pub(super) fn may_mate(&self, seat: Seat) -> bool {
        can_mate(self.position(), self.color_of(seat)) != CanMate::No
    }

    /// Nobody escapes defeat by a fault that is still open, such as a false capture of the last opposing man.
    fn may_be_mated(&self, seat: Seat) -> bool {
        let winner = opponent(seat);
        let before =
            |offence: &Offence| can_mate(&self.standing_at(offence.ply).position, self.color_of(winner));
        self.may_mate(winner)
            || self.open_to_penalty(seat).is_some_and(|offence| before(offence) != CanMate::No)
    }

    /// The ruling that the position is dead, if the search proves it.
    pub(in crate::chess) fn proved_dead(&self) -> Option<Ruling> {
        self.dead(self.may_mate(Seat(0)) || self.may_mate(Seat(1)))
    }

    /// How often this standing has been on the board.
    pub(in crate::chess) fn occurrences(&self, standing: &Standing) -> usize {
        let all = self.line.iter().map(|ply| &ply.after).chain([&self.start]);
        all.filter(|other| *other == standing).count()
    }

    /// The moves that both players have made since the count was demanded.
    pub(in crate::chess) fn counted_moves(&self) -> Option<usize> {
        self.count_from.map(|from| self.line.len().saturating_sub(from) / 2)
    }

    pub(in crate::chess) fn count_facts(&self) -> Facts {
        let facts = Facts::new().with("count_demanded", self.count_from.is_some());
        self.counted_moves().into_iter().fold(facts, |facts, moves| facts.with("counted_moves", moves))
    }
}

fn drawn(article: &'static str, facts: &Facts) -> Option<Ruling> {
    let judged = judge::<Automatic>(article, facts);
    (judged.outcome == Automatic::Draw).then_some(judged.ruling)
}
