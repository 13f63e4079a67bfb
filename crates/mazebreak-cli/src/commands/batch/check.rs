//! Compares costs with the lengths that a MovingAI scenario publishes.

use std::io::{self, Write};

use super::queries::{Published, QueryLine};
use crate::failure::{Failure, Outcome, Status};

const MOST_REPORTED: usize = 20;

#[derive(Default)]
pub struct Check {
    mismatches: usize,
    reports: Vec<String>,
}

impl Check {
    pub fn compare(&mut self, query: &QueryLine, cost: Option<f64>) {
        let Some(Published { length, last_digit }) = query.published else { return };
        let (line, start, goal) = (query.number, query.trip.start, query.trip.goal);
        let expected = (length != 0.0 || start == goal).then_some(length);
        // Published lengths carry rounding error. The last term keeps ours from deciding a tie.
        let tolerance = last_digit.max(length * 1e-6) + length * 1e-12;
        let matches = match (cost, expected) {
            (Some(cost), Some(length)) => (cost - length).abs() <= tolerance,
            _ => cost == expected,
        };
        self.mismatches += usize::from(!matches);
        if !matches && self.reports.len() < MOST_REPORTED {
            let found = cost.map_or("no route".to_owned(), |cost| format!("{cost:.8}"));
            let published = expected.map_or("no route".to_owned(), |length| length.to_string());
            self.reports
                .push(format!("line {line}, from {start} to {goal}: found {found}, published {published}"));
        }
    }

    pub fn verdict(self, count: usize) -> Outcome {
        if count == 0 {
            return Err(Failure::new("there are no queries to check: give a scenario that has some"));
        }
        let mut err = io::stderr().lock();
        for report in &self.reports {
            _ = writeln!(err, "mismatch: {report}");
        }
        _ = writeln!(err, "{} of {count} lengths match the scenario's.", count - self.mismatches);
        Ok(Status::answered_if(self.mismatches == 0))
    }
}
