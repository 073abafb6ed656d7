//! What `/healthz` and `/metrics` say of the bot.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::time::Duration;

use parking_lot::Mutex;

use crate::ids::Shards;
use crate::metrics::{self, Metrics};

const BOUNDS_IN_SECONDS: [f64; 7] = [0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0];

pub(super) struct Vitals {
    shards: usize,
    connected: AtomicUsize,
    acknowledged: Mutex<Acknowledged>,
    unacknowledged: AtomicU64,
    unsent: AtomicU64,
}

#[derive(Clone, Default)]
struct Acknowledged {
    within: [u64; BOUNDS_IN_SECONDS.len()],
    count: u64,
    time: Duration,
}

impl Vitals {
    pub(super) fn new(shards: Shards) -> Vitals {
        Vitals {
            shards: shards.len() as usize,
            connected: AtomicUsize::default(),
            acknowledged: Mutex::default(),
            unacknowledged: AtomicU64::default(),
            unsent: AtomicU64::default(),
        }
    }

    pub(super) fn set_connected(&self, connected: Option<usize>) {
        if let Some(connected) = connected.filter(|now| self.connected.swap(*now, Relaxed) != *now) {
            tracing::info!("{connected} of {} shards connected", self.shards);
        }
    }

    pub(super) fn is_cut_off(&self) -> bool {
        self.connected.load(Relaxed) == 0
    }

    pub(super) fn note_acknowledged(&self, took: Duration) {
        let mut acknowledged = self.acknowledged.lock();
        acknowledged.count += 1;
        acknowledged.time += took;
        for (count, bound) in acknowledged.within.iter_mut().zip(BOUNDS_IN_SECONDS) {
            *count += u64::from(took.as_secs_f64() <= bound);
        }
    }

    pub(super) fn note_unacknowledged(&self, error: &dyn std::fmt::Display) {
        self.unacknowledged.fetch_add(1, Relaxed);
        tracing::warn!(%error, "an interaction was not acknowledged");
    }

    pub(super) fn note_unsent(&self, error: &dyn std::fmt::Display) {
        self.unsent.fetch_add(1, Relaxed);
        tracing::warn!(%error, "a message was not sent");
    }
}

impl metrics::Bot for Vitals {
    fn is_connected(&self) -> bool {
        self.connected.load(Relaxed) == self.shards
    }

    fn measure(&self, metrics: &mut Metrics) {
        let Acknowledged { within, count, time } = self.acknowledged.lock().clone();
        metrics.histogram(
            "discord_acknowledgement_seconds",
            "From an interaction's arrival until Discord has its acknowledgement.",
            BOUNDS_IN_SECONDS.into_iter().zip(within),
            count,
            time.as_secs_f64(),
        );
        let (unacknowledged, unsent) = (self.unacknowledged.load(Relaxed), self.unsent.load(Relaxed));
        metrics.counter("discord_unacknowledged_total", "Interactions never acknowledged.", unacknowledged);
        metrics.counter("discord_unsent_total", "Messages that Discord never took.", unsent);
        metrics.gauge("discord_shards_connected", "Shards connected.", self.connected.load(Relaxed));
    }
}
