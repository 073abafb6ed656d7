//! The time that each player has.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::fold;
use crate::game::{Millis, Seat};

pub(super) const SECOND: u64 = 1000;
pub(super) const MINUTE: u64 = 60 * SECOND;

/// Whole minutes each, and whole seconds added with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u16,
    #[serde(rename = "increment_seconds")]
    pub increment: u16,
}

impl TimeControl {
    /// A week.
    pub const MOST_MINUTES: u16 = 10_080;
    pub const MOST_INCREMENT: u16 = 3600;

    /// Reads `5+3`, `5`, `5|3` or `5 min + 3 s`.
    pub(super) fn read(text: &str) -> Option<TimeControl> {
        let text = fold(text);
        let (minutes, increment) = text.split_once(['+', '|']).unwrap_or((&text, "0"));
        let minutes = quantity(minutes, &["", "m", "mn", "min", "mins", "minute", "minutes", "'"])?;
        let increment =
            quantity(increment, &["", "s", "sec", "secs", "second", "seconds", "seconde", "secondes"])?;
        let in_range = (1..=Self::MOST_MINUTES).contains(&minutes) && increment <= Self::MOST_INCREMENT;
        in_range.then_some(TimeControl { minutes, increment })
    }

    /// The minutes of a game of sixty moves (`fide.A.1`).
    pub(super) fn total_minutes(self) -> u32 {
        u32::from(self.minutes) + u32::from(self.increment)
    }
}

fn quantity(text: &str, units: &[&str]) -> Option<u16> {
    let text = text.trim();
    let unit = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    text.strip_suffix(unit)?.parse().ok().filter(|_| units.contains(&unit.trim()))
}

impl fmt::Display for TimeControl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}+{}", self.minutes, self.increment)
    }
}

/// The two clocks as they were last set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    /// By seat.
    pub(super) left: [Millis; 2],
    pub(super) running: Option<Seat>,
    pub(super) since: Millis,
}

impl Clocks {
    pub(super) fn stopped(control: TimeControl) -> Clocks {
        Clocks { left: [Millis(u64::from(control.minutes) * MINUTE); 2], running: None, since: Millis(0) }
    }

    pub(super) fn left_to(&self, seat: Seat, now: Millis) -> Millis {
        let spent = if self.running == Some(seat) { now.0.saturating_sub(self.since.0) } else { 0 };
        Millis(self.left.get(seat.index()).map_or(0, |left| left.0.saturating_sub(spent)))
    }

    /// Whose flag falls next, and when.
    pub(super) fn flag(&self) -> Option<(Seat, Millis)> {
        let seat = self.running?;
        Some((seat, Millis(self.since.0.saturating_add(self.left_to(seat, self.since).0))))
    }
}
