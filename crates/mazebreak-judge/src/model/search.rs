//! One small search with a switch for each way in which learners' searches go wrong.

use std::collections::{HashSet, VecDeque};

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
    Leaking(Charge),
    /// In one variable for all routes.
    Shared(Charge),
}

/// Where in the loop over neighbours a faulty count is raised, which decides the walls that raise it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charge {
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
        let layers = if self.visited == VisitedKey::Cell { 1 } else { case.budget + 1 };
        let (mut flags, mut expanded) = (vec![false; layers * case.cells()], HashSet::new());
        let slot = |node: &QueueItem| self.layer(case, node) * case.cells() + case.index(node.at);
        let (mut waiting, mut arrivals, mut shared_breaks) = (VecDeque::from([start]), Vec::new(), 0);
        if self.mark == Marking::OnPush {
            flags[slot(&start)] = true;
        }
        while let Some(mut node) = self.take(&mut waiting) {
            let is_fresh = match self.mark {
                Marking::OnPush => true,
                Marking::OnPop => self.is_unmarked_goal(case, &node) || !flags[slot(&node)],
                Marking::Late => expanded.insert((node.at, node.breaks)),
            };
            if !is_fresh {
                continue;
            }
            if self.mark != Marking::OnPush && !self.is_unmarked_goal(case, &node) {
                flags[slot(&node)] = true;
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
                let is_affordable = next.breaks <= case.budget && shared_breaks + wall <= case.budget;
                let is_pushed = is_affordable && !flags[slot(&next)];
                let is_charged = |charge| match charge {
                    Charge::EveryWall => true,
                    Charge::WithinBudget => is_affordable,
                    Charge::Pushed => is_pushed,
                };
                match self.counter {
                    Counter::Leaking(charge) if is_charged(charge) => node.breaks += wall,
                    Counter::Shared(charge) if is_charged(charge) => shared_breaks += wall,
                    _ => {}
                }
                if !is_pushed {
                    continue;
                }
                if self.mark == Marking::OnPush && !self.is_unmarked_goal(case, &next) {
                    flags[slot(&next)] = true;
                }
                match self.order {
                    QueueOrder::WallsFirst if wall == 1 => waiting.push_front(next),
                    _ => waiting.push_back(next),
                }
            }
        }
        arrivals
    }

    /// Which layer of visited flags holds a node's.
    fn layer(&self, case: &Case, node: &QueueItem) -> usize {
        match self.visited {
            VisitedKey::State => node.breaks,
            VisitedKey::OpenCell if case.is_wall(node.at) => node.breaks,
            VisitedKey::Cell | VisitedKey::OpenCell => 0,
        }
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
