//! Figures for Prometheus.

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tamarack_protocol::Cause;

#[derive(Clone)]
pub struct Metrics {
    pub connections: Gauge,
    pub tables: Gauge,
    pub seekers: Gauge,
    pub moves: Counter,
    pub notices: Counter,
    pub commit_seconds: Histogram,
    pub camper_wait_seconds: Histogram,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Default for Metrics {
    fn default() -> Self {
        let seconds = || Histogram::new(exponential_buckets(0.001, 2.0, 15));
        Self {
            connections: Gauge::default(),
            tables: Gauge::default(),
            seekers: Gauge::default(),
            moves: Counter::default(),
            notices: Counter::default(),
            commit_seconds: seconds(),
            camper_wait_seconds: seconds(),
            refusals: Family::default(),
        }
    }
}

impl Metrics {
    pub fn count_refusal(&self, cause: Cause) {
        self.refusals.get_or_create(&[("cause", cause.into())]).inc();
    }

    /// In the OpenMetrics text format.
    pub fn text(&self) -> String {
        let all = self.clone();
        let mut registry = Registry::with_prefix("tamarack");
        registry.register("connections", "Open sockets", all.connections);
        registry.register("tables", "Tables in memory", all.tables);
        registry.register("seekers", "Devices that look for an opponent", all.seekers);
        registry.register("moves", "Moves that were stored", all.moves);
        registry.register("notices", "Notices that a push service took", all.notices);
        registry.register("refusals", "Requests that were refused", all.refusals);
        registry.register("commit_seconds", "Time to store a batch of changes", all.commit_seconds);
        registry.register("camper_wait_seconds", "Time from a camper's turn to its choice", all.camper_wait_seconds);
        let mut text = String::new();
        encode(&mut text, &registry).expect("a string takes any text");
        text
    }
}
