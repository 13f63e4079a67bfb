//! The part of a query that decides whether it has a route.

use std::slice;

use super::PairQuery;
use crate::model::{Corners, Depth, Moves, Pos, Query};

/// Costs do not change what can be reached, and nor does a diagonal beside an open cell.
#[derive(Clone, Copy)]
pub struct Trip<'a> {
    pub starts: &'a [Pos],
    pub goals: &'a [Pos],
    /// The hardness that a route may enter in all. Under a break depth, not every such route is allowed.
    pub budget: usize,
    /// Whether a diagonal may pass between two cells that are not open.
    pub squeezes: bool,
}

impl<'a> From<&'a Query> for Trip<'a> {
    fn from(query: &'a Query) -> Self {
        let squeezes = (query.moves(), query.corners()) == (Moves::Eight, Corners::Squeeze);
        let budget = match query.depth() {
            Depth::Any => Query::UNLIMITED,
            depth => depth.count_of(query.breaks()),
        };
        Trip { starts: query.starts(), goals: query.goals(), budget, squeezes }
    }
}

impl<'a> From<&'a PairQuery> for Trip<'a> {
    fn from(PairQuery { start, goal, budget, .. }: &'a PairQuery) -> Self {
        Trip {
            starts: slice::from_ref(start),
            goals: slice::from_ref(goal),
            budget: *budget,
            squeezes: false,
        }
    }
}
