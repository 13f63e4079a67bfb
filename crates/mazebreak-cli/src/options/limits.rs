use std::time::Duration;

use mazebreak::{Cancel, Query};

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct MaxCost {
    /// Leave out every route that costs more than this
    #[arg(long, value_name = "C", allow_negative_numbers = true, value_parser = limit)]
    max_cost: Option<f64>,
}

impl MaxCost {
    pub fn apply(&self, query: Query) -> Query {
        query.with_max_cost(self.max_cost.unwrap_or(f64::INFINITY))
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Timeout {
    /// Give up after this long, with exit status 3
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = limit)]
    timeout: Option<f64>,
}

impl Timeout {
    /// Starts the clock, and gives what puts a query on it.
    pub fn start(&self) -> impl FnOnce(Query) -> Query + use<> {
        let cancel =
            self.timeout.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).map(Cancel::after);
        |query| cancel.into_iter().fold(query, Query::with_cancel)
    }
}

pub fn limit(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&limit| limit >= 0.0).ok_or("give a number from 0 up")
}
