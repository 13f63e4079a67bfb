//! The ends of a route that the caller gives.

use super::Setting::{Goals, Starts};
use super::{Frame, Phrase, Point, ReadError, phrase};
use crate::model::{Grid, Pos};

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
        Err(ReadError::bad_setting(cause, remedy))
    }
}
