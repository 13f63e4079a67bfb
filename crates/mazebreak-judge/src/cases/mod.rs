//! The inputs that a program is tried on. Every one is valid for its problem.

mod case;
mod rules;

use std::iter;
use std::ops::RangeInclusive;

pub use case::{Case, Delta};
use mazebreak::{Cell, Pos};
use mazebreak_generate::{Family, Recipe, Rng};
pub use rules::CaseRules;

/// Past this there are too many mazes of one shape to list.
const MOST_TINY_CELLS: usize = 25;

/// Every valid pair of rows and columns with this many cells.
pub fn shapes(rules: CaseRules, cells: usize) -> impl Iterator<Item = (usize, usize)> {
    let heights = (1..=cells).filter(move |&rows| cells.is_multiple_of(rows));
    heights.map(move |rows| (rows, cells / rows)).filter(move |&(rows, cols)| rules.allows_size(rows, cols))
}

/// Every case, in order of cells, except those with more breaks than walls.
pub fn tiny(rules: CaseRules) -> impl Iterator<Item = Case> {
    let blanks = (1..=MOST_TINY_CELLS).flat_map(move |cells| shapes(rules, cells));
    let mazes = blanks.flat_map(|(rows, cols)| {
        let walls = move |bits: u32| move |at: Pos| bits >> (at.row * cols + at.col) & 1 == 1;
        (0..1 << (rows * cols)).map(move |bits| Case::open(rows, cols, 0).filled(walls(bits)))
    });
    let with_ends = mazes.flat_map(move |maze| {
        let cells = maze.cells();
        let pairs = if rules.has_free_ends() { 0..cells * cells } else { cells - 1..cells };
        pairs.map(move |pair| Case {
            start: maze.position(pair / cells),
            goal: maze.position(pair % cells),
            ..maze.clone()
        })
    });
    let with_budgets = with_ends.flat_map(move |case| {
        let (least, most) = rules.problem.budgets(case.rows, case.cols).into_inner();
        (least..=case.wall_count().clamp(least, most)).map(move |budget| Case { budget, ..case.clone() })
    });
    with_budgets.filter(move |case| rules.admit(case.clone()).as_ref() == Some(case))
}

fn family(kind: Family, rows: usize, cols: usize, density: f64, rng: &mut Rng) -> Case {
    let recipe = Recipe { kind, rows, cols, seed: rng.bits(), density };
    let grid = recipe.build().expect("a judge's largest maze fits in memory");
    Case::open(rows, cols, 0).filled(|at| grid.get(at) != Some(Cell::Open))
}

/// A case with a random family, ends and budget. `None` if it turns out invalid.
pub fn random_of_shape(rules: CaseRules, rows: usize, cols: usize, rng: &mut Rng) -> Option<Case> {
    let (kind, density) = rng.pick(&[
        (Family::Random, 0.15),
        (Family::Random, 0.3),
        (Family::Random, 0.4),
        (Family::Random, 0.5),
        (Family::Random, 0.7),
        (Family::Maze, 1.0),
        (Family::Maze, 0.85),
        (Family::Snake, 1.0),
        (Family::Snake, 0.85),
        (Family::Rooms, 1.0),
        (Family::Cave, 0.45),
    ]);
    let mut case = match rng.chance(0.5) {
        true => family(kind, rows, cols, density, rng),
        false => family(kind, cols, rows, density, rng).transposed(),
    };
    if rules.has_free_ends() && rng.chance(0.75) {
        (case.start, case.goal) =
            (case.position(rng.below(rows * cols)), case.position(rng.below(rows * cols)));
    }
    let (least, most) = rules.problem.budgets(rows, cols).into_inner();
    let ceiling = rng.pick(&[1, 2, 3, rows + cols]);
    case.budget = rng.between(least, ceiling.clamp(least, most));
    if rng.chance(0.3) {
        let all_breaks = case.budget.min(rows.max(cols) / 2);
        case = case.sealed(rng.pick(&[1, all_breaks, all_breaks + 1]));
    }
    case.set(case.start, rng.chance(0.05));
    case.set(case.goal, rng.chance(0.1));
    rules.mend(case)
}

/// An endless stream of random cases whose sides are in a range.
pub fn random(rules: CaseRules, sides: RangeInclusive<usize>, seed: u64) -> impl Iterator<Item = Case> {
    let mut rng = Rng::new(seed);
    let draw = move || {
        let [rows, cols] = [(); 2].map(|()| rng.between(*sides.start(), *sides.end()));
        random_of_shape(rules, rows, if rules.problem.promises.square { rows } else { cols }, &mut rng)
    };
    iter::repeat_with(draw).flatten()
}

/// Small edge cases: the whole budget, one break too few, one row, one column.
pub fn crafted(rules: CaseRules) -> Vec<Case> {
    let rng = &mut Rng::new(0);
    let thinnest = if rules.allows_size(1, 2) { 1 } else { 2 };
    let (least, most) = rules.problem.budgets(12, 12).into_inner();
    let mut budgets = [1, 2, 3, 12].map(|budget| budget.clamp(least, most)).to_vec();
    budgets.dedup();
    let mut cases = Vec::new();
    for budget in budgets {
        let needed = budget.min(12);
        for thickness in [needed, needed + 1] {
            let side = (thickness + 4) | 1;
            let mazes = [
                Case::open(thinnest, thickness + 2, budget),
                Case::open(thickness + 2, thinnest, budget),
                family(Family::Snake, side.min(13), side.min(13), 1.0, rng),
            ];
            cases.extend(mazes.map(|maze| Case { budget, ..maze.sealed(thickness) }));
        }
    }
    cases.extend([(2, 5), (5, 2), (4, 4)].map(|(rows, cols)| Case::open(rows, cols, most)));
    cases.into_iter().filter_map(|case| rules.mend(case)).collect()
}

/// Squares that stress time, memory and recursion, the most likely to fail first.
pub fn heavy(rules: CaseRules, side: usize, seed: u64) -> impl Iterator<Item = Case> {
    let mut rng = Rng::new(seed);
    let (least, most) = rules.problem.budgets(side, side).into_inner();
    let many = most.min(side / 2).max(least);
    let designs = [
        // The goal is out of reach, so the whole grid is searched.
        (Family::Random, 0.2, least, least.min(side / 4) + 1),
        // The longest route.
        (Family::Snake, 1.0, least, 0),
        // The most shortest routes.
        (Family::Random, 0.0, most, 0),
        (Family::Random, 0.35, many, 0),
        (Family::Maze, 1.0, many, 1),
        (Family::Random, 1.0, most, 0),
        (Family::Rooms, 1.0, many, 0),
        (Family::Cave, 0.45, many, 0),
    ];
    designs.into_iter().filter_map(move |(kind, density, budget, seal)| {
        rules.mend(Case { budget, ..family(kind, side, side, density, &mut rng).sealed(seal) })
    })
}

/// The longest row and the longest column, which cheaply expose arrays that are too short.
pub fn thin(rules: CaseRules, seed: u64) -> impl Iterator<Item = Case> {
    let long = rules.longest_side();
    let narrow = if rules.allows_size(1, long) { 1 } else { 2 };
    let row = family(Family::Random, narrow, long, 1.0 / long as f64, &mut Rng::new(seed));
    [row.transposed(), row].into_iter().filter_map(move |case| rules.mend(case))
}
