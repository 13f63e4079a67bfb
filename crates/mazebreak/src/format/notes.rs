//! What a file says besides its cells, apart from the grid so that bindings can keep and store it.

use std::path::PathBuf;

use super::diagnostic::Setting::Walls;
use super::{Diagnostic, DiagnosticKind, Frame, ReadError, phrase};
use crate::model::{Agent, Cell, Error, Grid, Pos};

/// The default is for a grid that came from no file.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    /// The starts, and the goals, that the file marks.
    pub marked: [Vec<Pos>; 2],
    /// Those, or else the ones that its border implies. There may be none.
    pub implied: [Vec<Pos>; 2],
    /// What to say of the starts, and of the goals, to a caller who gives none.
    pub doubts: [Option<Diagnostic>; 2],
    /// The cells were 0 and 1, and 1 was taken for a wall with no setting to say so.
    pub assumes_one_is_wall: bool,
    /// Where a ROS map lies in the world.
    pub frame: Option<Frame>,
    /// The second file that a ROS map or an LDtk level was read from.
    pub second_file: Option<PathBuf>,
    /// The cells of a MovingAI map that are water, unless a setting has named them.
    pub water: Vec<Pos>,
}

impl Notes {
    /// The starts and the goals of a search: those `given`, else the file's, else the corners.
    pub fn ends(&self, grid: &Grid, given: [Option<Vec<Pos>>; 2]) -> Result<[Vec<Pos>; 2], ReadError> {
        let ([starts, goals], corners) = (given, corners(grid));
        let implied = |end: usize| match &self.implied[end][..] {
            [] => vec![corners[end]],
            ends => ends.to_vec(),
        };
        let ends = [starts.unwrap_or_else(|| implied(0)), goals.unwrap_or_else(|| implied(1))];
        self.check_not_inverted(grid, ends.iter().flatten().copied())?;
        Ok(ends)
    }

    /// [`Grid::for_agent`], with a radius in metres if there is a frame, and default ends that the agent fits.
    pub fn for_agent(&self, grid: &Grid, agent: Agent) -> Result<(Grid, Notes), ReadError> {
        let in_cells = match (agent, self.frame) {
            (Agent::Radius(metres), Some(frame)) => Agent::Radius(metres / frame.resolution()),
            _ => agent,
        };
        let [rows, cols] = in_cells.positions(grid).map_err(|error| self.in_metres(error, agent, grid))?;
        let inward = [Pos::new(rows.start, cols.start), Pos::new(rows.end - 1, cols.end - 1)];
        // An end that only the agent's size puts on a wall is no sign that the grid is inverted.
        let mut notes = Notes { assumes_one_is_wall: false, water: Vec::new(), ..self.clone() };
        for (end, corner) in corners(grid).into_iter().enumerate() {
            if self.marked[end].is_empty() && self.implied[end].iter().all(|&implied| implied == corner) {
                notes.implied[end] = vec![inward[end]];
                notes.doubts[end].take_if(|doubt| doubt.kind() == DiagnosticKind::BlockedEnd);
            }
        }
        Ok((grid.for_agent(in_cells)?, notes))
    }

    fn in_metres(&self, error: Error, agent: Agent, grid: &Grid) -> ReadError {
        let (Agent::Radius(radius), Some(frame)) = (agent, self.frame) else {
            return ReadError::from(error).of_kind(DiagnosticKind::BadSetting);
        };
        let most = grid.rows().min(grid.cols()).div_ceil(2) as f64 * frame.resolution();
        let cause = format!("an agent with a radius of {radius:?} metres does not fit the map");
        ReadError::bad_setting(cause, format!("use a radius from 0 to under {most:.3} metres"))
    }

    /// Refuses ends that all lie on 1, if 1 was only assumed to be a wall.
    pub fn check_not_inverted(&self, grid: &Grid, ends: impl Iterator<Item = Pos>) -> Result<(), ReadError> {
        let mut ends = ends.peekable();
        if self.assumes_one_is_wall
            && ends.peek().is_some()
            && ends.all(|end| grid.get(end) == Some(Cell::Wall))
        {
            let remedy =
                phrase!("add {} if 1 is open, or {} if it is a wall", Walls.set_to("0"), Walls.set_to("1"));
            let cause = "every end lies on a 1, so 1 may mean open here, not wall";
            return Err(ReadError::new(cause, remedy).of_kind(DiagnosticKind::Inverted));
        }
        Ok(())
    }
}

/// Top left, and bottom right.
pub(super) fn corners(grid: &Grid) -> [Pos; 2] {
    [Pos::new(0, 0), Pos::new(grid.rows() - 1, grid.cols() - 1)]
}
