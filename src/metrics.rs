//! Metrics in Prometheus's text format, which the bot gives and the web pages publish.

use std::fmt::Display;

/// How a bot that runs beside the pages reports on itself. Neither method may block.
pub(crate) trait Bot: Send + Sync {
    /// While it is not, `/healthz` answers 503.
    fn is_connected(&self) -> bool;

    /// Adds its own metrics.
    fn measure(&self, metrics: &mut Metrics);
}

/// A page of metrics, whose names all take the prefix `arbitre_`.
#[derive(Default)]
pub(crate) struct Metrics(String);

impl Metrics {
    pub(crate) fn gauge(&mut self, name: &str, help: &str, value: impl Display) {
        self.declare(name, "gauge", help);
        self.sample(name, value);
    }

    pub(crate) fn counter(&mut self, name: &str, help: &str, value: impl Display) {
        self.declare(name, "counter", help);
        self.sample(name, value);
    }

    /// A counter for each value of a label. The values are written as they are, so none is a user's text.
    pub(crate) fn counters(
        &mut self,
        name: &str,
        help: &str,
        label: &str,
        counts: impl IntoIterator<Item = (impl Display, u64)>,
    ) {
        self.declare(name, "counter", help);
        for (value, count) in counts {
            self.sample(&format!("{name}{{{label}=\"{value}\"}}"), count);
        }
    }

    /// Each bucket is a bound, and how many observations were at or under it.
    pub(crate) fn histogram(
        &mut self,
        name: &str,
        help: &str,
        buckets: impl IntoIterator<Item = (f64, u64)>,
        count: u64,
        sum: f64,
    ) {
        self.declare(name, "histogram", help);
        for (bound, within) in buckets {
            self.sample(&format!("{name}_bucket{{le=\"{bound}\"}}"), within);
        }
        self.sample(&format!("{name}_bucket{{le=\"+Inf\"}}"), count);
        self.sample(&format!("{name}_sum"), sum);
        self.sample(&format!("{name}_count"), count);
    }

    pub(crate) fn into_page(self) -> String {
        self.0
    }

    fn declare(&mut self, name: &str, kind: &str, help: &str) {
        self.0 += &format!("# HELP arbitre_{name} {help}\n# TYPE arbitre_{name} {kind}\n");
    }

    fn sample(&mut self, series: &str, value: impl Display) {
        self.0 += &format!("arbitre_{series} {value}\n");
    }
}
