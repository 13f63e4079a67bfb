//! A query's passes. Each runs its layers, one for each [count](Depth), on one array of costs.

use std::collections::VecDeque;

use super::Stop;
use super::pages::{GOAL, Pages, START, WALL};
use super::queue::{BucketQueue, Label};
use super::trail::Trail;
use crate::engine::common::{Number, Prices, WORK_PER_LOOK, Watch};
use crate::model::{Depth, Error, Grid, Moves, PackedPos, PathTree, Query, Route, Step, memory, usable_ends};

/// How a pass treats walls.
#[derive(Clone, Copy, PartialEq)]
pub enum Walls {
    /// A wall leads to a later layer, within the budget.
    Layered,
    /// Likewise, but the first number of breaks to arrive is the last.
    Fewest,
    /// There is one layer, in which walls only cost more.
    Priced,
}

#[derive(Clone, Copy)]
pub struct Pass<N> {
    pub walls: Walls,
    /// From the goals to the starts, pricing each move as if it were made the other way. A wall is then paid for on
    /// leaving it, so its cost is that of a route that starts there.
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

/// What a pass keeps of each layer, besides its arrival.
pub enum Record<N> {
    Nothing,
    /// For each cell of the pages, its least cost with what is [owed](Search::owed).
    Totals(Vec<N>),
    Tree(PathTree),
}

/// The memory that one search leaves to the next.
#[derive(Default)]
pub struct Scratch<N> {
    pub pages: Pages<N>,
    pub trail: Trail,
    pub queue: BucketQueue<N>,
    /// The labels of the bucket that is being emptied.
    pub batch: Vec<Label<N>>,
    /// The labels that this layer has made for later ones.
    pub leaving: Vec<Label<N>>,
    /// The labels at which this layer begins, and each one after it.
    seeds: VecDeque<Vec<Label<N>>>,
    /// Every label that this layer has made, if the pass [lists them](Search::lists_labels).
    pub made: Vec<Label<N>>,
    /// Each number of breaks that arrived, and its best label.
    pub arrivals: Vec<(usize, Label<N>)>,
}

/// A query, and what its passes share.
pub struct Search<'a, 'w, N> {
    pub scratch: &'a mut Scratch<N>,
    pub grid: &'a Grid,
    pub query: &'a Query,
    pub starts: Vec<PackedPos>,
    pub goals: Vec<PackedPos>,
    pub watch: &'a mut Watch<'w>,
    pub depth: Depth,
    /// The count of the last layer.
    pub last: usize,
    /// Just past the maximum cost.
    pub limit: N,
    pub record: Record<N>,
    /// Without both ends there is no trail, and a link holds the hardness entered so far in place of a parent.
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
        let (depth, limit, record) = (query.depth(), prices.limit(query), Record::Nothing);
        let last = depth.count_of(query.breaks());
        Ok(Search {
            scratch,
            grid,
            query,
            starts,
            goals,
            watch,
            depth,
            last,
            limit,
            record,
            is_traced,
            was_cut: false,
        })
    }

    /// Leaves each cell's cost in the pages, and the arrivals.
    pub fn run(&mut self, pass: Pass<N>) -> Result<(), Stop> {
        let run_layer = match (self.query.moves(), self.grid.has_costs() && !pass.is_backward) {
            (Moves::Four, false) => Self::run_layer::<4, false>,
            (Moves::Four, true) => Self::run_layer::<4, true>,
            (Moves::Eight, false) => Self::run_layer::<8, false>,
            (Moves::Eight, true) => Self::run_layer::<8, true>,
        };
        let ceiling = pass.ceiling.least(self.limit);
        let (mut lowered, mut count) = (Pass { ceiling, ..pass }, 0);
        self.begin(pass)?;
        loop {
            self.seed()?;
            run_layer(self, &mut lowered, count)?;
            self.end_layer(pass, count)?;
            let Scratch { seeds, arrivals, .. } = &mut *self.scratch;
            let Some(skipped) = seeds.iter().position(|seeds| !seeds.is_empty()) else { break };
            seeds.rotate_left(skipped);
            count += skipped;
            let has_fewer = arrivals.first().is_some_and(|first| first.0 < self.depth.breaks_of(count));
            if has_fewer && pass.walls == Walls::Fewest {
                break;
            }
        }
        if self.was_cut && ceiling >= N::MOST { Err(Stop::Overflow) } else { Ok(()) }
    }

    /// The route of a label of the last pass.
    pub fn route(&self, label: Label<N>, is_backward: bool) -> Result<Route, Error> {
        let end = self.scratch.pages.position(label.cell as usize).pos();
        Route::toward_root(self.grid, self.query, end, is_backward, self.scratch.trail.walk_back(label.link))
    }

    /// The break cost that a label pays for each unit of hardness, as it goes.
    pub fn toll(&self) -> N {
        if self.depth == Depth::ONE { self.scratch.pages.prices.per_break } else { N::default() }
    }

    /// The break costs of a count that its labels have not paid. Under a depth, a label that has just paid holds
    /// depth that another lacks, so labels must be compared without them.
    pub fn owed(&self, count: usize) -> N {
        let breaks = if self.depth == Depth::ONE { 0 } else { self.depth.breaks_of(count) };
        self.scratch.pages.prices.number(self.query.break_cost() * breaks as f64)
    }

    pub fn lists_labels(&self, pass: Pass<N>) -> bool {
        self.locks_cells(pass) || !matches!(self.record, Record::Nothing)
    }

    /// A route with the fewest breaks has the fewest at each of its cells, so none need be entered on more. Under a
    /// maximum cost it may not have.
    fn locks_cells(&self, pass: Pass<N>) -> bool {
        pass.walls == Walls::Fewest && self.query.cost_limit().is_none()
    }

    fn begin(&mut self, pass: Pass<N>) -> Result<(), Error> {
        let lists_labels = self.lists_labels(pass);
        let Scratch { pages, trail, queue, leaving, seeds, made, arrivals, .. } = &mut *self.scratch;
        pages.forget_costs();
        trail.reset()?;
        queue.reset(pages.prices.low_exponent)?;
        seeds.iter_mut().chain([&mut *leaving, &mut *made]).for_each(Vec::clear);
        seeds.truncate(2);
        memory::lengthen(seeds, 1)?;
        arrivals.clear();
        self.was_cut = false;
        for &at in if pass.is_backward { &self.goals } else { &self.starts } {
            let cell = pages.cell(self.grid, at)?;
            let label = Label { cell: cell as u32, ..Label::default() };
            let must_pay = pass.is_backward && pass.walls != Walls::Priced && pages.kinds[cell] & WALL != 0;
            pages.least[cell] = label.cost;
            memory::push(if must_pay { &mut *leaving } else { &mut seeds[0] }, label)?;
            if lists_labels {
                memory::push(made, label)?;
            }
        }
        Ok(())
    }

    /// Queues the first labels of a layer.
    fn seed(&mut self) -> Result<(), Error> {
        let Scratch { trail, queue, seeds, arrivals, .. } = &mut *self.scratch;
        if trail.needs_collecting() {
            trail.collect_garbage(|visit| {
                let arrivals = arrivals.iter_mut().map(|(_, label)| label);
                seeds.iter_mut().flatten().chain(arrivals).for_each(|label| visit(&mut label.link));
            })?;
        }
        queue.seed(&mut seeds[0], self.watch)
    }

    /// Records the labels that are still their cells' best, and hands those that leave to their layers.
    fn end_layer(&mut self, pass: Pass<N>, count: usize) -> Result<(), Error> {
        self.record_layer(pass, count)?;
        let locks_cells = self.locks_cells(pass);
        let Scratch { pages, leaving, seeds, made, .. } = &mut *self.scratch;
        for labels in leaving.chunks(WORK_PER_LOOK) {
            for &label in labels.iter().filter(|label| pages.least[label.cell as usize] == label.cost) {
                let later = self.depth.after(count, pages.hardness(label.cell as usize));
                if later <= self.last {
                    memory::lengthen(seeds, later - count + 1)?;
                    memory::push(&mut seeds[later - count], label)?;
                }
            }
            self.watch.pass_over(labels.len())?;
        }
        leaving.clear();
        if locks_cells {
            // Until a break is used up, a higher count may still be the cheaper way.
            if self.depth.after(count, 0) != count {
                return Ok(());
            }
            let cells = made.iter().map(|label| label.cell as usize);
            let settled = cells.filter(|&cell| self.depth == Depth::ONE || pages.kinds[cell] & WALL == 0);
            settled.for_each(|cell| pages.least[cell] = N::default());
        }
        made.clear();
        Ok(())
    }

    fn record_layer(&mut self, pass: Pass<N>, count: usize) -> Result<(), Error> {
        if matches!(self.record, Record::Nothing) {
            return Ok(());
        }
        let Scratch { pages, made, .. } = &*self.scratch;
        let root = if pass.is_backward { GOAL } else { START };
        for label in made.iter().filter(|label| pages.least[label.cell as usize] == label.cost) {
            let (cell, is_root) = (label.cell as usize, pages.kinds[label.cell as usize] & root != 0);
            let count = if is_root || pass.is_backward {
                count
            } else {
                self.depth.after(count, pages.hardness(cell))
            };
            let total = if self.depth == Depth::ONE { label.cost } else { label.cost.plus(self.owed(count)) };
            self.was_cut |= total >= self.limit;
            match &mut self.record {
                Record::Totals(totals) => {
                    memory::reserve(totals, pages.least.len() - totals.len())?;
                    totals.resize(pages.least.len(), N::UNREACHED);
                    totals[cell] = totals[cell].least(total);
                }
                Record::Tree(tree) if total < self.limit => {
                    let step = (!is_root).then(|| Step::ALL[label.link.step()].reversed());
                    tree.add(pages.position(cell).pos(), count, pages.prices.cost(total), step)?;
                }
                _ => {}
            }
            self.watch.pass_over(0)?;
        }
        Ok(())
    }
}
