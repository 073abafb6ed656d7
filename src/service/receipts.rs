//! A command delivered twice acts once: whatever changes the store leaves a receipt.

use std::collections::VecDeque;

use arbitre_rulebook::game::Millis;
use chrono::{DateTime, TimeDelta, Utc};

use super::tables::Table;
use super::visit::Visit;
use crate::ids::ReceiptId;
use crate::store::records::{Receipt, Step};
use crate::store::{self, Batch, Store, keys};

/// Discord delivers an interaction again only within minutes.
const KEPT: TimeDelta = TimeDelta::minutes(30);
/// Few enough that no move waits long behind them.
const EXPIRED_A_BATCH: usize = 200;

/// The receipts in a table's latest steps, the oldest first.
#[derive(Default)]
pub(super) struct Recent(VecDeque<(Millis, ReceiptId)>);

impl Recent {
    pub(super) fn note(&mut self, Step { at, receipt, .. }: Step) {
        let oldest = at.0.saturating_sub(KEPT.num_milliseconds().unsigned_abs());
        self.0.drain(..self.0.partition_point(|(given, _)| given.0 < oldest));
        self.0.extend(receipt.map(|receipt| (at, receipt)));
    }

    /// Gives each a record of its own, before another table takes this one's place.
    pub(super) fn hand_over(&self, visit: &mut Visit<'_>) {
        self.0.iter().for_each(|(_, receipt)| file(visit, receipt));
    }
}

pub(super) fn is_known(visit: &Visit<'_>, table: Option<&Table>, receipt: &ReceiptId) -> store::Result<bool> {
    let in_steps = table.is_some_and(|table| table.receipts.0.iter().any(|(_, kept)| kept == receipt));
    Ok(in_steps || visit.service.store.get(&keys::receipt(&visit.place.server, receipt))?.is_some())
}

pub(super) fn file(visit: &mut Visit<'_>, receipt: &ReceiptId) {
    visit.batch.put(&keys::receipt(&visit.place.server, receipt), &Receipt { at: visit.now.wall });
}

pub(super) fn remove_expired(store: &Store, now: DateTime<Utc>) -> store::Result<()> {
    let mut expired = Batch::default();
    store.walk(&keys::all_receipts(), |key, receipt| {
        if !receipt.is_ok_and(|receipt| now - receipt.at < KEPT) {
            expired.remove(&key);
        }
        if expired.len() < EXPIRED_A_BATCH { Ok(()) } else { store.commit(std::mem::take(&mut expired)) }
    })?;
    store.commit(expired)
}
