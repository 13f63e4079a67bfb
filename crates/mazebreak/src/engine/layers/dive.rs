//! A depth-first search for a route that costs exactly what the estimates promise. Where very many routes tie, it
//! follows one of them and not all.

use super::Stop;
use super::pages::GOAL;
use super::queue::Label;
use super::search::Search;
use super::trail::Link;
use crate::engine::common::Number;
use crate::model::{Bounds, Route, Step, memory};

impl<N: Number> Search<'_, '_, N> {
    /// Follows up to `allowance` labels, within the budget. With a penalty, a route is the better for each break
    /// that it spends, so walls come first. Without one they come last.
    pub fn dive(&mut self, penalty: N, allowance: usize) -> Result<Option<Route>, Stop> {
        let (grid, depth, goals) = (self.grid, self.depth, Bounds::of(&self.goals));
        let (pages, trail) = (&mut self.scratch.pages, &mut self.scratch.trail);
        pages.forget_costs();
        trail.reset()?;
        let (mut stack, mut promised) = (Vec::new(), N::MOST);
        for &start in &self.starts {
            let cell = pages.cell(grid, start)?;
            if pages.ahead[cell] < promised {
                promised = pages.ahead[cell];
                stack.clear();
                memory::push(&mut stack, (Label { cell: cell as u32, ..Label::<N>::default() }, start, 0))?;
            }
        }
        let limit = promised.next_up().least(self.limit);
        let toll = pages.prices.per_break.plus(penalty).least(N::MOST);
        for _ in 0..allowance {
            let Some((label, at, count)) = stack.pop() else { break };
            let from = label.cell as usize;
            if pages.kinds[from] & GOAL != 0 {
                return Ok(Some(self.route(label, false)?));
            }
            if pages.least[from] < N::UNREACHED {
                continue;
            }
            if !self.watch.spend(4)? {
                return Err(Stop::NoRoute);
            }
            pages.least[from] = label.cost;
            let (parent, first) = (trail.push(label.link)?, stack.len());
            let exits = if count < self.last { pages.exits[from].to_any } else { pages.exits[from].to_open };
            for step in Step::ALL.into_iter().filter(|&step| exits >> step as u8 & 1 != 0) {
                let to = at.moved(step.into(), 1);
                let cell = pages.cell(grid, to)?;
                let later = depth.after(count, pages.hardness(cell));
                let spent = depth.breaks_of(later) - depth.breaks_of(count);
                let price = pages.price(cell)[usize::from(step.is_diagonal())];
                let cost = label.cost.plus(price).plus(toll.times(spent as u32));
                let is_tight = cost < limit && cost.plus(pages.ahead[cell]) < limit;
                if is_tight && later <= self.last && pages.least[cell] == N::UNREACHED {
                    let label = Label { cost, cell: cell as u32, link: Link::new(parent, step as usize) };
                    memory::push(&mut stack, (label, to, later))?;
                }
            }
            stack[first..].sort_unstable_by_key(|&(_, to, later)| {
                let is_preferred =
                    (depth.breaks_of(later) > depth.breaks_of(count)) == (penalty > N::default());
                (is_preferred, u32::MAX - goals.rows_from(to.row) - goals.cols_from(to.col))
            });
        }
        Ok(None)
    }
}
