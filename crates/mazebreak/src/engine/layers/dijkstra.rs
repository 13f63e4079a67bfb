//! One layer: Dijkstra's algorithm from the walls that the layer before it improved, through the cells that improve
//! again.

use std::mem;

use super::Stop;
use super::pages::{GHOST, GOAL, OFFSETS, Pages, START, STRIDE, WALL};
use super::queue::Label;
use super::search::{Pass, Scratch, Search, Walls};
use super::trail::Link;
use crate::engine::common::Number;
use crate::model::memory;

impl<N: Number> Search<'_, '_, N> {
    /// With `BY_CELL`, a move's price depends on the cell that it reaches. An arrival lowers the pass's ceiling.
    pub fn run_layer<const MOVES: usize, const BY_CELL: bool>(
        &mut self,
        pass: &mut Pass<N>,
        layer: u32,
    ) -> Result<(), Stop> {
        let mut batch = mem::take(&mut self.scratch.batch);
        let Scratch { pages, trail, queue, seeds, entered, arrivals, .. } = &mut *self.scratch;
        let (is_priced, breaks_left) = (pass.walls == Walls::Priced, pass.walls.budget() - layer);
        let toll =
            pages.prices.per_break.plus(if is_priced { pass.penalty } else { N::default() }).least(N::MOST);
        // Going backward, a wall is paid for on leaving it.
        let [toll_in, toll_out] = if pass.is_backward { [N::default(), toll] } else { [toll, N::default()] };
        let (sought, refund) = (if pass.is_backward { START } else { GOAL }, pass.penalty.times(breaks_left));
        let (next_layer, mut is_cut) = (if is_priced { 0 } else { WALL }, false);
        while queue.pop_bucket(&mut batch)? {
            for &label in &batch {
                let (from, kind) = (label.cell as usize, pages.kinds[label.cell as usize]);
                // A wall's cost may have been lowered for the next layer, but its label still counts in this one.
                if (pages.least[from] != label.cost) & (kind & next_layer == 0) {
                    continue;
                }
                if kind & sought != 0
                    && label.cost < pass.ceiling
                    && arrivals.last().is_none_or(|last| label.cost < last.1.cost)
                {
                    arrivals.pop_if(|last| last.0 == layer);
                    memory::push(arrivals, (layer, label))?;
                    let enough = if is_priced { label.cost.past_ties() } else { label.cost };
                    pass.ceiling = pass.ceiling.least(enough.greatest(pass.floor));
                }
                let promised = pages.ahead.get(from).map_or(label.cost, |&ahead| label.cost.plus(ahead));
                if promised >= pass.ceiling.plus(refund).least(N::MOST) {
                    is_cut = true;
                    continue;
                }

                let is_wall = kind & WALL != 0;
                let parent = match self.is_traced {
                    true => trail.push(label.link)?,
                    false => label.link.parent() + usize::from(is_wall),
                };
                if is_priced && !self.is_traced && parent > self.query.breaks() {
                    return Err(Stop::OverBudget);
                }
                let cost = label.cost.plus(if is_wall { toll_out } else { N::default() });
                let exits = if is_priced || breaks_left > 0 {
                    pages.exits[from].to_any
                } else {
                    pages.exits[from].to_open
                };
                let mut steps = exits & pages.may_improve::<MOVES, BY_CELL>(from, cost);
                while steps != 0 {
                    let step = steps.trailing_zeros() as usize;
                    steps &= steps - 1;
                    let mut cell = from.wrapping_add_signed(OFFSETS[step]);
                    let kind = pages.kinds[cell];
                    let price = pages.price(if BY_CELL { cell } else { from })[step / 4];
                    let cost = cost.plus(price).plus(if kind & WALL != 0 { toll_in } else { N::default() });
                    if kind & GHOST != 0 {
                        pages.least[cell] = pages.least[cell].least(cost);
                        cell = pages.cell(self.grid, pages.position(cell))?;
                    }
                    if cost >= pages.least[cell] {
                        continue;
                    }
                    pages.least[cell] = cost;
                    if let Walls::Fewest(_) = pass.walls {
                        memory::push(entered, cell as u32)?;
                    }
                    let label = Label { cost, cell: cell as u32, link: Link::new(parent, step) };
                    if kind & next_layer != 0 { memory::push(seeds, label)? } else { queue.push(label)? }
                }
            }
            if !self.watch.spend(batch.len())? {
                return Err(Stop::NoRoute);
            }
        }
        self.was_cut |= is_cut && arrivals.is_empty();
        self.scratch.batch = batch;
        Ok(())
    }
}

impl<N: Number> Pages<N> {
    /// A bit for each neighbour that a move from a cell would improve, if it paid no toll. There is no branch to guess.
    #[inline(always)]
    fn may_improve<const MOVES: usize, const BY_CELL: bool>(&self, cell: usize, cost: N) -> u8 {
        let around = cell - STRIDE - 1..cell + STRIDE + 2;
        let (known, entering) =
            (&self.least[around.clone()], if BY_CELL { &self.entering[around] } else { &[] });
        let (costs, mut improved) = (self.price(cell).map(|price| cost.plus(price)), 0);
        for step in (0..MOVES).rev() {
            let near = (STRIDE + 1).wrapping_add_signed(OFFSETS[step]);
            let cost = if BY_CELL { cost.plus(entering[near][step / 4]) } else { costs[step / 4] };
            improved = 2 * improved + u8::from(cost < known[near]);
        }
        improved
    }
}
