//! The lessons as the JSON that `page/types.d.ts` describes. A cell is `row * cols + col`.

use mazebreak::{Grid, Pos, Query};
use serde_json::{Value, json};

use crate::lesson::{self, Lesson};
use crate::maze::Maze;
use crate::options::{Count, Language, Options};
use crate::trace::{Trace, TraceStep};

/// A maze on which depth-first search finds a longer route than the best.
pub(crate) const WANDERING: &str = "00000 01010 00000 01100";
/// A maze on which, with one break, a search with one visited flag per cell finds no route.
pub(crate) const TRAP: &str = "00 10 11 00";

pub(crate) fn course(grid: &Grid, query: &Query, breaks: usize, options: Options<'_>) -> Value {
    let (plain, breaking) = (Maze::new(grid, query, 0), Maze::new(grid, query, breaks));
    // A built-in maze is offered only when the user's own shows no mistake.
    let with_spare = |teach: fn(&Maze) -> Lesson, own: &Maze, spare: Maze| {
        let own = teach(own);
        json!({ "own": lesson(&own), "spare": own.mistake.is_none().then(|| lesson(&teach(&spare))) })
    };
    json!({
        "title": options.title,
        "language": options.language.map(|language| match language {
            Language::English => "en",
            Language::Korean => "ko",
        }),
        "count": match options.count {
            Count::Steps => "steps",
            Count::Cells => "cells",
        },
        "askedBreaks": (query.breaks() != Query::UNLIMITED).then_some(query.breaks()),
        "lessons": [
            { "own": lesson(&lesson::distances(&plain)), "spare": null },
            with_spare(lesson::queue_and_stack, &plain, Maze::built_in(WANDERING, 0)),
            with_spare(lesson::layers, &breaking, Maze::built_in(TRAP, 1)),
        ],
    })
}

fn lesson(lesson: &Lesson) -> Value {
    let Maze { grid, query, order } = &lesson.maze;
    let cols = grid.cols();
    let mistake = lesson.mistake.as_ref();
    json!({
        "maze": {
            "rows": grid.rows(),
            "cols": cols,
            "cells": grid.to_string().replace('\n', ""),
            "starts": cells(query.starts(), cols),
            "goals": cells(query.goals(), cols),
            "budget": query.breaks(),
            "order": order.map(|(name, ..)| name),
        },
        "traces": lesson.traces.iter().map(|recorded| trace(recorded, cols)).collect::<Value>(),
        "frames": lesson.frames,
        "mistake": mistake.map(|mistake| json!({ "frame": mistake.frame, "lost": cells(&mistake.lost, cols) })),
    })
}

fn cell(at: Pos, cols: usize) -> usize {
    at.row * cols + at.col
}

fn cells(places: &[Pos], cols: usize) -> Value {
    places.iter().map(|&at| cell(at, cols)).collect()
}

fn trace(trace: &Trace, cols: usize) -> Value {
    let nodes = trace.nodes.iter().map(|node| {
        let (cell, breaks) = (cell(node.state.at, cols), node.state.breaks);
        json!({ "cell": cell, "breaks": breaks, "distance": node.distance, "parent": node.parent })
    });
    let steps = trace.steps.iter().map(|step| match step {
        TraceStep::Begin { added } => json!({ "kind": "begin", "added": added }),
        TraceStep::Expand { node, added, blocked, refused } => {
            let (blocked, refused) = (cells(blocked, cols), cells(refused, cols));
            json!({ "kind": "expand", "node": node, "added": added, "blocked": blocked, "refused": refused })
        }
        TraceStep::Descend { node, next } => json!({ "kind": "descend", "node": node, "added": [next] }),
        TraceStep::Backtrack { node } => json!({ "kind": "backtrack", "node": node }),
        TraceStep::Arrive { node } => json!({ "kind": "arrive", "node": node }),
        TraceStep::Exhaust => json!({ "kind": "exhaust" }),
    });
    let (nodes, steps): (Value, Value) = (nodes.collect(), steps.collect());
    json!({ "method": trace.method, "nodes": nodes, "steps": steps, "answer": trace.answer })
}
