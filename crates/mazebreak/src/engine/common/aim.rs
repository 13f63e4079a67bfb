//! What a weighted search must find.

use std::iter::successors;

use crate::model::is_cheaper;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// Any of the routes that tie.
    LeastCost,
    /// Of the routes that tie, one with the fewest breaks.
    BestRoute,
    /// The best route of each budget that improves on every smaller one.
    Tradeoff,
}

impl Aim {
    /// Picks from the arrivals of ever greater budgets, whose costs never rise. The cheapest comes first.
    pub fn pick<T>(self, arrivals: &[T], cost: impl Fn(&T) -> f64) -> impl Iterator<Item = &T> {
        let best_of_first = move |count: usize| {
            let least = cost(arrivals[..count].last()?);
            Some(arrivals[..count].partition_point(|arrival| is_cheaper(least, cost(arrival))))
        };
        let best = successors(best_of_first(arrivals.len()), move |&best| best_of_first(best));
        best.take(if self == Aim::Tradeoff { usize::MAX } else { 1 }).map(|best| &arrivals[best])
    }
}
