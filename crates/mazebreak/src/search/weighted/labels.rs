//! A* over labels: ways of reaching a cell, each with its cost and its breaks.

use super::around::Around;
use super::goals::Estimate;
use super::penalty::Penalty;
use super::queue::{Queue, Ranked};
use super::sparse::Sparse;
use super::spot::{Heading, Spot};
use super::trail::{Link, ROOT, Trail};
use crate::cost::Sum;
use crate::{Error, Grid, Query, Route, memory};

#[derive(Clone, Copy)]
pub(super) struct Label {
    /// The cost so far plus the estimate of the rest, which at a goal is 0.
    pub cost: Sum,
    pub at: Spot,
    pub breaks: u32,
    last_turn: Link,
}

impl Ranked for Label {
    #[inline]
    fn cost(&self) -> f64 {
        self.cost.value()
    }

    #[inline]
    fn rank(&self) -> impl PartialOrd {
        (self.cost, self.breaks)
    }
}

/// Which of a cell's labels are followed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keep {
    /// Each that has fewer breaks than all cheaper ones.
    Undominated,
    /// Only those of them that cost at most `slack` more than the cheapest.
    Cheapest { slack: f64 },
    /// The cheapest of those with the fewest breaks. Labels then come in order of breaks, and then of cost.
    FewestBreaks,
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub keep: Keep,
    pub budget: u32,
    pub estimate: Estimate,
    /// Whether to remember routes.
    pub traced: bool,
}

impl Plan {
    pub fn new(keep: Keep, budget: u32) -> Plan {
        Plan { keep, budget, estimate: Estimate::none(), traced: false }
    }
}

/// All that a cell needs to remember, however many labels it has had.
#[derive(Clone, Copy)]
struct Record {
    /// A new label needs fewer breaks than this, for none is cheaper than those already followed.
    breaks_to_beat: u32,
    /// One good label that has been queued, which spares the queue most of those that it dominates.
    queued_breaks: u32,
    queued_cost: Sum,
}

impl Default for Record {
    fn default() -> Self {
        Record { breaks_to_beat: u32::MAX, queued_breaks: u32::MAX, queued_cost: Sum::INFINITY }
    }
}

/// The memory that one search leaves to the next.
#[derive(Default)]
pub(super) struct Labels {
    records: Sparse<Record>,
    queue: Queue<Label>,
    /// Under [`Keep::FewestBreaks`], the labels with one break more than those in the queue.
    postponed: Vec<Label>,
    trail: Trail,
}

impl Labels {
    pub fn search<'a>(
        &'a mut self,
        grid: &'a Grid,
        query: &'a Query,
        starts: &[Spot],
        plan: Plan,
    ) -> Result<Search<'a>, Error> {
        self.records.reset(grid)?;
        self.queue.reset(plan.estimate.steers())?;
        self.postponed.clear();
        self.trail.reset();
        for &at in starts {
            let cost = plan.estimate.at(at);
            *self.records.entry(at)? = Record { queued_breaks: 0, queued_cost: cost, ..Record::default() };
            self.queue.push(Label { cost, at, breaks: 0, last_turn: ROOT })?;
        }
        let (narrowest_miss, allowance) = (f64::INFINITY, usize::MAX);
        Ok(Search { labels: self, grid, query, plan, narrowest_miss, allowance, ceiling: None })
    }
}

pub(super) struct Search<'a> {
    labels: &'a mut Labels,
    grid: &'a Grid,
    query: &'a Query,
    plan: Plan,
    narrowest_miss: f64,
    /// How many more labels may be followed. At 0 the search stops, perhaps short of its answer.
    pub allowance: usize,
    /// A cost above which routes are not wanted, and the bound that tells which labels lead only to those.
    pub ceiling: Option<(f64, &'a Penalty)>,
}

impl Search<'_> {
    /// Follows the best label that is left, and returns it.
    #[inline]
    pub fn next(&mut self) -> Result<Option<Label>, Error> {
        if self.labels.trail.is_overgrown() {
            self.sweep_trail()?;
        }
        while self.allowance > 0
            && let Some(label) = self.pop()?
        {
            if self.is_hopeless(&label) {
                continue;
            }
            let record = self.labels.records.entry(label.at)?;
            if label.breaks >= record.breaks_to_beat
                || label.breaks > self.plan.budget
                || is_too_dear(&label, record, self.plan.keep, &mut self.narrowest_miss)
            {
                continue;
            }
            record.breaks_to_beat = if self.plan.keep == Keep::FewestBreaks { 0 } else { label.breaks };
            self.allowance -= 1;
            self.follow(label)?;
            return Ok(Some(label));
        }
        Ok(None)
    }

    /// From now on, follows no label with more breaks than this.
    pub fn lower_budget(&mut self, budget: u32) {
        self.plan.budget = budget;
    }

    /// The least slack under which [`Keep::Cheapest`] would have kept another label.
    pub fn narrowest_miss(&self) -> f64 {
        self.narrowest_miss
    }

    /// The route of the label that [`Search::next`] has just returned, if the plan is traced.
    pub fn route(&self, label: Label) -> Result<Option<Route>, Error> {
        let route = || self.labels.trail.route(self.grid, self.query, label.at, label.last_turn);
        self.plan.traced.then(route).transpose()
    }

    #[inline]
    fn is_hopeless(&self, label: &Label) -> bool {
        self.ceiling.is_some_and(|(ceiling, penalty)| {
            let spent = label.cost.minus(self.plan.estimate.at(label.at));
            let breaks_left = self.plan.budget.saturating_sub(label.breaks);
            penalty.rules_out(label.at.index(self.grid), spent, breaks_left, ceiling)
        })
    }

    #[inline]
    fn pop(&mut self) -> Result<Option<Label>, Error> {
        let Labels { queue, postponed, .. } = &mut *self.labels;
        loop {
            let label = queue.pop()?;
            if label.is_some() || postponed.is_empty() {
                return Ok(label);
            }
            queue.reset(self.plan.estimate.steers())?;
            postponed.drain(..).try_for_each(|label| queue.push(label))?;
        }
    }

    /// Queues a label for each move from this one that might lead somewhere better.
    #[inline]
    fn follow(&mut self, from: Label) -> Result<(), Error> {
        let Search { grid, query, ref plan, .. } = *self;
        let Labels { records, queue, postponed, trail } = &mut *self.labels;
        let open = Around::open(grid, from.at);
        let enterable = if from.breaks < plan.budget { Around::not_solid(grid, from.at) } else { open };
        let gaps = plan.estimate.gaps(from.at);
        let ahead = trail.spot(from.last_turn).map_or(Heading::NONE, |turn| turn.toward(from.at));
        let mut turn_here = None;

        for heading in (open.moves(query) & enterable).headings() {
            let (at, is_wall) = (from.at.moved(heading, 1), !open.has(heading));
            let breaks = from.breaks + u32::from(is_wall);
            let record = records.entry(at)?;
            if breaks >= record.breaks_to_beat {
                continue;
            }
            let price = query.price(grid.cost_at(at.pos()), heading.is_diagonal(), is_wall);
            let rise = plan.estimate.rise(gaps, at);
            if breaks >= record.queued_breaks
                && record.queued_cost.is_clearly_below(from.cost.value() + (price + rise))
            {
                continue;
            }
            let cost = from.cost.plus(Sum::of(price, rise));
            let mut label = Label { cost, at, breaks, last_turn: from.last_turn };
            if breaks >= record.queued_breaks && cost >= record.queued_cost
                || is_too_dear(&label, record, plan.keep, &mut self.narrowest_miss)
            {
                continue;
            }
            let is_spent = plan.keep == Keep::Undominated && record.queued_breaks >= record.breaks_to_beat;
            if is_spent || cost <= record.queued_cost {
                (record.queued_cost, record.queued_breaks) = (cost, breaks);
            }
            if plan.traced && heading != ahead {
                label.last_turn = match turn_here {
                    Some(link) => link,
                    None => *turn_here.insert(trail.add(from.at, from.last_turn)?),
                };
            }
            if is_wall && plan.keep == Keep::FewestBreaks {
                memory::push(postponed, label)?;
            } else {
                queue.push(label)?;
            }
        }
        Ok(())
    }

    fn sweep_trail(&mut self) -> Result<(), Error> {
        let Labels { queue, postponed, trail, .. } = &mut *self.labels;
        trail.sweep(|visit| {
            queue.for_each(|label| visit(&mut label.last_turn));
            postponed.iter_mut().for_each(|label| visit(&mut label.last_turn));
        })
    }
}

/// Applies [`Keep::Cheapest`], under which the record's queued label is the cheapest so far.
#[inline]
fn is_too_dear(label: &Label, record: &Record, keep: Keep, narrowest_miss: &mut f64) -> bool {
    let Keep::Cheapest { slack } = keep else { return false };
    let excess = label.cost.minus(record.queued_cost);
    if excess > slack && label.breaks < record.queued_breaks {
        *narrowest_miss = narrowest_miss.min(excess);
    }
    excess > slack
}
