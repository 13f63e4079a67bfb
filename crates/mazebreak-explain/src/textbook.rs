//! Textbook searches that record each step.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::maze::{Maze, State};
use crate::trace::{Trace, TraceStep};

/// The correct search, with a visited flag for each cell and number of breaks.
pub(crate) fn breadth_first(maze: &Maze) -> Trace {
    with_queue(maze, "breadth", |state| state)
}

/// The faulty search, with one visited flag per cell.
pub(crate) fn one_flag(maze: &Maze) -> Trace {
    with_queue(maze, "flag", |state| State { breaks: 0, ..state })
}

fn with_queue(maze: &Maze, method: &'static str, flag_of: fn(State) -> State) -> Trace {
    let mut trace = Trace::new(method);
    // Each flag keeps the breaks of the route that set it.
    let mut flags = HashMap::new();
    let starts = maze.start_states().filter(|&start| flags.insert(start, 0).is_none());
    let mut queue: VecDeque<_> = starts.map(|start| trace.add(start, None)).collect();
    trace.steps.push(TraceStep::Begin { added: queue.clone().into() });

    while let Some(node) = queue.pop_front() {
        let state = trace.nodes[node].state;
        if maze.is_goal(state) {
            // Every equally short route is in the queue by now, and a tie goes to fewer breaks.
            let goals =
                [node].into_iter().chain(queue).filter(|&other| maze.is_goal(trace.nodes[other].state));
            let best = goals.min_by_key(|&goal| (trace.nodes[goal].distance, trace.nodes[goal].state.breaks));
            return trace.ending(TraceStep::Arrive { node }, best);
        }
        let (mut added, mut blocked, mut refused) = (Vec::new(), Vec::new(), Vec::new());
        for next in maze.neighbours(state) {
            match flags.get(&flag_of(next)) {
                _ if next.breaks > maze.query.breaks() => blocked.push(next.at),
                Some(&spent) if spent > next.breaks => refused.push(next.at),
                Some(_) => {}
                None => {
                    flags.insert(flag_of(next), next.breaks);
                    added.push(trace.add(next, Some(node)));
                }
            }
        }
        queue.extend(&added);
        trace.steps.push(TraceStep::Expand { node, added, blocked, refused });
    }
    trace.ending(TraceStep::Exhaust, None)
}

/// Follows one route as far as it goes, as recursion does, and returns the first that arrives.
pub(crate) fn depth_first(maze: &Maze) -> Trace {
    let mut trace = Trace::new("depth");
    let mut visited = HashSet::new();
    for start in maze.start_states() {
        if !visited.insert(start) {
            continue;
        }
        let mut stack = vec![trace.add(start, None)];
        trace.steps.push(TraceStep::Begin { added: stack.clone() });
        while let Some(&node) = stack.last() {
            let state = trace.nodes[node].state;
            if maze.is_goal(state) {
                return trace.ending(TraceStep::Arrive { node }, Some(node));
            }
            if let Some(next) = maze.moves(state).find(|&next| visited.insert(next)) {
                let next = trace.add(next, Some(node));
                stack.push(next);
                trace.steps.push(TraceStep::Descend { node, next });
            } else {
                stack.pop();
                trace.steps.push(TraceStep::Backtrack { node });
            }
        }
    }
    trace.ending(TraceStep::Exhaust, None)
}
