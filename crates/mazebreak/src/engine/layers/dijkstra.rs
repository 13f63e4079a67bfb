//! One layer: Dijkstra's algorithm from the labels that earlier layers left for it, through the cells that improve
//! again.

use std::mem;

use super::Stop;
use super::pages::{GHOST, GOAL, HARD, OFFSETS, OPEN, Pages, START, STRIDE, WALL};
use super::queue::Label;
use super::search::{Pass, Scratch, Search, Walls};
use super::trail::Link;
use crate::engine::common::Number;
use crate::model::{Depth, memory};

impl<N: Number> Search<'_, '_, N> {
    /// With `BY_CELL`, a move's price depends on the cell that it reaches. An arrival lowers the pass's ceiling.
    pub fn run_layer<const MOVES: usize, const BY_CELL: bool>(
        &mut self,
        pass: &mut Pass<N>,
        count: usize,
    ) -> Result<(), Stop> {
        let (is_priced, room) = (pass.walls == Walls::Priced, self.last - count);
        let (breaks, owed, lists_labels) =
            (self.depth.breaks_of(count), self.owed(count), self.lists_labels(*pass));
        let toll = self.toll().plus(if is_priced { pass.penalty } else { N::default() }).least(N::MOST);
        let [toll_in, toll_out] = if pass.is_backward { [N::default(), toll] } else { [toll, N::default()] };
        let refund = pass.penalty.times(if is_priced { 0 } else { room.try_into().unwrap_or(u32::MAX) });
        let sought = if pass.is_backward { START } else { GOAL };
        // The hardest wall that may be entered, and the kinds of cell that belong to later layers.
        let hardest = if is_priced || pass.is_backward { usize::MAX } else { room };
        let later = match self.depth {
            _ if is_priced => 0,
            depth if depth.after(count, 0) == count => WALL,
            Depth::Any => OPEN,
            Depth::Of(_) => WALL | OPEN,
        };
        let (mut batch, mut is_cut) = (mem::take(&mut self.scratch.batch), false);
        let Scratch { pages, trail, queue, leaving, made, arrivals, .. } = &mut *self.scratch;
        while queue.pop_bucket(&mut batch)? {
            for &label in &batch {
                let (from, kind) = (label.cell as usize, pages.kinds[label.cell as usize]);
                // A wall's cost may have been lowered for a later layer, but its label still counts in this one.
                if (pages.least[from] != label.cost) & (kind & later == 0) {
                    continue;
                }
                let total = label.cost.plus(owed);
                if kind & sought != 0
                    && total < pass.ceiling
                    && arrivals.last().is_none_or(|last| total < last.1.cost)
                {
                    arrivals.pop_if(|last| last.0 == breaks);
                    memory::push(arrivals, (breaks, Label { cost: total, ..label }))?;
                    let enough = if is_priced { total.past_ties() } else { total };
                    pass.ceiling = pass.ceiling.least(enough.greatest(pass.floor));
                }
                let promised = pages.ahead.get(from).map_or(total, |&ahead| total.plus(ahead));
                if promised >= pass.ceiling.plus(refund).least(N::MOST) {
                    is_cut = true;
                    continue;
                }

                let hardness = pages.hardness(from);
                let parent = match self.is_traced {
                    true => trail.push(label.link)?,
                    false => label.link.parent() + usize::from(hardness),
                };
                if is_priced && !self.is_traced && parent > self.query.breaks() {
                    return Err(Stop::OverBudget);
                }
                let mut cost = label.cost.plus(if kind & WALL != 0 { toll_out } else { N::default() });
                if kind & HARD != 0 {
                    cost = label.cost.plus(toll_out.times(hardness.into()));
                }
                let exits = if hardest > 0 { pages.exits[from].to_any } else { pages.exits[from].to_open };
                let mut steps = exits & pages.may_improve::<MOVES, BY_CELL>(from, cost);
                while steps != 0 {
                    let step = steps.trailing_zeros() as usize;
                    steps &= steps - 1;
                    let mut cell = from.wrapping_add_signed(OFFSETS[step]);
                    let kind = pages.kinds[cell];
                    let price = pages.price(if BY_CELL { cell } else { from })[step / 4];
                    let mut toll = if kind & WALL != 0 { toll_in } else { N::default() };
                    if kind & HARD != 0 {
                        if usize::from(pages.hardness(cell)) > hardest {
                            continue;
                        }
                        toll = toll.times(pages.hardness(cell).into());
                    }
                    let cost = cost.plus(price).plus(toll);
                    if kind & GHOST != 0 {
                        pages.least[cell] = pages.least[cell].least(cost);
                        cell = pages.cell(self.grid, pages.position(cell))?;
                    }
                    if cost >= pages.least[cell] {
                        continue;
                    }
                    pages.least[cell] = cost;
                    let label = Label { cost, cell: cell as u32, link: Link::new(parent, step) };
                    if lists_labels {
                        memory::push(made, label)?;
                    }
                    if kind & later != 0 { memory::push(leaving, label)? } else { queue.push(label)? }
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
