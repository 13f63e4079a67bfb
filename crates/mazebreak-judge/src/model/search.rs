//! One small search with a switch for each way in which learners' searches go wrong.

use std::collections::VecDeque;

use mazebreak::Pos;

use crate::cases::{Case, Delta};

#[derive(Clone, Copy, Debug)]
pub struct QueueItem {
    pub at: Pos,
    pub steps: usize,
    pub breaks: usize,
}

/// Which waiting node is taken next.
#[derive(Clone, Copy, Debug)]
pub enum QueueOrder {
    Queue,
    Stack,
    /// A deque with walls at the front, where a 0-1 search has them at the back.
    WallsFirst,
    /// A heap, least key first.
    Least(fn(&QueueItem) -> [usize; 4]),
}

/// What one visited flag stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitedKey {
    /// A cell and a number of breaks.
    State,
    Cell,
    /// A cell if it is open, and a cell and a number of breaks if it is a wall.
    OpenCell,
}

/// When the flag is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    OnPush,
    /// On pop, and a node that is already marked is skipped. With a stack, this behaves like recursion.
    OnPop,
    /// On pop, but a node that is already marked is still expanded.
    Late,
}

/// Where the number of breaks used is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    InNode,
    /// In the node, but changed in the loop over neighbours, so that the later ones inherit it.
    Leaking(Leak),
    /// In one variable, which counts each wall that is pushed.
    Shared,
    /// In one variable, which counts each wall that is examined.
    SharedPerLook,
}

/// Where in the loop a leaking count is raised, which decides the walls that raise it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leak {
    /// Before any check.
    EveryWall,
    /// After the check of the budget, and before that of the visited flag.
    WithinBudget,
    /// After both.
    Pushed,
}

/// What happens at the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtGoal {
    Stop,
    Expand,
    /// The search goes on, but does not expand the goal.
    Skip,
    /// As `Skip`, and the goal is never marked.
    SkipUnmarked,
}

#[derive(Clone, Debug)]
pub struct SearchVariant {
    pub directions: Vec<Delta>,
    /// How many of the two cells beside a diagonal move must be open.
    pub open_sides: usize,
    pub order: QueueOrder,
    pub visited: VisitedKey,
    pub mark: Marking,
    pub counter: Counter,
    pub at_goal: AtGoal,
}

impl SearchVariant {
    /// The nodes that reached the goal. The budget must be small unless flags are per cell.
    pub fn arrivals(&self, case: &Case) -> Vec<QueueItem> {
        let start = QueueItem { at: case.start, steps: 0, breaks: 0 };
        let mut flags = VisitedSet::new(case, self.visited);
        let mut expanded = (self.mark == Marking::Late).then(|| VisitedSet::new(case, VisitedKey::State));
        let (mut waiting, mut arrivals, mut shared_breaks) = (VecDeque::from([start]), Vec::new(), 0);
        if self.mark == Marking::OnPush {
            flags.set(&start);
        }
        while let Some(mut node) = self.take(&mut waiting) {
            let is_fresh = match self.mark {
                Marking::OnPush => true,
                Marking::OnPop => self.is_unmarked_goal(case, &node) || flags.set(&node),
                Marking::Late => {
                    flags.set(&node);
                    expanded.as_mut().is_some_and(|expanded| expanded.set(&node))
                }
            };
            if !is_fresh {
                continue;
            }
            if node.at == case.goal {
                arrivals.push(node);
                match self.at_goal {
                    AtGoal::Stop => break,
                    AtGoal::Skip | AtGoal::SkipUnmarked => continue,
                    AtGoal::Expand => {}
                }
            }
            for at in self.neighbours(case, node.at) {
                let wall = usize::from(case.is_wall(at));
                let next = QueueItem { at, steps: node.steps + 1, breaks: node.breaks + wall };
                if self.counter == Counter::Leaking(Leak::EveryWall) {
                    node.breaks += wall;
                }
                if next.breaks > case.budget || shared_breaks + wall > case.budget {
                    continue;
                }
                match self.counter {
                    Counter::SharedPerLook => shared_breaks += wall,
                    Counter::Leaking(Leak::WithinBudget) => node.breaks += wall,
                    _ => {}
                }
                if flags.has(&next) {
                    continue;
                }
                match self.counter {
                    Counter::Shared => shared_breaks += wall,
                    Counter::Leaking(Leak::Pushed) => node.breaks += wall,
                    _ => {}
                }
                if self.mark == Marking::OnPush && !self.is_unmarked_goal(case, &next) {
                    flags.set(&next);
                }
                match self.order {
                    QueueOrder::WallsFirst if wall == 1 => waiting.push_front(next),
                    _ => waiting.push_back(next),
                }
            }
        }
        arrivals
    }

    fn is_unmarked_goal(&self, case: &Case, node: &QueueItem) -> bool {
        self.at_goal == AtGoal::SkipUnmarked && node.at == case.goal
    }

    fn take(&self, waiting: &mut VecDeque<QueueItem>) -> Option<QueueItem> {
        match self.order {
            QueueOrder::Queue | QueueOrder::WallsFirst => waiting.pop_front(),
            QueueOrder::Stack => waiting.pop_back(),
            QueueOrder::Least(key) => {
                waiting.swap_remove_back((0..waiting.len()).min_by_key(|&i| key(&waiting[i]))?)
            }
        }
    }

    fn neighbours(&self, case: &Case, from: Pos) -> impl Iterator<Item = Pos> {
        let is_open = |row, col| usize::from(!case.is_wall(Pos::new(row, col)));
        self.directions.iter().filter_map(move |&direction| case.step(from, direction)).filter(move |to| {
            let is_straight = to.row == from.row || to.col == from.col;
            is_straight || is_open(from.row, to.col) + is_open(to.row, from.col) >= self.open_sides
        })
    }
}

struct VisitedSet<'a> {
    case: &'a Case,
    visited: VisitedKey,
    flags: Vec<bool>,
}

impl<'a> VisitedSet<'a> {
    fn new(case: &'a Case, visited: VisitedKey) -> Self {
        let layers =
            if matches!(visited, VisitedKey::State | VisitedKey::OpenCell) { case.budget + 1 } else { 1 };
        VisitedSet { case, visited, flags: vec![false; layers * case.cells()] }
    }

    fn slot(&self, node: &QueueItem) -> usize {
        let layered = self.visited == VisitedKey::State
            || self.visited == VisitedKey::OpenCell && self.case.is_wall(node.at);
        usize::from(layered) * node.breaks * self.case.cells() + self.case.index(node.at)
    }

    fn has(&self, node: &QueueItem) -> bool {
        self.flags[self.slot(node)]
    }

    /// Returns whether the flag was clear before.
    fn set(&mut self, node: &QueueItem) -> bool {
        let slot = self.slot(node);
        !std::mem::replace(&mut self.flags[slot], true)
    }
}
