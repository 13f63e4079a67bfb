//! Reads a route from the log, backward from the goal.
//!
//! Where the log has every level, some neighbour always shows the credit that the route needs. A gap is crossed by a
//! small search of its own, which keeps to the cells that had enough credit by the gap's end.

use std::mem::take;

use super::layout::{Credit, Layout};
use super::log::{Gap, Log, LogReader};
use super::step_set::{leads, steps_toward};
use crate::engine::common::{Sparse, Watch};
use crate::model::{Cell, Error, Grid, PackedPos, Pos, Step, memory};

/// The first level in which the goal had a credit, after paying for it.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub level: usize,
    pub credit: Credit,
}

pub fn route<L: Layout>(
    log: &Log<L>,
    grid: &Grid,
    [start, goal]: [Pos; 2],
    arrival: Arrival,
    watch: &mut Watch,
) -> Result<Vec<Step>, Error> {
    let Arrival { level, credit } = arrival;
    let steps = memory::filled(start.manhattan(goal) + 2 * level, Step::East)?;
    let need = u32::from(credit) + u32::from(grid.hardness_at(goal));
    let log_reader = LogReader::new(log, grid);
    let mut walk =
        Backtrack { log: log_reader, grid, goal, at: goal, level, need, unread: steps.len(), steps };
    let mut search = GapSearch::default();
    for gap in log.gaps.iter().rev().filter(|gap| *gap.start() <= level) {
        while walk.level > *gap.end() {
            walk.step_back();
            watch.spend(1)?;
        }
        search.cross(&mut walk, gap, watch)?;
    }
    while walk.unread > 1 {
        walk.step_back();
        watch.spend(1)?;
    }
    walk.steps[0] =
        Step::STRAIGHT.into_iter().find(|&step| start.step(step) == walk.at).expect("one step is left");
    Ok(walk.steps)
}

struct Backtrack<'a, L: Layout> {
    log: LogReader<'a, L>,
    grid: &'a Grid,
    goal: Pos,
    /// The route reaches this cell in `level`, and needs to hold this credit there before paying for it.
    at: Pos,
    level: usize,
    need: u32,
    /// All but the first `unread` are known.
    steps: Vec<Step>,
    unread: usize,
}

impl<L: Layout> Backtrack<'_, L> {
    #[inline(always)]
    fn step_back(&mut self) {
        for step in Step::STRAIGHT {
            let from = self.at.step(step.reversed());
            if self.grid.contains(from)
                && let Some(level) = self.level.checked_sub(usize::from(self.leads_away(from, step)))
                && let held = u32::from(self.log.credit(from, self.level, level))
                && held >= self.need
                && let Some(need) = self.need_before(from, self.need)
                && held >= need
            {
                (self.at, self.level, self.need) = (from, level, need);
                return self.prepend(step);
            }
        }
        unreachable!("every credit in the log came from a neighbour")
    }

    #[inline(always)]
    fn prepend(&mut self, step: Step) {
        self.unread -= 1;
        self.steps[self.unread] = step;
    }

    #[inline(always)]
    fn leads_away(&self, from: Pos, step: Step) -> bool {
        !leads(steps_toward(from, self.goal), step)
    }

    /// What a cell must hold to have `need` left after its toll.
    #[inline(always)]
    fn need_before(&self, at: Pos, need: u32) -> Option<u32> {
        match self.grid.cell(at) {
            Cell::Open => Some(need),
            Cell::Wall => Some(need + u32::from(self.grid.hardness_of_wall(at))),
            Cell::Solid => None,
        }
    }
}

/// A way from a cell to where the gap was entered: a step, and the index of the label that it leads to.
#[derive(Clone, Copy)]
struct Label {
    at: PackedPos,
    need: u32,
    onward: Option<(Step, u32)>,
}

/// Hadlock's algorithm again, backward and a cell at a time.
#[derive(Default)]
struct GapSearch {
    /// Those of this level and all before it.
    labels: Vec<Label>,
    next_level: Vec<Label>,
    /// A label must need less than its cell's bound. It is 0 until the log has been asked.
    bounds: Sparse<u32>,
}

impl GapSearch {
    /// Takes the walk to the level before the gap.
    fn cross<L: Layout>(
        &mut self,
        walk: &mut Backtrack<L>,
        gap: &Gap,
        watch: &mut Watch,
    ) -> Result<(), Error> {
        let (mut label, unread) = (self.find_exit(walk, gap, watch)?, walk.unread);
        (walk.at, walk.level, walk.need) = (label.at.pos(), gap.start() - 1, label.need);
        while let Some((step, index)) = label.onward {
            walk.prepend(step);
            label = self.labels[index as usize];
        }
        walk.steps[walk.unread..unread].reverse();
        Ok(())
    }

    /// A label whose cell had the credit that it needs before the gap.
    fn find_exit<L: Layout>(
        &mut self,
        walk: &mut Backtrack<L>,
        gap: &Gap,
        watch: &mut Watch,
    ) -> Result<Label, Error> {
        self.bounds.reset(walk.grid)?;
        self.labels.clear();
        self.next_level.clear();
        self.offer(walk, gap, Label { at: walk.at.into(), need: walk.need, onward: None })?;
        let mut index = 0;
        for level in (*gap.start()..=walk.level).rev() {
            let mut waiting = take(&mut self.next_level);
            waiting.drain(..).try_for_each(|label| self.offer(walk, gap, label))?;
            self.next_level = waiting;
            while let Some(&Label { at, need, .. }) = self.labels.get(index) {
                let onward = u32::try_from(index).map_err(|_| Error::OutOfMemory)?;
                for step in Step::STRAIGHT {
                    let from = at.pos().step(step.reversed());
                    let need = walk.grid.contains(from).then(|| walk.need_before(from, need)).flatten();
                    let Some(need) = need else { continue };
                    let label = Label { at: from.into(), need, onward: Some((step, onward)) };
                    if !walk.leads_away(from, step) {
                        self.offer(walk, gap, label)?;
                    } else if level > *gap.start() {
                        memory::push(&mut self.next_level, label)?;
                    } else if u32::from(walk.log.credit(from, *gap.end(), level - 1)) >= need {
                        return Ok(label);
                    }
                }
                index += 1;
                watch.spend(1)?;
            }
        }
        unreachable!("the route that arrived crossed the gap")
    }

    #[inline(always)]
    fn offer<L: Layout>(&mut self, walk: &mut Backtrack<L>, gap: &Gap, label: Label) -> Result<(), Error> {
        let bound = self.bounds.entry(label.at)?;
        if *bound == 0 {
            *bound = u32::from(walk.log.credit(label.at.pos(), *gap.end(), *gap.end())) + 1;
        }
        if label.need < *bound {
            *bound = label.need;
            memory::push(&mut self.labels, label)?;
        }
        Ok(())
    }
}
