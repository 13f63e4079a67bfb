//! A depth-first search for a route that costs exactly what the estimates promise. Where very many routes tie, it
//! follows one of them and not all.

use super::Stop;
use super::pages::{GOAL, WALL};
use super::queue::Label;
use super::search::Search;
use super::trail::Link;
use crate::engine::common::Number;
use crate::model::{Bounds, Direction, Route, Step, memory};

impl<N: Number> Search<'_, '_, N> {
    /// Follows up to `allowance` labels, within the budget. With a penalty, a route is the better for each break
    /// that it spends, so walls come first. Without one they come last.
    pub fn dive(&mut self, penalty: N, allowance: usize) -> Result<Option<Route>, Stop> {
        let (grid, budget, goals) = (self.grid, self.query.budget_u32(), Bounds::of(&self.goals));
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
        let (limit, toll) = (promised.next_up(), pages.prices.per_break.plus(penalty).least(N::MOST));
        for _ in 0..allowance {
            let Some((label, at, breaks)) = stack.pop() else { break };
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
            let exits = if breaks < budget { pages.exits[from].to_any } else { pages.exits[from].to_open };
            for step in Step::ALL.into_iter().filter(|&step| exits >> step as u8 & 1 != 0) {
                let to = at.moved(Direction::new(step.rows() as i32, step.cols() as i32), 1);
                let cell = pages.cell(grid, to)?;
                let is_wall = pages.kinds[cell] & WALL != 0;
                let price = pages.price(cell)[usize::from(step.is_diagonal())];
                let cost = label.cost.plus(price).plus(if is_wall { toll } else { N::default() });
                if cost < limit && cost.plus(pages.ahead[cell]) < limit && pages.least[cell] == N::UNREACHED {
                    let label = Label { cost, cell: cell as u32, link: Link::new(parent, step as usize) };
                    memory::push(&mut stack, (label, to, breaks + u32::from(is_wall)))?;
                }
            }
            stack[first..].sort_unstable_by_key(|&(_, to, spent)| {
                let is_preferred = (spent > breaks) == (penalty > N::default());
                (is_preferred, u32::MAX - goals.rows_from(to.row) - goals.cols_from(to.col))
            });
        }
        Ok(None)
    }
}
