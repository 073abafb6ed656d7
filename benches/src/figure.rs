//! Times, and the targets that they are held against.

use std::fmt::Display;
use std::process::ExitCode;
use std::time::{Duration, Instant};

#[derive(Default)]
pub(crate) struct Report {
    met: usize,
    missed: Vec<String>,
}

impl Report {
    pub(crate) fn hold(&mut self, figure: impl Display, target: &str, is_met: bool) {
        let line = format!("{figure} (target: {target})");
        println!("{} {line}", if is_met { "met   " } else { "MISSED" });
        if is_met { self.met += 1 } else { self.missed.push(line) }
    }

    pub(crate) fn close(self) -> ExitCode {
        println!("\n{} targets met, {} missed", self.met, self.missed.len());
        self.missed.iter().for_each(|line| println!("MISSED {line}"));
        if self.missed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

/// A figure with no target.
pub(crate) fn note(figure: impl Display) {
    println!("       {figure}");
}

#[derive(Default)]
pub(crate) struct Times(Vec<Duration>);

impl Times {
    pub(crate) fn take<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let done = std::hint::black_box(work());
        self.0.push(start.elapsed());
        done
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn mean(&self) -> Duration {
        self.0.iter().sum::<Duration>().div_f64(self.0.len().max(1) as f64)
    }

    pub(crate) fn median(&self) -> Duration {
        self.percentile(50)
    }

    pub(crate) fn percentile(&self, percent: usize) -> Duration {
        let mut sorted = self.0.clone();
        sorted.sort_unstable();
        sorted.get(sorted.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
    }
}
