//! One route from a start to a goal, on which some walls may be broken.

use crate::answer::Answer;
use crate::board::{Board, FLOOR, Spot, WALL};
use crate::draft::{Draft, Family, Pattern};
use crate::mistakes;
use crate::models::Models;
use crate::search::{AtGoal, Choice, Fault, Layers, Marking, Order, Search, State, Visited};

pub fn steps(board: &Board, search: &mut Search<'_>) -> Answer {
    within_budget(board, search, State::at(board.start), |state| state.cell == board.goal).into()
}

pub fn cells(board: &Board, search: &mut Search<'_>) -> Answer {
    within_budget(board, search, State { cost: 1, ..State::at(board.start) }, |state| {
        state.cell == board.goal
    })
    .into()
}

fn within_budget(
    board: &Board,
    search: &mut Search<'_>,
    start: State,
    is_goal: impl FnMut(State) -> bool,
) -> Option<usize> {
    let rule = |here: State, cell, _| {
        let layer = here.layer + usize::from(board.is_wall(cell));
        (layer <= board.budget).then_some(State { layer, ..here.step(cell) })
    };
    search.run(board, Layers::Spent(board.budget + 1), [start], rule, is_goal)
}

pub fn fewest_walls(board: &Board, search: &mut Search<'_>) -> Answer {
    let rule = |here: State, cell, _| {
        Some(State { cell, cost: here.cost + usize::from(board.is_wall(cell)), ..here })
    };
    search.run(board, Layers::ONE, [State::at(board.start)], rule, |state| state.cell == board.goal).into()
}

pub fn random(draft: Draft) -> Draft {
    let mut draft = draft.any_walls().any_ends();
    let [_, rows, cols] = draft.board.shape;
    let ceiling = draft.rng.pick(&[1, 2, 3, rows + cols]);
    let budget = draft.rng.between(0, ceiling);
    draft = draft.budget(budget);
    if draft.rng.chance(0.3) {
        let all_breaks = draft.board.budget.min(rows.max(cols) / 2);
        let thickness = draft.rng.pick(&[1, all_breaks, all_breaks + 1]);
        draft = draft.sealed(thickness);
    } else if draft.budgets.end() > draft.budgets.start() && draft.rng.chance(0.3) {
        draft = nearly_enough(draft);
    }
    let [start, goal] = [0.05, 0.1].map(|chance| if draft.rng.chance(chance) { WALL } else { FLOOR });
    draft.on_start(start).on_goal(goal)
}

pub const FAMILIES: &[Family] = &[
    // The longest route, and the most shortest routes.
    |draft| draft.pattern(Pattern::Snake, 1.0).budget(0),
    |draft| draft,
    // The goal is out of reach, so the whole grid is searched.
    |draft| sealed_past_budget(draft.pattern(Pattern::Random, 0.2).budget(0), 1),
    |draft| sealed_past_budget(ample(draft.pattern(Pattern::Random, 0.1)), 1),
    // Every break must be saved for the end.
    |draft| sealed_past_budget(ample(draft.pattern(Pattern::Snake, 1.0)), 0),
    |draft| ample(draft.pattern(Pattern::Maze, 1.0)).sealed(1),
    |draft| ample(draft.pattern(Pattern::Rooms, 1.0)),
    |draft| draft.pattern(Pattern::Random, 1.0),
    nearly_enough,
    tempting_corridors,
    thick_stripes,
    slanting_stripes,
];

/// As many breaks as could be of use.
fn ample(draft: Draft) -> Draft {
    let [_, rows, cols] = draft.board.shape;
    draft.budget((rows + cols) / 2 - 1)
}

fn sealed_past_budget(draft: Draft, extra: usize) -> Draft {
    let thickness = draft.board.budget + extra;
    draft.sealed(thickness)
}

/// Dense walls, and a budget a little short of the way.
fn nearly_enough(mut draft: Draft) -> Draft {
    let (way, short) = (draft.board.distance(draft.board.start, draft.board.goal), draft.rng.between(2, 6));
    let density = draft.rng.pick(&[0.4, 0.55, 0.7]);
    draft.pattern(Pattern::Random, density).budget(way.saturating_sub(short))
}

/// Solid rock, but for a corridor at each end whose bend costs two steps. The corridor is the first way to a cell
/// from which the budget covers the rest, yet the straight way is shorter.
fn tempting_corridors(draft: Draft) -> Draft {
    let ([_, rows, cols], way) =
        (draft.board.shape, draft.board.distance(draft.board.start, draft.board.goal));
    let is_corridor = |row, col| matches!((row, col), (1, 0..=4) | (0, 4..=7));
    let is_rock =
        |[_, row, col]: Spot| !is_corridor(row, col) && !is_corridor(rows - 1 - row, cols - 1 - col);
    draft.paint(WALL, is_rock).budget(way.saturating_sub(7))
}

/// Routes meet inside a thick wall, where a search that marks walls wrongly queues them again and again. An open
/// first column brings every stripe the whole budget.
fn thick_stripes(draft: Draft) -> Draft {
    sealed_past_budget(ample(draft).paint(WALL, |[_, row, col]| row % 8 > 0 && col > 0), 1)
}

/// The same across the diagonal, where routes meet in a wall from two directions at every step.
fn slanting_stripes(draft: Draft) -> Draft {
    let draft = ample(draft);
    let (period, last_col) = (2 * draft.board.budget + 1, draft.board.shape[2] - 1);
    let is_wall = |[_, row, col]: Spot| (row + col + 1) % period > 1 && row > 0 && col < last_col;
    sealed_past_budget(draft.paint(WALL, is_wall), 1)
}

pub fn open_goal(board: Board) -> Board {
    let goal = board.goal;
    board.with_tile(goal, FLOOR)
}

pub fn no_break_mistakes(models: &mut Models) {
    models.misread(mistakes::WALLS_IGNORED, |board| board.replacing(WALL, FLOOR));
    for less in 0..3 {
        let counting = Fault { choice: Choice::Visits(less), ..Fault::NONE };
        models.in_any_order(mistakes::COUNTS_VISITS, counting);
        models.choosing(mistakes::COUNTS_VISITS, counting.choice);
    }
}

/// The mistakes that any problem with a budget of breaks invites.
pub fn budget_mistakes(models: &mut Models) {
    models.misread_budget(mistakes::NEVER_BREAKS, |_| 0);
    models.misread(mistakes::BUDGET_IGNORED, |board| Board { budget: board.shape.iter().sum(), ..board });
    models.misread_budget(mistakes::ONE_BREAK_MORE, |budget| budget + 1);
    models.misread_budget(mistakes::ONE_BREAK_FEWER, |budget| budget - 1);
    models.misread_budget(mistakes::ONE_BREAK_ONLY, |_| 1);
}

pub fn break_mistakes(models: &mut Models) {
    layer_mistakes(models);
    let endings = [AtGoal::Stop, AtGoal::Expand, AtGoal::Skip, AtGoal::SkipUnmarked];
    models.depth_first(mistakes::DEPTH_FIRST, Visited::State, &endings);
}

/// Mistakes in keeping count of the breaks.
pub fn layer_mistakes(models: &mut Models) {
    budget_mistakes(models);
    models.choosing(mistakes::MUST_BREAK, Choice::LastLayer);
    models.choosing(mistakes::AVOIDS_BREAKS, Choice::LowestLayer);
    models.choosing(mistakes::UNREACHED_LAYER, Choice::BestOfAllLayers);
    models.choosing(mistakes::UNREACHED_LAYER, Choice::BestOrZero);
    models.choosing(mistakes::LONGEST_LAYER, Choice::Worst);
    let per_cell = Fault { visited: Visited::Cell, ..Fault::NONE };
    models.in_any_order(mistakes::VISITED_PER_CELL, per_cell);
    models.in_any_order(mistakes::VISITED_PER_CELL, Fault { visited: Visited::OpenCell, ..per_cell });
    models.searching(mistakes::VISITED_PER_CELL, Fault { marking: Marking::Late, ..per_cell });
    let heap_keys: [fn(State) -> [usize; 3]; 4] = [
        |state| [state.cost, state.layer, state.cell],
        |state| [state.cost, !state.layer, state.cell],
        |state| [state.cost, state.cell, state.layer],
        |state| [state.cost, state.cell, !state.layer],
    ];
    for order in heap_keys.map(Order::Least) {
        for marking in [Marking::OnPush, Marking::OnPop] {
            models.searching(mistakes::VISITED_PER_CELL, Fault { order, marking, ..per_cell });
        }
    }
    models.misplaced_layer(mistakes::SHARED_COUNTER, mistakes::LEAKING_COUNTER);
}

/// Stops at the first state whose breaks left would cover the rest of the way, in a search from either end.
pub fn early_stops(models: &mut Models) {
    // The answer on one cell shows whether the problem counts cells or steps.
    let first =
        usize::from((models.solve)(&Board::open([1; 3]), &mut Search::right(&[])) == Answer::Number(1));
    for (slack, is_backward) in [(0, false), (1, false), (0, true), (1, true)] {
        models.solving_in_any_order(
            mistakes::STOPS_EARLY,
            Fault::NONE,
            move |board: &Board, search: &mut Search<'_>| {
                let (start, goal) =
                    if is_backward { (board.goal, board.start) } else { (board.start, board.goal) };
                let mut rest = 0;
                let steps = within_budget(board, search, State::at(start), |state| {
                    rest = board.distance(state.cell, goal);
                    board.budget - state.layer + slack >= rest
                });
                steps.map(|steps| first + steps + rest).into()
            },
        );
    }
}

pub fn fewest_walls_mistakes(models: &mut Models) {
    models.keeping_moves(mistakes::MISSES_DETOURS, |delta| delta.iter().all(|&step| step >= 0));
    for order in [Order::Queue, Order::OneZero] {
        models.in_any_order(mistakes::FIRST_ARRIVAL, Fault { order, ..Fault::NONE });
    }
}
