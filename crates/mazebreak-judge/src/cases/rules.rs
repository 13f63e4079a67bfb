use mazebreak::{Cell, Error, Grid, Pos, Query, Solver};

use super::case::Case;
use crate::problem::{Ends, Problem};

/// Makes a [`Case`] valid for one problem, and turns it into that problem's input and answer.
#[derive(Clone, Copy, Debug)]
pub struct CaseRules {
    pub problem: &'static Problem,
    /// The thickness of the ring of walls, which a case leaves out.
    ring: usize,
}

impl CaseRules {
    pub fn new(problem: &'static Problem) -> CaseRules {
        CaseRules { problem, ring: usize::from(problem.promises.ringed) }
    }

    pub fn has_free_ends(self) -> bool {
        self.problem.input.ends != Ends::Corners
    }

    pub fn allows_size(self, rows: usize, cols: usize) -> bool {
        rows * cols > usize::from(self.problem.promises.distinct_ends)
            && self.problem.allows_size(rows + 2 * self.ring, cols + 2 * self.ring)
    }

    pub fn longest_side(self) -> usize {
        self.problem.promises.sides.end() - 2 * self.ring
    }

    /// The side of the largest square.
    pub fn largest_square(self) -> usize {
        self.longest_side().min(self.problem.promises.cells.end().isqrt())
    }

    /// Whether a case is near enough to the largest that a right program may need much of its time.
    pub fn is_large(self, case: &Case) -> bool {
        case.cells() * 4 > self.largest_square().pow(2)
    }

    /// The case with its ends and budget brought within the problem's promises, if that makes it valid.
    pub fn admit(self, mut case: Case) -> Option<Case> {
        let promises = &self.problem.promises;
        if !self.has_free_ends() {
            (case.start, case.goal) = (Pos::new(0, 0), Pos::new(case.rows - 1, case.cols - 1));
        }
        // A wall under the start has a defined meaning only where walls are solid.
        if !self.problem.input.solid_walls {
            case.set(case.start, false);
        }
        if promises.open_ends {
            case.set(case.goal, false);
        }
        let budgets = self.problem.budgets(case.rows, case.cols);
        case.budget = case.budget.clamp(*budgets.start(), *budgets.end());
        let valid = self.allows_size(case.rows, case.cols)
            && !(promises.distinct_ends && case.start == case.goal)
            && (!promises.solvable
                || self.answer(&case).is_ok_and(|answer| answer != self.problem.no_route()));
        valid.then_some(case)
    }

    /// As [`CaseRules::admit`], but opens walls if the problem promises a route.
    pub fn mend(self, mut case: Case) -> Option<Case> {
        if self.problem.promises.solvable {
            let mut grid = Grid::from_walls(case.rows, case.cols, &case.walls).ok()?;
            mazebreak_generate::connect(&mut grid, case.start, case.goal).ok()?;
            case = case.filled(|at| grid.get(at) != Some(Cell::Open));
        }
        self.admit(case)
    }

    /// The case as a grid and a query, with the ring of walls added.
    pub fn pose(self, case: &Case) -> Result<(Grid, Query), Error> {
        let ring = self.ring;
        let grid = Grid::from_fn(case.rows + 2 * ring, case.cols + 2 * ring, |at| {
            let inner = Pos::new(at.row.wrapping_sub(ring), at.col.wrapping_sub(ring));
            if case.contains(inner) && !case.is_wall(inner) { Cell::Open } else { Cell::Wall }
        })?;
        let outer = |at: Pos| Pos::new(at.row + ring, at.col + ring);
        Ok((grid, self.problem.input.query(outer(case.start), outer(case.goal), case.budget)))
    }

    pub fn input(self, case: &Case) -> Result<String, Error> {
        let (grid, query) = self.pose(case)?;
        let mut input = Vec::new();
        self.problem.write_input(&grid, &query, &mut input).expect("a judge's largest input fits in memory");
        let input = String::from_utf8(input).expect("inputs are ASCII");
        Ok(if case.is_respaced { respace(&input, grid.rows()) } else { input })
    }

    pub fn answer(self, case: &Case) -> Result<String, Error> {
        let (grid, query) = self.pose(case)?;
        self.problem.answer(&mut Solver::new(), &grid, &query)
    }
}

/// Takes the spaces out of the last `rows` lines, or puts them in where there are none.
fn respace(input: &str, rows: usize) -> String {
    let mut lines: Vec<String> = input.lines().map(String::from).collect();
    for row in lines.iter_mut().rev().take(rows) {
        let between = if row.contains(' ') { "" } else { " " };
        *row = row.matches(|symbol| symbol != ' ').collect::<Vec<_>>().join(between);
    }
    lines.join("\n") + "\n"
}
