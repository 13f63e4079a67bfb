//! Dijkstra's algorithm, once for each number of breaks, on one array of costs.
//!
//! A layer begins at the walls that the layer before it improved, and touches only the cells that improve again.

use std::hint::select_unpredictable;
use std::mem;

use super::Stop;
use crate::engine::common::Number;
use super::pages::{GHOST, GOAL, OFFSETS, Pages, START, STRIDE, WALL};
use crate::engine::common::Prices;
use super::queue::{BucketQueue, Label};
use super::trail::{Link, Trail};
use crate::engine::common::Watch;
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
    queue: BucketQueue<N>,
    /// The labels that are being followed, the moves from them that may help, and the labels that those make.
    batch: Vec<Label<N>>,
    moves: Vec<u32>,
    found: Vec<Label<N>>,
    /// The walls at which the next layer begins.
    seeds: Vec<Label<N>>,
    /// Under [`Walls::Fewest`], the cells that this layer has entered.
    entered: Vec<u32>,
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
    is_traced: bool,
    /// Of the last pass: whether the ceiling dropped a label before any had arrived, and the labels it followed.
    pub was_cut: bool,
    pub work: usize,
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
        Ok(Search { scratch, grid, query, starts, goals, watch, is_traced, was_cut: false, work: 0 })
    }

    /// Leaves each cell's cost in the pages, and the arrivals.
    pub fn run(&mut self, pass: Pass<N>) -> Result<(), Stop> {
        self.begin(pass)?;
        let budget = match pass.walls {
            Walls::Layered(budget) | Walls::Fewest(budget) => budget,
            Walls::Priced => 0,
        };
        let mut lowered = pass;
        for layer in 0..=budget {
            self.seed(pass)?;
            let run_layer = match (self.query.moves(), self.grid.has_costs() && !pass.is_backward) {
                (Moves::Four, false) => Self::run_layer::<4, false>,
                (Moves::Four, true) => Self::run_layer::<4, true>,
                (Moves::Eight, false) => Self::run_layer::<8, false>,
                (Moves::Eight, true) => Self::run_layer::<8, true>,
            };
            run_layer(self, &mut lowered, layer, budget - layer)?;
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
        (self.was_cut, self.work) = (false, 0);
        for &at in if pass.is_backward { &self.goals } else { &self.starts } {
            let cell = pages.cell(self.grid, at)?;
            pages.least[cell] = N::default();
            memory::push(seeds, Label { cell: cell as u32, ..Label::default() })?;
        }
        Ok(())
    }

    /// Queues the first labels of a layer.
    fn seed(&mut self, pass: Pass<N>) -> Result<(), Error> {
        let Scratch { pages, trail, queue, seeds, entered, arrivals, .. } = &mut *self.scratch;
        if trail.needs_collecting() {
            trail.collect_garbage(|visit| {
                let arrivals = arrivals.iter_mut().map(|(_, label)| label);
                seeds.iter_mut().chain(arrivals).for_each(|label| visit(&mut label.link));
            })?;
        }
        queue.seed(seeds, |seed| pages.least[seed.cell as usize] == seed.cost)?;
        entered.drain(..).for_each(|cell| pages.least[cell as usize] = N::default());
        let _ = pass;
        Ok(())
    }

    /// Each stage is one loop over a bucket, with no branch that is hard to predict. With `BY_CELL`, a move's price
    /// depends on the cell that it reaches.
    fn run_layer<const MOVES: usize, const BY_CELL: bool>(
        &mut self,
        pass: &mut Pass<N>,
        layer: u32,
        breaks_left: u32,
    ) -> Result<(), Stop> {
        let mut batch = mem::take(&mut self.scratch.batch);
        let refund = pass.penalty.times(breaks_left);
        let (is_priced, is_fewest) = (pass.walls == Walls::Priced, matches!(pass.walls, Walls::Fewest(_)));
        let may_break = is_priced || breaks_left > 0;
        let toll = self.scratch.pages.prices.per_break.plus(if is_priced { pass.penalty } else { N::default() });
        let tolls = [N::default(), toll.least(N::MOST)];
        let sought = if pass.is_backward { START } else { GOAL };
        // A wall's cost may have been lowered for the next layer, but its label still counts in this one.
        let never_stale = if is_priced { 0 } else { WALL };
        let is_backward = pass.is_backward;
        while self.scratch.queue.pop_bucket(&mut batch)? {
            let Scratch { pages, trail, queue, moves, found, seeds, entered, arrivals, .. } = &mut *self.scratch;
            let len = pages.kinds.len();
            let (kinds, exits, least) = (&pages.kinds[..], &pages.exits[..len], &mut pages.least[..len]);
            let (entering, ahead, cheapest) = (&pages.entering[..], &pages.ahead[..], pages.prices.cheapest);

            // Sift.
            let (mut kept, mut cut, mut limit) = (0, false, pass.ceiling.plus(refund).least(N::MOST));
            for index in 0..batch.len() {
                let label = batch[index];
                let (cell, kind) = (label.cell as usize, kinds[label.cell as usize]);
                let is_fresh = (least[cell] == label.cost) | (kind & never_stale != 0);
                let is_hopeful = ahead.get(cell).map_or(label.cost, |&ahead| label.cost.plus(ahead)) < limit;
                if kind & sought != 0 && label.cost < pass.ceiling && arrivals.last().is_none_or(|last| label.cost < last.1.cost) {
                    self.was_cut |= cut && arrivals.is_empty() && layer > 0;
                    arrivals.pop_if(|last| last.0 == layer);
                    memory::push(arrivals, (layer, label))?;
                    let enough = if is_priced { label.cost.past_ties() } else { label.cost };
                    pass.ceiling = pass.ceiling.least(enough.greatest(pass.floor));
                    limit = pass.ceiling.plus(refund).least(N::MOST);
                }
                cut |= is_fresh & !is_hopeful;
                batch[kept] = label;
                kept += usize::from(is_fresh & is_hopeful);
            }
            self.was_cut |= cut && arrivals.is_empty();
            batch.truncate(kept);
            self.work += kept;
            if !self.watch.spend(kept)? {
                return Err(Stop::NoRoute);
            }
            let first = if self.is_traced { trail.extend(batch.iter().map(|label| label.link))? } else { 0 };
            if moves.len() < 8 * kept {
                *moves = memory::zeroed(16 * kept)?;
                *found = memory::filled(16 * kept, Label::default())?;
            }

            // Probe.
            let mut count = 0;
            for (index, label) in batch.iter_mut().enumerate() {
                let cell = label.cell as usize;
                let around = cell - STRIDE - 1..cell + STRIDE + 2;
                let near = |step: usize| (STRIDE + 1).wrapping_add_signed(OFFSETS[step]);
                let is_wall = usize::from(kinds[cell] & WALL);
                if is_backward {
                    label.cost = label.cost.plus(tolls[is_wall]);
                }
                let parent = if self.is_traced { first + index } else { label.link.parent() + is_wall };
                label.link = Link::new(parent, 0);
                let known = &least[around.clone()];
                let mut improved = 0;
                if BY_CELL {
                    let entering = &entering[around];
                    for step in (0..MOVES).rev() {
                        let cost = label.cost.plus(entering[near(step)][step / 4]);
                        improved = 2 * improved + usize::from(cost < known[near(step)]);
                    }
                } else {
                    let costs = entering.get(cell).unwrap_or(&cheapest).map(|price| label.cost.plus(price));
                    for step in (0..MOVES).rev() {
                        improved = 2 * improved + usize::from(costs[step / 4] < known[near(step)]);
                    }
                }
                improved &= usize::from(if may_break { exits[cell].to_any } else { exits[cell].to_open });
                let chosen = CHOICES[improved & 255];
                for (slot, step) in moves[count..count + MOVES].iter_mut().zip(chosen) {
                    *slot = (index << 3) as u32 + step;
                }
                count += usize::from(COUNTS[improved & 255]);
            }

            // Relax.
            let mut made = 0;
            for &code in &moves[..count] {
                let (from, step) = (batch[code as usize >> 3], code as usize & 7);
                let cell = (from.cell as usize).wrapping_add_signed(OFFSETS[step]);
                let price = if BY_CELL {
                    entering[cell][step / 4]
                } else {
                    entering.get(from.cell as usize).unwrap_or(&cheapest)[step / 4]
                };
                let toll = tolls[usize::from(kinds[cell] & WALL) & usize::from(!is_backward)];
                let cost = from.cost.plus(price).plus(toll);
                let is_better = cost < least[cell];
                least[cell] = select_unpredictable(is_better, cost, least[cell]);
                found[made] = Label { cost, cell: cell as u32, link: Link::new(from.link.parent(), step) };
                made += usize::from(is_better);
            }

            // File.
            for &(mut label) in &found[..made] {
                let kind = pages.kinds[label.cell as usize];
                if kind & GHOST != 0 {
                    let cell = pages.cell(self.grid, pages.position(label.cell as usize))?;
                    if pages.least[cell] <= label.cost {
                        continue;
                    }
                    (pages.least[cell], label.cell) = (label.cost, cell as u32);
                }
                if is_fewest {
                    memory::push(entered, label.cell)?;
                }
                if kind & never_stale != 0 {
                    memory::push(seeds, label)?;
                } else {
                    queue.push(label)?;
                }
            }
        }
        self.scratch.batch = batch;
        Ok(())
    }
}

/// For each set of eight bits, how many are set.
const COUNTS: [u8; 256] = {
    let (mut table, mut set) = ([0; 256], 0);
    while set < 256 {
        table[set] = set.count_ones() as u8;
        set += 1;
    }
    table
};

/// For each set of eight bits, which are set, padded with zeros.
static CHOICES: [[u32; 8]; 256] = {
    let (mut table, mut set) = ([[0; 8]; 256], 1usize);
    while set < 256 {
        let highest = set.ilog2();
        table[set] = table[set - (1 << highest)];
        table[set][COUNTS[set] as usize - 1] = highest;
        set += 1;
    }
    table
};
