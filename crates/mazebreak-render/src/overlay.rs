//! What is drawn over a grid, independent of the output format.

use mazebreak::internal::FloodFill;
use mazebreak::{Cell, Field, Flow, Grid, Pos, Route};

use crate::palette::{self, Colour};
use crate::ranking::Ranking;

#[derive(Clone)]
pub(crate) struct Overlay<'a> {
    pub grid: &'a Grid,
    pub starts: Vec<Pos>,
    pub goals: Vec<Pos>,
    pub route: Option<&'a Route>,
    pub role: RouteRole,
    pub nearest: Option<Pos>,
    pub tint: Tint<'a>,
    /// With the breaks left that its arrows are for.
    pub flow: Option<(&'a Flow, usize)>,
}

/// Why a route is shown.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RouteRole {
    Answer,
    /// It needs more breaks than the budget has.
    OverBudget,
    /// It only comes as near to a goal as it can.
    Partial,
    /// It breaks nothing, and ranked cells are measured against it.
    Baseline,
}

/// What colours the cells, besides their kind.
#[derive(Clone, Copy)]
pub(crate) enum Tint<'a> {
    None,
    Reached(&'a FloodFill<'a>),
    Distances(&'a Field, Scale),
    CellCosts(Scale),
    Ranked(Ranking<'a>, Scale),
}

/// A range of values laid along the palette's scale.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    pub label: &'static str,
    pub low: f64,
    pub high: f64,
    /// Where `low` and `high` fall on the palette's scale.
    pub span: (f64, f64),
}

impl Scale {
    /// Spans the finite `values`.
    pub fn of(label: &'static str, values: impl Iterator<Item = f64>, span: (f64, f64)) -> Scale {
        let widen = |(low, high): (f64, f64), value: f64| (low.min(value), high.max(value));
        let (low, high) = values.filter(|value| value.is_finite()).fold((f64::INFINITY, 0.0), widen);
        Scale { label, low: low.min(high), high, span }
    }

    /// From 0 at `low` to 1 at `high`.
    pub fn share(&self, value: f64) -> f64 {
        if self.high > self.low { (value - self.low) / (self.high - self.low) } else { 0.5 }
    }

    pub fn colour_at(&self, share: f64) -> Colour {
        palette::heat(self.span.0 + (self.span.1 - self.span.0) * share)
    }

    /// Infinity is darker than all the rest.
    pub fn colour(&self, value: f64) -> Colour {
        if value.is_finite() { self.colour_at(self.share(value)) } else { palette::heat(1.0) }
    }
}

impl<'a> Overlay<'a> {
    pub fn new(grid: &'a Grid, starts: &[Pos], goals: &[Pos]) -> Self {
        let on_grid = |ends: &[Pos]| ends.iter().copied().filter(|&end| grid.get(end).is_some()).collect();
        let (starts, goals) = (on_grid(starts), on_grid(goals));
        Overlay {
            grid,
            starts,
            goals,
            route: None,
            role: RouteRole::Answer,
            nearest: None,
            tint: Tint::None,
            flow: None,
        }
    }

    pub fn cell(&self, at: Pos) -> Cell {
        self.grid.get(at).unwrap_or(Cell::Solid)
    }

    /// 0 where there is no wall.
    pub fn hardness(&self, at: Pos) -> u8 {
        self.grid.hardness(at).unwrap_or(0)
    }

    /// The route's stretches of several walls.
    pub fn runs(&self) -> Vec<Vec<Pos>> {
        let (mut runs, mut walls, mut is_in_run) =
            (Vec::<Vec<Pos>>::new(), self.broken().iter().peekable(), false);
        for at in self.route.iter().flat_map(|route| route.cells().skip(1)) {
            let was_in_run = std::mem::replace(&mut is_in_run, walls.next_if_eq(&&at).is_some());
            match runs.last_mut() {
                Some(run) if is_in_run && was_in_run => run.push(at),
                Some(run) if is_in_run && run.len() == 1 => run[0] = at,
                _ => runs.extend(is_in_run.then(|| vec![at])),
            }
        }
        runs.pop_if(|run| run.len() == 1);
        runs
    }

    pub fn broken(&self) -> &'a [Pos] {
        self.route.map_or(&[], Route::broken)
    }

    /// The value that the tint gives a cell.
    pub fn value(&self, at: Pos) -> Option<f64> {
        match self.tint {
            Tint::Reached(fill) => fill.contains(at).then_some(0.0),
            Tint::Distances(field, _) => field.get(at),
            Tint::CellCosts(_) => self.grid.cost(at).filter(|_| self.cell(at) == Cell::Open),
            Tint::None | Tint::Ranked(..) => None,
        }
    }

    pub fn scale(&self) -> Option<Scale> {
        match self.tint {
            Tint::Distances(_, scale) | Tint::CellCosts(scale) => Some(scale),
            Tint::Ranked(ranking, scale) => {
                ranking.cells().any(|cell| cell.value.is_finite()).then_some(scale)
            }
            Tint::None | Tint::Reached(_) => None,
        }
    }

    pub fn route_label(&self) -> &'static str {
        match self.role {
            RouteRole::Answer => "route",
            RouteRole::OverBudget => "route with more breaks",
            RouteRole::Partial => "partial route",
            RouteRole::Baseline => "route without breaks",
        }
    }

    /// The goal's mark hides that of a broken wall under it, so the label mentions the wall.
    pub fn goal_label(&self) -> &'static str {
        let is_broken = self.route.is_some_and(|route| route.broken().last() == Some(&route.goal()));
        let is_broken = is_broken && self.role != RouteRole::Partial;
        if is_broken { "goal, on a wall" } else { "goal" }
    }

    pub fn broken_label(&self) -> &'static str {
        if self.role == RouteRole::OverBudget { "wall that would have to go" } else { "broken wall" }
    }
}

/// At most `most` of `items`, evenly spread, with the last and (given room for two) the first.
pub(crate) fn spread<T>(items: &[T], most: usize) -> Vec<&T> {
    let count = items.len().min(most);
    let from_end = |index: usize| index * (items.len() - 1) / (count - 1).max(1);
    (0..count).rev().map(|index| &items[items.len() - 1 - from_end(index)]).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_spread_keeps_the_ends() {
        let items = [0, 1, 2, 3, 4, 5, 6];
        assert_eq!(super::spread(&items, 3), [&0, &3, &6]);
        assert_eq!(super::spread(&items, 1), [&6]);
        assert_eq!(super::spread(&items, 9).len(), 7);
    }
}
