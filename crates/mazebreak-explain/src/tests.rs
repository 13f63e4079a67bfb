//! The lessons against the real solver, on seeded random mazes.

use mazebreak::{Cell, Grid, Moves, Pos, Query, Solver};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::lesson::{self, Lesson};
use crate::maze::{Maze, orders};
use crate::textbook::{breadth_first, depth_first};
use crate::trace::{Trace, TraceNode, TraceStep};
use crate::{Count, Language, Options, Refusal, json, page};

/// Random mazes with solid cells, several ends, and ends on walls.
fn mazes(most_breaks: usize) -> impl Iterator<Item = Maze> {
    let mut random = ChaCha8Rng::seed_from_u64(6);
    let mut below = move |bound: usize| random.next_u32() as usize % bound;
    (0..1500).map(move |_| {
        let (rows, cols, density) = (1 + below(7), 1 + below(7), 2 + below(8));
        let kind = |roll: usize| {
            if roll == 19 {
                Cell::Solid
            } else if roll < density {
                Cell::Wall
            } else {
                Cell::Open
            }
        };
        let grid = Grid::from_fn(rows, cols, |_| kind(below(20))).unwrap();
        let mut ends = |corner: Pos| {
            let more: Vec<Pos> =
                (0..below(6).saturating_sub(3)).map(|_| Pos::new(below(rows), below(cols))).collect();
            [vec![corner], more].concat()
        };
        let query = Query::between(ends(Pos::new(0, 0)), ends(Pos::new(rows - 1, cols - 1)));
        Maze { order: orders().nth(below(24)).unwrap(), ..Maze::new(&grid, &query, below(most_breaks + 1)) }
    })
}

fn assert_legal(maze: &Maze, trace: &Trace) {
    for node in &trace.nodes {
        match node.parent.map(|parent| trace.nodes[parent].state) {
            None => assert!(maze.query.starts().contains(&node.state.at) && node.state.breaks == 0),
            Some(from) => {
                let (to, is_wall) = (node.state, maze.grid.get(node.state.at) == Some(Cell::Wall));
                assert_eq!(from.at.row.abs_diff(to.at.row) + from.at.col.abs_diff(to.at.col), 1);
                assert_eq!(to.breaks, from.breaks + usize::from(is_wall));
                assert!(to.breaks <= maze.query.breaks() && maze.grid.get(to.at) != Some(Cell::Solid));
            }
        }
    }
    assert!(trace.answer.is_none_or(|node| maze.query.goals().contains(&trace.nodes[node].state.at)));
}

#[test]
fn breadth_first_agrees_with_the_solver() {
    let mut solver = Solver::new();
    for maze in mazes(4) {
        let trace = breadth_first(&maze);
        assert_legal(&maze, &trace);
        let found = trace.answer.map(|node| (trace.nodes[node].distance, trace.nodes[node].state.breaks));
        let best = solver.solve(&maze.grid, &maze.query).unwrap();
        assert_eq!(found, best.map(|route| (route.steps(), route.breaks())), "{}", maze.grid);

        let field = solver.field(&maze.grid, &maze.query).unwrap();
        for TraceNode { state, .. } in &trace.nodes {
            let first = trace.nodes.iter().find(|node| node.state.at == state.at).unwrap();
            assert_eq!(field.get(state.at), Some(first.distance as f64), "{}", maze.grid);
        }
    }
}

#[test]
fn depth_first_finds_a_route_just_when_there_is_one() {
    let mut solver = Solver::new();
    for maze in mazes(0) {
        let trace = depth_first(&maze);
        assert_legal(&maze, &trace);
        assert_eq!(trace.answer.is_some(), solver.cost(&maze.grid, &maze.query).unwrap().is_some());
    }
}

#[test]
fn frames_show_every_step_in_order() {
    let teachers: [fn(&Maze) -> Lesson; 3] = [lesson::distances, lesson::queue_and_stack, lesson::layers];
    for (maze, teach) in mazes(2).zip(teachers.iter().cycle()) {
        let Lesson { traces, frames, .. } = teach(&maze);
        assert!(frames.windows(2).all(|pair| pair[0] != pair[1]));
        for (side, trace) in traces.iter().enumerate() {
            let mut shown: Vec<usize> = frames.iter().map(|frame| frame[side]).collect();
            shown.dedup();
            assert!(shown.into_iter().eq(0..trace.steps.len()), "{}", maze.grid);
        }
    }
}

/// Before that step, some entry of the queue still leads to a best route. After it, none does.
#[test]
fn the_mistake_is_the_very_step_that_loses_the_best_route() {
    let (mut solver, mut mistakes) = (Solver::new(), 0);
    for maze in mazes(3) {
        let Lesson { maze, traces, frames, mistake } = lesson::layers(&maze);
        let (best, wrong) = (traces[0].length(), &traces[1]);
        assert_legal(&maze, wrong);
        assert_eq!(mistake.is_some(), wrong.length() != best);
        let Some(mistake) = mistake else { continue };
        mistakes += 1;
        let steps = &frames[mistake.frame];
        let TraceStep::Expand { node, refused, .. } = &wrong.steps[steps[1]] else {
            panic!("it takes an entry")
        };
        assert_eq!(traces[0].entry(steps[0]).unwrap().state, wrong.nodes[*node].state);
        assert!(
            refused.contains(&mistake.lost[0]) && maze.query.goals().contains(mistake.lost.last().unwrap())
        );
        assert_eq!(Some(wrong.nodes[*node].distance + mistake.lost.len()), best);

        let can_win = |TraceNode { state, distance, .. }: &TraceNode| {
            let left = maze.query.breaks() - state.breaks;
            let rest = maze.query.clone().with_starts([state.at]).with_breaks(left);
            solver.cost(&maze.grid, &rest).unwrap().map(|cost| distance + cost as usize) == best
        };
        assert_eq!(wrong.nodes.iter().rposition(can_win), Some(*node), "{}", maze.grid);
    }
    assert!(mistakes > 30, "only {mistakes} mazes showed the mistake");
}

#[test]
fn the_classic_mazes_show_their_mistakes() {
    let lengths = |lesson: &Lesson| [lesson.traces[0].length(), lesson.traces[1].length()];
    let trap = lesson::layers(&Maze::built_in(json::TRAP, 1));
    assert_eq!(lengths(&trap), [Some(4), None]);
    assert_eq!(trap.mistake.unwrap().lost, [Pos::new(1, 1), Pos::new(2, 1), Pos::new(3, 1)]);
    let wandering = lesson::queue_and_stack(&Maze::built_in(json::WANDERING, 0));
    assert_eq!(lengths(&wandering), [Some(7), Some(11)]);
}

#[test]
fn the_caller_chooses_how_the_page_opens() {
    let Maze { grid, query, .. } = Maze::built_in(json::TRAP, 1);
    let opening = |options| {
        let course = json::course(&grid, &query, 1, options);
        format!("{} {}", course["language"], course["count"])
    };
    assert_eq!(opening(Options::default()), r#"null "steps""#);
    let options =
        Options { title: "", language: Some(Language::Korean), count: Count::for_format("BOJ-2178") };
    assert_eq!(opening(options), r#""ko" "cells""#);
}

#[test]
fn what_the_lessons_do_not_cover_is_refused() {
    let query = Query::new(Pos::new(0, 0), Pos::new(1, 1));
    let refusal =
        |rows, cols, query: Query| page(&Grid::new(rows, cols).unwrap(), &query, Options::default()).err();
    assert_eq!(refusal(50, 50, query.clone()), None);
    assert_eq!(refusal(2, 51, query.clone()), Some(Refusal::TooLarge(2, 51)));
    assert_eq!(refusal(2, 2, query.clone().with_moves(Moves::Eight)), Some(Refusal::Diagonals));
    assert_eq!(refusal(2, 2, query.clone().with_break_cost(1.0)), Some(Refusal::Costs));
    assert_eq!(refusal(1, 2, query), Some(Refusal::OffGrid(Pos::new(1, 1))));
}
