//! What a search did, step by step.

use mazebreak::Pos;

use crate::maze::State;

/// An entry of a queue or a stack, as an index into [`Trace::nodes`].
pub(crate) type NodeId = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TraceNode {
    pub state: State,
    /// In steps.
    pub distance: usize,
    pub parent: Option<NodeId>,
}

#[derive(Debug)]
pub(crate) enum TraceStep {
    /// Starts join the queue or the stack.
    Begin { added: Vec<NodeId> },
    /// The front of the queue leaves it, and its new neighbours join the back.
    Expand {
        node: NodeId,
        added: Vec<NodeId>,
        /// Walls for which no break is left.
        blocked: Vec<Pos>,
        /// Cells skipped though their flag was set by a route that had spent more breaks.
        refused: Vec<Pos>,
    },
    /// A new neighbour of the top of the stack is pushed.
    Descend { node: NodeId, next: NodeId },
    /// The top of the stack is a dead end, and is popped.
    Backtrack { node: NodeId },
    /// The front of the queue or the top of the stack is a goal.
    Arrive { node: NodeId },
    /// Nothing is left to try.
    Exhaust,
}

#[derive(Debug)]
pub(crate) struct Trace {
    /// The name that the page gives the search.
    pub method: &'static str,
    pub nodes: Vec<TraceNode>,
    pub steps: Vec<TraceStep>,
    /// The end of the route found.
    pub answer: Option<NodeId>,
}

impl Trace {
    pub fn new(method: &'static str) -> Trace {
        Trace { method, nodes: Vec::new(), steps: Vec::new(), answer: None }
    }

    pub fn add(&mut self, state: State, parent: Option<NodeId>) -> NodeId {
        let distance = parent.map_or(0, |parent| self.nodes[parent].distance + 1);
        self.nodes.push(TraceNode { state, distance, parent });
        self.nodes.len() - 1
    }

    pub fn ending(mut self, last: TraceStep, answer: Option<NodeId>) -> Trace {
        self.steps.push(last);
        Trace { answer, ..self }
    }

    /// The entry that a step acts on.
    pub fn entry(&self, step: usize) -> Option<TraceNode> {
        match self.steps[step] {
            TraceStep::Begin { .. } | TraceStep::Exhaust => None,
            TraceStep::Expand { node, .. } | TraceStep::Descend { node, .. } => Some(self.nodes[node]),
            TraceStep::Backtrack { node } | TraceStep::Arrive { node } => Some(self.nodes[node]),
        }
    }

    /// The steps of the route found.
    pub fn length(&self) -> Option<usize> {
        self.answer.map(|node| self.nodes[node].distance)
    }
}
