//! A* over labels. They leave the queue in order of cost, so a cell need only remember the fewest breaks so far.

use super::heuristic::Heuristic;
use super::lagrangian::LagrangianBound;
use crate::engine::common::{Link, Neighbours, ParentTree, ROOT, RadixQueue, Ranked, Sparse};
use crate::model::{Direction, Error, Grid, PackedPos, Query, Route, Sum, memory};

#[derive(Clone, Copy, Default)]
pub(super) struct Label {
    /// The cost so far plus the heuristic, which at a goal is 0.
    pub cost: Sum,
    pub at: PackedPos,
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
pub(super) struct AStarOptions {
    pub keep: Keep,
    pub budget: u32,
    pub heuristic: Heuristic,
    /// Whether to remember routes.
    pub traced: bool,
}

impl AStarOptions {
    pub fn new(keep: Keep, budget: u32) -> AStarOptions {
        AStarOptions { keep, budget, heuristic: Heuristic::none(), traced: false }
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
pub(super) struct LabelStore {
    records: Sparse<Record>,
    queue: RadixQueue<Label>,
    /// Under [`Keep::FewestBreaks`], the labels with one break more than those in the queue.
    postponed: Vec<Label>,
    parents: ParentTree,
}

impl LabelStore {
    pub fn astar<'a>(
        &'a mut self,
        grid: &'a Grid,
        query: &'a Query,
        starts: &[PackedPos],
        options: AStarOptions,
    ) -> Result<AStar<'a>, Error> {
        self.records.reset(grid)?;
        self.queue.reset(options.heuristic.steers())?;
        self.postponed.clear();
        self.parents.reset();
        for &at in starts {
            let cost = options.heuristic.at(at);
            *self.records.entry(at)? = Record { queued_breaks: 0, queued_cost: cost, ..Record::default() };
            self.queue.push(Label { cost, at, breaks: 0, last_turn: ROOT })?;
        }
        let (narrowest_miss, allowance) = (f64::INFINITY, usize::MAX);
        Ok(AStar { labels: self, grid, query, options, narrowest_miss, allowance, ceiling: None })
    }
}

pub(super) struct AStar<'a> {
    labels: &'a mut LabelStore,
    grid: &'a Grid,
    query: &'a Query,
    options: AStarOptions,
    narrowest_miss: f64,
    /// How many more labels may be followed. At 0 the search stops, perhaps short of its answer.
    pub allowance: usize,
    /// A cost above which routes are not wanted, and the bound that tells which labels lead only to those.
    pub ceiling: Option<(f64, &'a LagrangianBound)>,
}

impl AStar<'_> {
    /// Follows the best label that is left, and returns it.
    #[inline]
    pub fn next(&mut self) -> Result<Option<Label>, Error> {
        if self.labels.parents.needs_collecting() {
            self.collect_garbage()?;
        }
        while self.allowance > 0
            && let Some(label) = self.pop()?
        {
            if self.is_hopeless(&label) {
                continue;
            }
            let record = self.labels.records.entry(label.at)?;
            if label.breaks >= record.breaks_to_beat
                || label.breaks > self.options.budget
                || is_too_dear(&label, record, self.options.keep, &mut self.narrowest_miss)
            {
                continue;
            }
            record.breaks_to_beat = if self.options.keep == Keep::FewestBreaks { 0 } else { label.breaks };
            self.allowance -= 1;
            self.follow(label)?;
            return Ok(Some(label));
        }
        Ok(None)
    }

    /// From now on, follows no label with more breaks than this.
    pub fn lower_budget(&mut self, budget: u32) {
        self.options.budget = budget;
    }

    /// The least slack under which [`Keep::Cheapest`] would have kept another label.
    pub fn narrowest_miss(&self) -> f64 {
        self.narrowest_miss
    }

    /// The route of the label that [`AStar::next`] has just returned, if the search is `traced`.
    pub fn route(&self, label: Label) -> Result<Option<Route>, Error> {
        let route = || self.labels.parents.route(self.grid, self.query, label.at, label.last_turn);
        self.options.traced.then(route).transpose()
    }

    #[inline]
    fn is_hopeless(&self, label: &Label) -> bool {
        self.ceiling.is_some_and(|(ceiling, penalty)| {
            let spent = label.cost.minus(self.options.heuristic.at(label.at));
            let breaks_left = self.options.budget.saturating_sub(label.breaks);
            penalty.rules_out(label.at.index(self.grid), spent, breaks_left, ceiling)
        })
    }

    #[inline]
    fn pop(&mut self) -> Result<Option<Label>, Error> {
        let LabelStore { queue, postponed, .. } = &mut *self.labels;
        loop {
            let label = queue.pop()?;
            if label.is_some() || postponed.is_empty() {
                return Ok(label);
            }
            queue.reset(self.options.heuristic.steers())?;
            postponed.drain(..).try_for_each(|label| queue.push(label))?;
        }
    }

    /// Queues a label for each move from this one that might lead somewhere better.
    #[inline]
    fn follow(&mut self, from: Label) -> Result<(), Error> {
        let AStar { grid, query, ref options, .. } = *self;
        let LabelStore { records, queue, postponed, parents } = &mut *self.labels;
        let open = Neighbours::open(grid, from.at);
        let enterable =
            if from.breaks < options.budget { Neighbours::not_solid(grid, from.at) } else { open };
        let gaps = options.heuristic.gaps(from.at);
        let ahead = parents.position(from.last_turn).map_or(Direction::NONE, |turn| turn.toward(from.at));
        let mut turn_here = None;

        for direction in (open.moves(query) & enterable).directions() {
            let (at, is_wall) = (from.at.moved(direction, 1), !open.has(direction));
            let breaks = from.breaks + u32::from(is_wall);
            let record = records.entry(at)?;
            if breaks >= record.breaks_to_beat {
                continue;
            }
            let price = query.price(grid.cost_at(at.pos()), direction.is_diagonal(), is_wall);
            let rise = options.heuristic.rise(gaps, at);
            if breaks >= record.queued_breaks
                && record.queued_cost.is_clearly_below(from.cost.value() + (price + rise))
            {
                continue;
            }
            let cost = from.cost.plus(Sum::of(price, rise));
            let mut label = Label { cost, at, breaks, last_turn: from.last_turn };
            if breaks >= record.queued_breaks && cost >= record.queued_cost
                || is_too_dear(&label, record, options.keep, &mut self.narrowest_miss)
            {
                continue;
            }
            let is_spent = options.keep == Keep::Undominated && record.queued_breaks >= record.breaks_to_beat;
            if is_spent || cost <= record.queued_cost {
                (record.queued_cost, record.queued_breaks) = (cost, breaks);
            }
            if options.traced && direction != ahead {
                label.last_turn = match turn_here {
                    Some(link) => link,
                    None => *turn_here.insert(parents.add(from.at, from.last_turn)?),
                };
            }
            if is_wall && options.keep == Keep::FewestBreaks {
                memory::push(postponed, label)?;
            } else {
                queue.push(label)?;
            }
        }
        Ok(())
    }

    fn collect_garbage(&mut self) -> Result<(), Error> {
        let LabelStore { queue, postponed, parents, .. } = &mut *self.labels;
        parents.collect_garbage(|visit| {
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
