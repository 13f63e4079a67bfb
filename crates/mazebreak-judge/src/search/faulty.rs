//! One small search with a switch for each way in which learners' searches go wrong.

use std::collections::{HashSet, VecDeque};

use super::{Layers, State};
use crate::board::{Board, Delta};

#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub order: Order,
    pub visited: Visited,
    pub marking: Marking,
    pub carry: Carry,
    pub at_goal: AtGoal,
    pub choice: Choice,
}

/// Which waiting state is taken next.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    Queue,
    Stack,
    /// A deque with free moves at the front.
    ZeroOne,
    /// The same with the ends mixed up.
    OneZero,
    /// A heap, least key first.
    Least(fn(State) -> [usize; 3]),
}

/// What one visited flag stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visited {
    State,
    /// A state, and those of its cell in higher layers.
    StateAndAbove,
    Cell,
    /// A cell if it is open, and a state if it is a wall.
    OpenCell,
    /// A cell, and how many bits its layer has set.
    Bits,
}

/// When the flag is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    OnPush,
    /// On pop, and a state that is already marked is skipped. With a stack, this behaves like recursion.
    OnPop,
    /// On pop, but a state that is already marked is still expanded.
    Late,
    /// On push, and a cheaper arrival is queued again.
    Requeued,
}

/// Where the layer is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carry {
    InState,
    /// In the state, but changed in the loop over neighbours, so that the later ones inherit it.
    Leaking(Charge),
    /// In one variable for all routes.
    Shared(Charge),
}

/// Where in the loop over neighbours the layer is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charge {
    /// Before any check, so that a move past the budget spoils the later ones.
    Always,
    /// After the check of the budget, and before that of the visited flag.
    Allowed,
    /// After both.
    Pushed,
}

/// What happens at a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtGoal {
    Stop,
    Expand,
    /// The search goes on, but does not expand the goal.
    Skip,
    /// As `Skip`, and the board's goal is never marked.
    SkipUnmarked,
}

/// Which arrival at a goal gives the answer.
#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Best,
    Worst,
    LowestLayer,
    HighestLayer,
    LastLayer,
    /// The best, but no route unless the goal is reached in every layer.
    BestOfAllLayers,
    /// The best, but 0 if the goal is reached in some layers and not in others.
    BestOrZero,
    /// The number of states visited, less this many.
    Visits(usize),
}

const UNMARKED: usize = usize::MAX;

impl Fault {
    /// Breadth-first search, done rightly.
    pub const NONE: Fault = Fault {
        order: Order::Queue,
        visited: Visited::State,
        marking: Marking::OnPush,
        carry: Carry::InState,
        at_goal: AtGoal::Stop,
        choice: Choice::Best,
    };

    pub(super) fn search(
        self,
        board: &Board,
        moves: &[Delta],
        layers: Layers,
        starts: Vec<State>,
        rule: &dyn Fn(State, usize, Delta) -> Option<State>,
        is_goal: &mut dyn FnMut(State) -> bool,
    ) -> Option<usize> {
        let (Layers::Distinct(layers) | Layers::Spent(layers)) = layers;
        let costs = vec![UNMARKED; board.cells() * if self.visited == Visited::Cell { 1 } else { layers }];
        let mut run = Run { fault: self, board, costs, waiting: VecDeque::new(), expanded: HashSet::new() };
        starts.into_iter().for_each(|start| _ = run.offer(start, start));
        let (mut arrivals, mut visits, mut shared_layer) = (Vec::new(), 0usize, None);
        while let Some(mut here) = run.take() {
            visits += 1;
            if is_goal(here) {
                arrivals.push(here);
                match self.at_goal {
                    AtGoal::Stop => break,
                    AtGoal::Skip | AtGoal::SkipUnmarked => continue,
                    AtGoal::Expand => {}
                }
            }
            here.layer = shared_layer.unwrap_or(here.layer);
            for &delta in moves {
                let Some(cell) = board.step(board.spot(here.cell), delta) else { continue };
                let next = rule(here, cell, delta);
                let is_pushed = next.is_some_and(|next| run.offer(here, next));
                let (Carry::Leaking(charge) | Carry::Shared(charge)) = self.carry else { continue };
                match next {
                    None if charge == Charge::Always => break,
                    Some(next) if is_pushed || charge != Charge::Pushed => here.layer = next.layer,
                    _ => {}
                }
            }
            shared_layer = matches!(self.carry, Carry::Shared(_)).then_some(here.layer);
        }
        let in_layer = |layer| arrivals.iter().find(|state| state.layer == layer).map(|state| state.cost);
        match self.choice {
            _ if arrivals.is_empty() => None,
            Choice::Best => arrivals.iter().map(|state| state.cost).min(),
            Choice::Worst => arrivals.iter().map(|state| state.cost).max(),
            Choice::LowestLayer => (0..layers).find_map(in_layer),
            Choice::HighestLayer => (0..layers).rev().find_map(in_layer),
            Choice::LastLayer => in_layer(layers - 1),
            Choice::BestOfAllLayers => (0..layers).map(in_layer).min().flatten(),
            Choice::BestOrZero => (0..layers).map(|layer| in_layer(layer).unwrap_or(0)).min(),
            Choice::Visits(less) => Some(visits.saturating_sub(less)),
        }
    }
}

/// The queue and the visited flags of one search.
struct Run<'b> {
    fault: Fault,
    board: &'b Board,
    /// The cost with which each flag was set.
    costs: Vec<usize>,
    waiting: VecDeque<State>,
    /// Keeps [`Marking::Late`] from taking exponential time, as the program does.
    expanded: HashSet<(usize, usize)>,
}

impl Run<'_> {
    fn slot(&self, State { cell, layer, .. }: State) -> usize {
        let layer = match self.fault.visited {
            Visited::State | Visited::StateAndAbove => layer,
            Visited::OpenCell if self.board.is_wall(cell) => layer,
            Visited::Cell | Visited::OpenCell => 0,
            Visited::Bits => layer.count_ones() as usize,
        };
        layer * self.board.cells() + cell
    }

    fn is_marked(&self, state: State) -> bool {
        let lowest = if self.fault.visited == Visited::StateAndAbove { 0 } else { state.layer };
        (lowest..=state.layer).any(|layer| self.costs[self.slot(State { layer, ..state })] != UNMARKED)
    }

    fn mark(&mut self, state: State) {
        if self.fault.at_goal != AtGoal::SkipUnmarked || state.cell != self.board.goal {
            let slot = self.slot(state);
            self.costs[slot] = self.costs[slot].min(state.cost);
        }
    }

    /// Returns whether `next` is queued.
    fn offer(&mut self, here: State, next: State) -> bool {
        let Fault { marking, order, .. } = self.fault;
        let is_queued = match marking {
            Marking::Requeued => next.cost < self.costs[self.slot(next)],
            _ => !self.is_marked(next),
        };
        if is_queued && matches!(marking, Marking::OnPush | Marking::Requeued) {
            self.mark(next);
        }
        match (order, next.cost == here.cost) {
            _ if !is_queued => {}
            (Order::ZeroOne, true) | (Order::OneZero, false) => self.waiting.push_front(next),
            _ => self.waiting.push_back(next),
        }
        is_queued
    }

    fn take(&mut self) -> Option<State> {
        loop {
            let waiting = &mut self.waiting;
            let state = match self.fault.order {
                Order::Queue | Order::ZeroOne | Order::OneZero => waiting.pop_front(),
                Order::Stack => waiting.pop_back(),
                Order::Least(key) => {
                    waiting.swap_remove_back((0..waiting.len()).min_by_key(|&at| key(waiting[at]))?)
                }
            }?;
            let is_fresh = match self.fault.marking {
                Marking::OnPush | Marking::Requeued => return Some(state),
                Marking::OnPop => !self.is_marked(state),
                Marking::Late => self.expanded.insert((state.cell, state.layer)),
            };
            if is_fresh {
                self.mark(state);
                return Some(state);
            }
        }
    }
}
