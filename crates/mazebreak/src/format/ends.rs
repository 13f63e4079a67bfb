//! The ends of a route: those that the caller gives, and those that a maze implies.

use super::Setting::{Goals, Starts};
use super::{DiagnosticKind, Frame, Phrase, Point, ReadError, phrase};
use crate::model::{Cell, Grid, Pos};

/// A start or goal, given before the size of the grid is known.
///
/// ```
/// use mazebreak::Pos;
/// use mazebreak::format::{End, Reader};
///
/// let reader = Reader::new().with_goals([End::Cell { row: 0, col: -1 }]);
/// assert_eq!(reader.read(".#.\n...\n".as_bytes())?.query().goals(), [Pos::new(0, 2)]);
/// # Ok::<(), mazebreak::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum End {
    /// A cell. A negative number counts from the end, so that -1 is the last.
    Cell {
        /// The row.
        row: i64,
        /// The column.
        col: i64,
    },
    /// A place on a ROS map.
    World(Point),
}

impl From<Pos> for End {
    fn from(at: Pos) -> Self {
        let signed = |index| i64::try_from(index).unwrap_or(i64::MAX);
        End::Cell { row: signed(at.row), col: signed(at.col) }
    }
}

impl End {
    /// `role` is "start" or "goal".
    pub(super) fn resolve(self, role: &str, grid: &Grid, frame: Option<&Frame>) -> Result<Pos, ReadError> {
        let (cause, remedy): (String, Phrase) = match (self, frame) {
            (End::Cell { row, col }, _) => {
                let (rows, cols) = (grid.rows() as i64, grid.cols() as i64);
                if (-rows..rows).contains(&row) && (-cols..cols).contains(&col) {
                    return Ok(Pos::new(row.rem_euclid(rows) as usize, col.rem_euclid(cols) as usize));
                }
                let remedy = format!("use a row from 0 to {} and a column from 0 to {}", rows - 1, cols - 1);
                (format!("the {role} {row},{col} is off the grid"), remedy.into())
            }
            (End::World(point), Some(frame)) => {
                if let Some(cell) = frame.cell_at(point) {
                    return Ok(cell);
                }
                let (Point { x: left, y: bottom }, Point { x: right, y: top }) =
                    (frame.origin(), frame.far_corner());
                let remedy = format!("use x from {left:.3} to {right:.3} and y from {bottom:.3} to {top:.3}");
                (format!("the {role} at {},{} metres is off the map", point.x, point.y), remedy.into())
            }
            (End::World(_), None) => (
                format!("the {role} is in metres, which only a ROS map has"),
                phrase!("give the map's YAML file, or give cells with {} and {}", Starts, Goals),
            ),
        };
        Err(ReadError::new(cause, remedy).of_kind(DiagnosticKind::BadSetting))
    }
}

/// The outermost cells of a rectangle of the grid.
pub(super) struct Border<'a> {
    pub grid: &'a Grid,
    pub first: Pos,
    pub last: Pos,
}

impl Border<'_> {
    /// The middle of each gap, by side: top, left, right, bottom. There are none unless every corner is
    /// blocked.
    pub fn gaps(&self) -> Vec<Pos> {
        let Border { first, last, .. } = *self;
        let corners = [first, Pos::new(first.row, last.col), Pos::new(last.row, first.col), last];
        if corners.iter().any(|&corner| self.is_open(corner)) {
            return Vec::new();
        }
        let mut gaps = Vec::new();
        for side in self.sides() {
            let runs = side.split(|&at| !self.is_open(at));
            gaps.extend(runs.filter(|run| !run.is_empty()).map(|run| run[run.len() / 2]));
        }
        gaps
    }

    pub fn is_all_open(&self) -> bool {
        self.sides().flatten().all(|at| self.is_open(at))
    }

    fn is_open(&self, at: Pos) -> bool {
        self.grid.cell(at) == Cell::Open
    }

    /// A single row or column has one side, not the same one twice.
    fn sides(&self) -> impl Iterator<Item = Vec<Pos>> {
        let Border { first, last, .. } = *self;
        let row = |row| (first.col..=last.col).map(|col| Pos::new(row, col)).collect();
        let col = |col| (first.row..=last.row).map(|row| Pos::new(row, col)).collect();
        let right = (last.col > first.col).then(|| col(last.col));
        let bottom = (last.row > first.row).then(|| row(last.row));
        [Some(row(first.row)), Some(col(first.col)), right, bottom].into_iter().flatten()
    }
}

/// Whether a rectangle is at least 3 by 3, and walls make up half or more of each of its sides.
pub(super) fn is_walled(first: Pos, last: Pos, is_wall: impl Fn(Pos) -> bool) -> bool {
    let (rows, cols) = (first.row..last.row + 1, first.col..last.col + 1);
    let across = |row| cols.clone().filter(|&col| is_wall(Pos::new(row, col))).count() * 2 >= cols.len();
    let down = |col| rows.clone().filter(|&row| is_wall(Pos::new(row, col))).count() * 2 >= rows.len();
    rows.len().min(cols.len()) >= 3
        && across(first.row)
        && across(last.row)
        && down(first.col)
        && down(last.col)
}
