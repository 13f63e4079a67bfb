//! Runs the searches of each lesson, lines their steps up, and finds where the wrong one goes wrong.

use std::collections::HashMap;

use mazebreak::Pos;

use crate::maze::{Maze, State, orders};
use crate::search::{breadth_first, depth_first, one_flag};
use crate::trace::{Node, Step, Trace};

pub(crate) struct Lesson {
    pub maze: Maze,
    /// The right search, then any that it is compared with.
    pub traces: Vec<Trace>,
    /// For each moment of the replay, the last step that each trace has taken.
    pub frames: Vec<Vec<usize>>,
    pub mistake: Option<Mistake>,
}

/// The moment at which the second search is seen to be wrong.
pub(crate) struct Mistake {
    pub frame: usize,
    /// The rest of the best route that it throws away there, from the cell that it skips.
    pub lost: Vec<Pos>,
}

/// Breadth first alone.
pub(crate) fn distances(maze: &Maze) -> Lesson {
    let trace = breadth_first(maze);
    let frames = (0..trace.steps.len()).map(|step| vec![step]).collect();
    Lesson { maze: maze.clone(), traces: vec![trace], frames, mistake: None }
}

/// Breadth first beside depth first.
pub(crate) fn queue_and_stack(maze: &Maze) -> Lesson {
    let maze = telling_order(maze, depth_first);
    let (queue, stack) = (breadth_first(&maze), depth_first(&maze));
    let last = [queue.steps.len() - 1, stack.steps.len() - 1];
    let frames: Vec<_> =
        (0..=last[0].max(last[1])).map(|step| last.map(|end| step.min(end)).to_vec()).collect();
    let mistake =
        (queue.length() != stack.length()).then(|| Mistake { frame: frames.len() - 1, lost: Vec::new() });
    Lesson { maze, traces: vec![queue, stack], frames, mistake }
}

/// A layer for each number of breaks, beside one flag for each cell.
pub(crate) fn layers(maze: &Maze) -> Lesson {
    let maze = telling_order(maze, one_flag);
    let (right, wrong) = (breadth_first(&maze), one_flag(&maze));
    let loss = (right.length() != wrong.length()).then(|| Loss::find(&maze, &right, &wrong)).flatten();
    let ends = [right.steps.len(), wrong.steps.len()];
    // Both searches take the fatal entry in the same frame, so that what each does with it can be compared.
    let meeting = loss.as_ref().map_or(ends, |loss| loss.steps);
    let mut frames = side_by_side([&right, &wrong], [0, 0], meeting);
    let mistake = loss.map(|loss| Mistake { frame: frames.len(), lost: loss.route });
    frames.extend(side_by_side([&right, &wrong], meeting, ends));
    Lesson { maze, traces: vec![right, wrong], frames, mistake }
}

/// Whether a mistake shows depends on the order of the directions, so this picks one where it does, if any.
fn telling_order(maze: &Maze, faulty: fn(&Maze) -> Trace) -> Maze {
    let best = breadth_first(maze).length();
    let mut mazes = orders().map(|order| Maze { order, ..maze.clone() });
    mazes.find(|maze| faulty(maze).length() != best).unwrap_or_else(|| maze.clone())
}

/// Frames for two queues' steps in `from..to`. Both move when they take the same entry; else the one behind.
fn side_by_side(traces: [&Trace; 2], from: [usize; 2], to: [usize; 2]) -> Vec<Vec<usize>> {
    let (mut next, mut frames) = (from, Vec::new());
    while next != to {
        let entry = |side: usize| {
            let node = traces[side].steps[next[side]].node().map(|node| traces[side].nodes[node]);
            node.map(|node| (node.distance, node.state))
        };
        let moving = match [0, 1].map(|side| (next[side] < to[side]).then(|| entry(side))) {
            [Some(Some(left)), Some(Some(right))] if left != right => [left.0 <= right.0, left.0 > right.0],
            entries => entries.map(|entry| entry.is_some()),
        };
        next = [0, 1].map(|side| next[side] + usize::from(moving[side]));
        frames.push(next.map(|step| step - 1).to_vec());
    }
    frames
}

/// Where the one-flag search loses its last hold on a best route.
struct Loss {
    /// The step of each search that takes that entry from its queue.
    steps: [usize; 2],
    route: Vec<Pos>,
}

impl Loss {
    fn find(maze: &Maze, right: &Trace, wrong: &Trace) -> Option<Loss> {
        let best = on_best_routes(maze, right);
        let is_on_track = |node: &Node| best.get(&node.state) == Some(&node.distance);
        let taken = |trace: &Trace, step: &Step| step.node().map(|node| trace.nodes[node]);
        let last =
            wrong.steps.iter().rposition(|step| taken(wrong, step).is_some_and(|node| is_on_track(&node)))?;
        let from = taken(wrong, &wrong.steps[last])?.state;
        let same =
            right.steps.iter().position(|step| taken(right, step).is_some_and(|node| node.state == from))?;
        let onward =
            |state: &State| maze.moves(*state).find(|next| best.get(next) == Some(&(best[state] + 1)));
        let route = std::iter::successors(onward(&from), onward).map(|state| state.at).collect();
        Some(Loss { steps: [same, last], route })
    }
}

/// The distance of every state that lies on some route with the fewest steps.
fn on_best_routes(maze: &Maze, right: &Trace) -> HashMap<State, usize> {
    let mut best = HashMap::new();
    // Entries are in order of distance, so backward each comes after those that it leads to.
    for &Node { state, distance, .. } in right.nodes.iter().rev() {
        let arrives = maze.is_goal(state) && Some(distance) == right.length();
        if arrives || maze.moves(state).any(|next| best.get(&next) == Some(&(distance + 1))) {
            best.insert(state, distance);
        }
    }
    best
}
