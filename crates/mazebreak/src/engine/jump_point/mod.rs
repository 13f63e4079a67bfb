//! Jump point search (Harabor and Grastien), for 8-way moves over cells of one cost without breaks.
//! Of the many equal routes it follows those that take their diagonals first, and queues only the cells where
//! one may have to turn. Scans and a table make it queue the same cells in the same order.

mod found;
mod jumps;
mod length;
mod pruning;
mod queue;
mod scan;
mod table;

pub use found::Found;
use found::diagonal_first;
use jumps::{Jumps, longest_run};
use length::{Length, Metric};
use pruning::{Pruning, Steps, direction};
use queue::{Label, Link, NO_LABEL, Queue};
use scan::Scanner;
pub use table::JumpTable;

use crate::engine::common::{Sparse, Watch};
use crate::model::{Cell, Error, Grid, PackedPos, Query, Step, usable_ends};

/// About as many as are usual.
const RUNS_PER_LABEL: usize = 8;

/// The memory that one search leaves to the next. A query has one goal.
#[derive(Default)]
pub struct JumpPointSearch {
    /// Each cell's shortest label.
    best: Sparse<Link>,
    queue: Queue,
}

impl JumpPointSearch {
    /// Also gives its work: the number of runs that it scanned.
    pub fn by_scanning(
        &mut self,
        grid: &Grid,
        query: &Query,
        watch: &mut Watch,
    ) -> Result<(Option<Found<'_>>, usize), Error> {
        self.search(grid, query, &Scanner { grid, corners: query.corners() }, watch)
    }

    /// The table is for this grid and the query's corners.
    pub fn by_table(
        &mut self,
        grid: &Grid,
        query: &Query,
        table: &JumpTable,
        watch: &mut Watch,
    ) -> Result<Option<Found<'_>>, Error> {
        Ok(self.search(grid, query, table, watch)?.0)
    }

    fn search(
        &mut self,
        grid: &Grid,
        query: &Query,
        jumps: &impl Jumps,
        watch: &mut Watch,
    ) -> Result<(Option<Found<'_>>, usize), Error> {
        let (goal, metric) = (PackedPos::from(query.goals()[0]), Metric::new(query.diagonal_cost()));
        let starts = usable_ends(grid, query.starts())?;
        let least = starts.iter().map(|&start| metric.octile(start, goal)).min();
        let Some(least) = least.filter(|_| grid.cell(goal.pos()) != Cell::Solid) else {
            return Ok((None, 0));
        };
        self.best.reset(grid)?;
        self.queue.reset(least)?;
        let pruning = Pruning::of(query.corners());
        let mut search = Search { scratch: self, jumps, pruning, metric, goal, work: 0 };
        for start in starts {
            search.offer(start, 0, None, NO_LABEL)?;
        }
        let (last, work) = (search.run(watch)?, search.work);
        Ok((last.map(|last| Found { labels: &self.queue.labels, last, goal }), work))
    }
}

struct Search<'a, J> {
    scratch: &'a mut JumpPointSearch,
    jumps: &'a J,
    pruning: &'a Pruning,
    metric: Metric,
    goal: PackedPos,
    /// The runs so far.
    work: usize,
}

impl<J: Jumps> Search<'_, J> {
    /// The label from which a best route goes directly to the goal.
    fn run(&mut self, watch: &mut Watch) -> Result<Option<Link>, Error> {
        while let Some(link) = self.scratch.queue.pop()? {
            let (label, work) = (self.scratch.queue.labels[link as usize], self.work);
            // Then its estimate is exact, and no other is less. So runs need not look out for the goal.
            if self.sees_goal(label.at) {
                return Ok(Some(link));
            }
            self.follow(label, link)?;
            // Scans do more runs than a table, and whether a ration lasts must not depend on which there is.
            if !watch.spend(if watch.ration().is_some() { RUNS_PER_LABEL } else { 1 + self.work - work })? {
                break;
            }
        }
        Ok(None)
    }

    /// Whether the goal is at most one diagonal run and one straight run away, with nothing in between.
    #[inline]
    fn sees_goal(&self, mut at: PackedPos) -> bool {
        let (lesser, greater) = at.gaps(self.goal);
        if lesser > longest_run(true) || greater - lesser > longest_run(false) {
            return false;
        }
        for (step, mut left) in diagonal_first(at, self.goal) {
            while left > 0 {
                if !self.pruning.allowed(self.jumps.open(at)).has(step) {
                    return false;
                }
                let steps = self.jumps.run(at, step).steps.min(left);
                (at, left) = (at.moved(direction(step), steps), left - steps);
            }
        }
        true
    }

    #[inline(always)]
    fn follow(&mut self, Label { estimate, at, onward, .. }: Label, link: Link) -> Result<(), Error> {
        let length = estimate - self.metric.octile(at, self.goal);
        self.run_straight(at, length, onward, link)?;
        (onward & Steps::DIAGONAL).iter().try_for_each(|step| self.run_diagonally(at, length, step, link))
    }

    /// Runs along each of `steps` that is straight.
    #[inline(always)]
    fn run_straight(
        &mut self,
        at: PackedPos,
        length: Length,
        steps: Steps,
        parent: Link,
    ) -> Result<(), Error> {
        for step in (steps & Steps::STRAIGHT).iter() {
            self.work += 1;
            let run = self.jumps.run(at, step);
            if !run.is_dead_end {
                let length = length + self.metric.length(run.steps, 0);
                self.offer(at.moved(direction(step), run.steps), length, Some(step), parent)?;
            }
        }
        Ok(())
    }

    /// Straight runs branch off on the way, from cells that are not queued.
    #[inline(always)]
    fn run_diagonally(
        &mut self,
        from: PackedPos,
        length: Length,
        step: Step,
        parent: Link,
    ) -> Result<(), Error> {
        let (mut at, mut steps) = (from, 0);
        loop {
            self.work += 1;
            steps = longest_run(true).min(steps + self.jumps.run(at, step).steps);
            at = from.moved(direction(step), steps);
            let (length, open) = (length + self.metric.length(0, steps), self.jumps.open(at));
            if steps == longest_run(true) || self.pruning.turns(open).has(step) {
                return self.offer(at, length, Some(step), parent);
            }
            let onward = self.pruning.allowed(open) & Steps::natural(step);
            self.run_straight(at, length, onward & self.jumps.promising(at), parent)?;
            if !onward.has(step) {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn offer(
        &mut self,
        at: PackedPos,
        length: Length,
        arrival: Option<Step>,
        parent: Link,
    ) -> Result<(), Error> {
        let JumpPointSearch { best, queue } = &mut *self.scratch;
        let (estimate, best) = (length + self.metric.octile(at, self.goal), best.entry(at)?);
        let rival = &mut queue.labels[*best as usize];
        if estimate >= rival.estimate {
            return Ok(());
        }
        rival.onward = Steps::NONE;
        let onward = self.pruning.onward(self.jumps.open(at), arrival) & self.jumps.promising(at);
        *best = queue.push(Label::new(estimate, at, parent, onward))?;
        Ok(())
    }
}
