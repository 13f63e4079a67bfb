//! A query's passes. Each runs its layers, one for each number of breaks, on one array of costs.

use super::Stop;
use super::pages::Pages;
use super::queue::{BucketQueue, Label};
use super::trail::Trail;
use crate::engine::common::{Number, Prices, Watch};
use crate::model::{Error, Grid, Moves, PackedPos, Query, Route, memory, usable_ends};

/// How a pass treats walls.
#[derive(Clone, Copy, PartialEq)]
pub enum Walls {
    /// A wall leads to the next layer, up to this budget.
    Layered(u32),
    /// Likewise, but no cell is entered again, and the first layer to arrive is the last.
    Fewest(u32),
    /// There is one layer, in which walls only cost more.
    Priced,
}

impl Walls {
    /// The last layer.
    pub fn budget(self) -> u32 {
        match self {
            Walls::Layered(budget) | Walls::Fewest(budget) => budget,
            Walls::Priced => 0,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Pass<N> {
    pub walls: Walls,
    /// From the goals to the starts, pricing each move as if it were made the other way.
    pub is_backward: bool,
    /// A label is followed only if its cost and its estimate add up to less than this.
    pub ceiling: N,
    /// What a break adds. Layers do not charge it, but refund it to the ceiling for each break that is left.
    pub penalty: N,
    /// An arrival lowers the ceiling to its own cost, but not below this.
    pub floor: N,
}

impl<N: Number> Pass<N> {
    pub fn new(walls: Walls) -> Self {
        Pass { walls, is_backward: false, ceiling: N::MOST, penalty: N::default(), floor: N::default() }
    }
}

/// The memory that one search leaves to the next.
#[derive(Default)]
pub struct Scratch<N> {
    pub pages: Pages<N>,
    pub trail: Trail,
    pub queue: BucketQueue<N>,
    /// The labels of the bucket that is being emptied.
    pub batch: Vec<Label<N>>,
    /// The walls at which the next layer begins.
    pub seeds: Vec<Label<N>>,
    /// Under [`Walls::Fewest`], the cells that this layer has entered.
    pub entered: Vec<u32>,
    /// The layer and the best label of each layer that arrived.
    pub arrivals: Vec<(u32, Label<N>)>,
}

/// A query, and what its passes share.
pub struct Search<'a, 'w, N> {
    pub scratch: &'a mut Scratch<N>,
    pub grid: &'a Grid,
    pub query: &'a Query,
    pub starts: Vec<PackedPos>,
    pub goals: Vec<PackedPos>,
    pub watch: &'a mut Watch<'w>,
    /// Without goals there is no trail, and a link holds the breaks spent so far in place of a parent.
    pub is_traced: bool,
    /// Whether the last pass's ceiling dropped a label in a layer that did not arrive.
    pub was_cut: bool,
}

impl<'a, 'w, N: Number> Search<'a, 'w, N> {
    pub fn new(
        scratch: &'a mut Scratch<N>,
        grid: &'a Grid,
        query: &'a Query,
        prices: Prices<N>,
        watch: &'a mut Watch<'w>,
    ) -> Result<Self, Error> {
        let (starts, goals) = (usable_ends(grid, query.starts())?, usable_ends(grid, query.goals())?);
        scratch.pages.reset(grid, query, prices, [&starts, &goals])?;
        let is_traced = !starts.is_empty() && !goals.is_empty();
        Ok(Search { scratch, grid, query, starts, goals, watch, is_traced, was_cut: false })
    }

    /// Leaves each cell's cost in the pages, and the arrivals.
    pub fn run(&mut self, pass: Pass<N>) -> Result<(), Stop> {
        self.begin(pass)?;
        let mut lowered = pass;
        for layer in 0..=pass.walls.budget() {
            self.seed()?;
            let run_layer = match (self.query.moves(), self.grid.has_costs() && !pass.is_backward) {
                (Moves::Four, false) => Self::run_layer::<4, false>,
                (Moves::Four, true) => Self::run_layer::<4, true>,
                (Moves::Eight, false) => Self::run_layer::<8, false>,
                (Moves::Eight, true) => Self::run_layer::<8, true>,
            };
            run_layer(self, &mut lowered, layer)?;
            let has_fewest = matches!(pass.walls, Walls::Fewest(_)) && !self.scratch.arrivals.is_empty();
            if has_fewest || self.scratch.seeds.is_empty() {
                break;
            }
        }
        if self.was_cut && pass.ceiling >= N::MOST { Err(Stop::Overflow) } else { Ok(()) }
    }

    /// The route of a label of the last pass.
    pub fn route(&self, label: Label<N>, is_backward: bool) -> Result<Route, Error> {
        let mut steps = self.scratch.trail.steps_back(label.link)?;
        let mut start = self.scratch.pages.position(label.cell as usize).pos();
        if is_backward {
            steps.iter_mut().for_each(|step| *step = step.reversed());
        } else {
            start = steps.iter().fold(start, |at, step| at.step(step.reversed()));
            steps.reverse();
        }
        Route::trace(self.grid, self.query, start, steps)
    }

    fn begin(&mut self, pass: Pass<N>) -> Result<(), Error> {
        let Scratch { pages, trail, queue, seeds, entered, arrivals, .. } = &mut *self.scratch;
        pages.forget_costs();
        trail.reset()?;
        queue.reset(pages.prices.low_exponent)?;
        seeds.clear();
        entered.clear();
        arrivals.clear();
        self.was_cut = false;
        for &at in if pass.is_backward { &self.goals } else { &self.starts } {
            let cell = pages.cell(self.grid, at)?;
            pages.least[cell] = N::default();
            memory::push(seeds, Label { cell: cell as u32, ..Label::default() })?;
        }
        Ok(())
    }

    /// Queues the first labels of a layer.
    fn seed(&mut self) -> Result<(), Error> {
        let Scratch { pages, trail, queue, seeds, entered, arrivals, .. } = &mut *self.scratch;
        if trail.needs_collecting() {
            trail.collect_garbage(|visit| {
                let arrivals = arrivals.iter_mut().map(|(_, label)| label);
                seeds.iter_mut().chain(arrivals).for_each(|label| visit(&mut label.link));
            })?;
        }
        queue.seed(seeds, |seed| pages.least[seed.cell as usize] == seed.cost)?;
        entered.drain(..).for_each(|cell| pages.least[cell as usize] = N::default());
        Ok(())
    }
}
