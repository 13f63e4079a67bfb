//! Runs the searches of each lesson, aligns their steps, and finds where the faulty one goes wrong.

use std::collections::HashMap;

use mazebreak::Pos;

use crate::maze::{Maze, State, orders};
use crate::textbook::{breadth_first, depth_first, one_flag};
use crate::trace::{Trace, TraceNode};

pub(crate) struct Lesson {
    pub maze: Maze,
    /// The right search, then any that it is compared with.
    pub traces: Vec<Trace>,
    /// For each moment of the replay, the last step that each trace has taken.
    pub frames: Vec<Vec<usize>>,
    pub mistake: Option<Divergence>,
}

/// The moment at which the second search is seen to be wrong.
pub(crate) struct Divergence {
    pub frame: usize,
    /// The rest of the best route that it throws away there, from the cell that it skips.
    pub lost: Vec<Pos>,
}

/// The lesson on breadth-first search alone.
pub(crate) fn distances(maze: &Maze) -> Lesson {
    let trace = breadth_first(maze);
    let frames = (0..trace.steps.len()).map(|step| vec![step]).collect();
    Lesson { maze: maze.clone(), traces: vec![trace], frames, mistake: None }
}

/// The lesson that compares breadth-first with depth-first search.
pub(crate) fn queue_and_stack(maze: &Maze) -> Lesson {
    let maze = revealing_order(maze, depth_first);
    let (queue, stack) = (breadth_first(&maze), depth_first(&maze));
    let last = [queue.steps.len() - 1, stack.steps.len() - 1];
    let frames: Vec<_> =
        (0..=last[0].max(last[1])).map(|step| last.map(|end| step.min(end)).to_vec()).collect();
    let mistake =
        (queue.length() != stack.length()).then(|| Divergence { frame: frames.len() - 1, lost: Vec::new() });
    Lesson { maze, traces: vec![queue, stack], frames, mistake }
}

/// The lesson that compares a visited layer per number of breaks with one flag per cell.
pub(crate) fn layers(maze: &Maze) -> Lesson {
    let maze = revealing_order(maze, one_flag);
    let (right, wrong) = (breadth_first(&maze), one_flag(&maze));
    let loss = (right.length() != wrong.length()).then(|| find_loss(&maze, &right, &wrong)).flatten();
    let ends = [right.steps.len(), wrong.steps.len()];
    // Both searches pop the entry at which they diverge in the same frame, so that they can be compared.
    let meeting = loss.as_ref().map_or(ends, |&(steps, _)| steps);
    let mut frames = side_by_side([&right, &wrong], [0, 0], meeting);
    let mistake = loss.map(|(_, lost)| Divergence { frame: frames.len(), lost });
    frames.extend(side_by_side([&right, &wrong], meeting, ends));
    Lesson { maze, traces: vec![right, wrong], frames, mistake }
}

/// Whether a mistake shows depends on the order of the directions, so this picks one where it does, if any.
fn revealing_order(maze: &Maze, faulty: fn(&Maze) -> Trace) -> Maze {
    let best = breadth_first(maze).length();
    let mut mazes = orders().map(|order| Maze { order, ..maze.clone() });
    mazes.find(|maze| faulty(maze).length() != best).unwrap_or_else(|| maze.clone())
}

/// Frames for two traces' steps in `from..to`. Both advance if they pop the same entry, else the one behind.
fn side_by_side(traces: [&Trace; 2], from: [usize; 2], to: [usize; 2]) -> Vec<Vec<usize>> {
    let (mut next, mut frames) = (from, Vec::new());
    while next != to {
        let entry = |side: usize| traces[side].entry(next[side]).map(|node| (node.distance, node.state));
        let moving = match [0, 1].map(|side| (next[side] < to[side]).then(|| entry(side))) {
            [Some(Some(left)), Some(Some(right))] if left != right => [left.0 <= right.0, left.0 > right.0],
            entries => entries.map(|entry| entry.is_some()),
        };
        next = [0, 1].map(|side| next[side] + usize::from(moving[side]));
        frames.push(next.map(|step| step - 1).to_vec());
    }
    frames
}

/// Finds the last entry on a best route that the one-flag search pops. Returns the step at which each search
/// pops it, and the rest of that route.
fn find_loss(maze: &Maze, right: &Trace, wrong: &Trace) -> Option<([usize; 2], Vec<Pos>)> {
    let best = on_best_routes(maze, right);
    let is_on_track = |node: TraceNode| best.get(&node.state) == Some(&node.distance);
    let last = (0..wrong.steps.len()).rfind(|&step| wrong.entry(step).is_some_and(is_on_track))?;
    let from = wrong.entry(last)?.state;
    let same =
        (0..right.steps.len()).find(|&step| right.entry(step).is_some_and(|node| node.state == from))?;
    let onward = |state: &State| maze.moves(*state).find(|next| best.get(next) == Some(&(best[state] + 1)));
    let route = std::iter::successors(onward(&from), onward).map(|state| state.at).collect();
    Some(([same, last], route))
}

/// The distance of every state that lies on some route with the fewest steps.
fn on_best_routes(maze: &Maze, right: &Trace) -> HashMap<State, usize> {
    let mut best = HashMap::new();
    // Entries are in order of distance, so in reverse each is seen after its successors.
    for &TraceNode { state, distance, .. } in right.nodes.iter().rev() {
        let arrives = maze.is_goal(state) && Some(distance) == right.length();
        if arrives || maze.moves(state).any(|next| best.get(&next) == Some(&(distance + 1))) {
            best.insert(state, distance);
        }
    }
    best
}
