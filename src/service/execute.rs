//! Said means saved: a command's effects are one batch, flushed before anyone is told.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering;

use arbitre_rulebook::Lang;
use arbitre_rulebook::game::Millis;
use chrono::{DateTime, Utc};

use super::channels::Slot;
use super::clock::Moment;
use super::command::{Command, UsageError};
use super::halt::{Done, Halt, Refused};
use super::tables::{Holding, Table, absence, hand, seating, summary};
use super::visit::{Caller, Said, Visit};
use super::{
    Audience, Choice, Message, Notice, Reply, ReplyStatus, Request, Service, bets, dispatch, receipts,
};
use crate::ids::Place;
use crate::render::json::RulingObject;
use crate::store::records::{Due, Settings};
use crate::store::{Batch, StoreError, keys};

/// A channel at one moment, under its lock.
pub(super) struct HeldChannel<'a> {
    service: &'a Service,
    place: &'a Place,
    now: Moment,
    settings: Settings,
    slot: &'a mut Slot,
}

impl Service {
    pub(crate) fn execute(&self, request: &Request, command: Result<Command, UsageError>) -> Reply {
        let forgetting =
            matches!(command, Ok(Command::ForgetMe { confirm: Some(true) })).then(|| self.forget(request));
        let reply = self.in_channel(&request.place, request.at, |channel| {
            let caller = self.caller(request, &channel.settings);
            let mut said = channel.attend();
            let done = channel.transact(|visit, holding| {
                let command = command.map_err(|error| usage_refusal(&error, caller.lang))?;
                forgetting.transpose()?;
                if let Some(receipt) = &request.receipt {
                    ensure!(!receipts::is_known(visit, holding.table(), receipt)?, Halt::Repeated);
                    visit.receipt = Some(receipt.clone());
                }
                dispatch::run(visit, &caller, holding, command)
            });
            let (status, answer) =
                done.map_or_else(|halt| channel.halted(halt, &caller), |said| (ReplyStatus::Done, said));
            said.messages.extend(answer.messages);
            said.rulings.extend(answer.rulings);
            let uptime = channel.now.uptime;
            let table = channel.look(|table| summary::summary(table, uptime));
            Reply { status, messages: said.messages, table, rulings: said.rulings }
        });
        let count = match reply.status {
            ReplyStatus::Done | ReplyStatus::Repeated => &self.counts.done,
            ReplyStatus::Refused | ReplyStatus::ChannelBusy => &self.counts.refused,
            ReplyStatus::Failed => &self.counts.failed,
        };
        count.fetch_add(1, Ordering::Relaxed);
        reply
    }

    /// Does whatever has fallen due, and saves the heartbeat. Call it about once a second.
    pub(crate) fn tick(&self, at: DateTime<Utc>) -> Vec<Notice> {
        let (mut notices, due) = self.due(at);
        notices.extend(due.into_iter().filter_map(|place| self.attend(place, at)));
        notices
    }

    /// The part of a tick that waits for no channel: the notices that are ready, and the channels to attend to.
    pub(crate) fn due(&self, at: DateTime<Utc>) -> (Vec<Notice>, Vec<Place>) {
        let now = self.clock.lock().read(at);
        self.save_heartbeat(false);
        let notices = std::mem::take(&mut *self.outbox.lock());
        (notices, self.schedule.lock().due_by(now.uptime))
    }

    /// Does what has fallen due in one channel.
    pub(crate) fn attend(&self, place: Place, at: DateTime<Utc>) -> Option<Notice> {
        let Said { messages, rulings } = self.in_channel(&place, at, |channel| channel.attend());
        (!messages.is_empty()).then_some(Notice { place, messages, rulings })
    }

    /// Closes the table of a channel that no longer exists, and refunds its bets.
    pub(crate) fn channel_deleted(&self, place: &Place, at: DateTime<Utc>) {
        self.in_channel(place, at, |channel| {
            channel.unprompted(|visit, holding| match holding.table_mut().filter(|table| !table.is_over()) {
                Some(table) => seating::close(visit, None, table),
                None => Ok(()),
            })
        });
    }

    pub(super) fn save_heartbeat(&self, always: bool) {
        let Some(heartbeat) = self.clock.lock().heartbeat(always) else { return };
        let mut batch = Batch::default();
        batch.put(&keys::heartbeat(), &heartbeat);
        if let Err(error) = self.store.commit(batch) {
            tracing::error!(%error, "the heartbeat was not saved");
        }
    }

    pub(super) fn in_channel<T>(
        &self,
        place: &Place,
        at: DateTime<Utc>,
        work: impl FnOnce(&mut HeldChannel<'_>) -> T,
    ) -> T {
        // The time is that of the command's arrival: waiting for the lock must not cost a player the game.
        let now = self.clock.lock().read(at);
        let _floor = self.floor.read();
        let slot = self.channels.get(place);
        work(&mut HeldChannel {
            service: self,
            place,
            now,
            settings: self.settings(place),
            slot: &mut slot.lock(),
        })
    }
}

fn usage_refusal(error: &UsageError, lang: Lang) -> Halt {
    Refused::new(error.explain(lang)).offering([Choice::new(say!(lang, "choice-help"), "/help")]).into()
}

impl HeldChannel<'_> {
    pub(super) fn holding(&mut self) -> Result<&mut Holding, StoreError> {
        Ok(match self.slot {
            Some(holding) => holding,
            None => self.slot.insert(Holding::load(&self.service.store, self.place)?),
        })
    }

    pub(super) fn uptime(&self) -> Millis {
        self.now.uptime
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Something of the table, if there is one. A reply goes out without it rather than not at all.
    fn look<T>(&mut self, see: impl FnOnce(&Table) -> T) -> Option<T> {
        let table = self.holding().ok()?.table()?;
        catch_unwind(AssertUnwindSafe(|| see(table))).ok()
    }

    /// Runs the work and saves it whole. If it stops short, whatever it changed in memory is dropped.
    pub(super) fn transact(&mut self, work: impl FnOnce(&mut Visit<'_>, &mut Holding) -> Done) -> Done<Said> {
        let mut visit = Visit::new(self.service, self.place, self.now, self.settings.clone());
        let holding = self.holding()?;
        let attempt = || work(&mut visit, holding).and_then(|()| save(&mut visit, holding));
        let done = catch_unwind(AssertUnwindSafe(attempt)).unwrap_or(Err(Halt::Panicked));
        let unsure = matches!(done, Err(Halt::Panicked | Halt::Store(_)));
        if unsure || holding.table().is_some_and(|table| !table.is_saved()) {
            *self.slot = None;
        }
        done.map(|()| visit.said)
    }

    /// Work that nobody waits for, so that a failure can only be logged.
    pub(super) fn unprompted(&mut self, work: impl FnOnce(&mut Visit<'_>, &mut Holding) -> Done) -> Said {
        self.transact(work).unwrap_or_else(|halt| {
            tracing::error!(channel = %self.place.channel, ?halt, "a table could not be attended to");
            Said::default()
        })
    }

    /// What has fallen due happens first, and is saved even if the command after it is refused.
    fn attend(&mut self) -> Said {
        let Some(due) = self.service.schedule.lock().get(self.place) else { return Said::default() };
        if due > self.now.uptime && !matches!(self.holding(), Ok(Holding::Damaged(_))) {
            return Said::default();
        }
        self.unprompted(|visit, holding| match holding {
            Holding::Table(table) => absence::attend(visit, table),
            Holding::Damaged(_) => {
                let lang = visit.settings.lang.unwrap_or(visit.service.config.lang);
                visit.announce(lang, say!(lang, "table-damaged"));
                bets::release_stakes(visit)
            }
            Holding::Nothing => Ok(()),
        })
    }

    fn halted(&mut self, halt: Halt, caller: &Caller<'_>) -> (ReplyStatus, Said) {
        let lang = caller.lang;
        let (status, refused, show_table) = match halt {
            Halt::Refused(refused) => (ReplyStatus::Refused, refused, false),
            Halt::Busy(cause) => (ReplyStatus::ChannelBusy, Refused::new(cause), false),
            Halt::Repeated => return (ReplyStatus::Repeated, Said::default()),
            Halt::Stale => (ReplyStatus::Refused, Refused::new(say!(lang, "stale")), true),
            Halt::Panicked => (ReplyStatus::Failed, Refused::new(say!(lang, "failed")), true),
            Halt::Store(error) => {
                tracing::error!(channel = %self.place.channel, %error, "a command failed");
                // The write may have landed after all, and with it a new deadline.
                self.service.schedule.lock().set(self.place, Some(self.now.uptime));
                let key =
                    if let StoreError::Damaged { .. } = error { "failed-damaged" } else { "failed-to-save" };
                (ReplyStatus::Failed, Refused::new(say!(lang, key)), true)
            }
        };
        let rulings = refused.ruling.iter().map(|ruling| RulingObject::new(ruling, lang)).collect();
        let mut messages =
            vec![Message::new(Audience::Caller, lang, refused.blocks).offering(refused.choices)];
        let visit = Visit::new(self.service, self.place, self.now, self.settings.clone());
        if show_table {
            messages.extend(self.look(|table| hand::present_view(&visit, caller, table)));
        }
        (status, Said { messages, rulings })
    }
}

fn save(visit: &mut Visit<'_>, holding: &mut Holding) -> Result<(), Halt> {
    let (service, place, now) = (visit.service, visit.place, visit.now.uptime);
    let scheduled = service.schedule.lock().get(place);
    let next = holding.table().and_then(|table| absence::next_due(table, &visit.settings, table.time(now)));
    // Waking a table early does no harm, so a deadline that moves later costs a move no write.
    let reschedule = match (scheduled, next) {
        (Some(scheduled), Some(next)) => next < scheduled || scheduled <= now,
        (scheduled, next) => scheduled != next,
    };
    match next.filter(|_| reschedule) {
        Some(next) => visit.batch.put(&keys::due(place), &Due(next)),
        None if reschedule => visit.batch.remove(&keys::due(place)),
        None => {}
    }
    if let Some(table) = holding.table_mut() {
        table.save(place, &mut visit.batch, &mut visit.receipt);
    }
    if let Some(receipt) = visit.receipt.take().filter(|_| !visit.batch.is_empty()) {
        receipts::file(visit, &receipt);
    }
    service.store.commit(std::mem::take(&mut visit.batch))?;
    if reschedule {
        service.schedule.lock().set(place, next);
    }
    service.counts.rulings_logged.fetch_add(visit.entries_logged(), Ordering::Relaxed);
    Ok(())
}
