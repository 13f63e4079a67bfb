use std::path::PathBuf;

use super::{Diagnostic, Frame};
use crate::model::{Grid, Pos, Query};

/// What a format's reader finds in a file. The rules that all formats share then make a `Map` of it.
#[derive(Debug)]
pub struct Parsed {
    pub grid: Grid,
    /// For the summary: "CSV table", "boj-2206".
    pub format: String,
    /// For the summary, what a wall looks like: "'#'", "dark pixels".
    pub walls: String,
    /// The ends that the file marks or states.
    pub starts: Vec<Pos>,
    pub goals: Vec<Pos>,
    /// The file states its size, so gaps in its border are not its ends.
    pub has_size_header: bool,
    /// The cells were 0 and 1, and 1 was taken for a wall with no option or named format to say so.
    pub assumes_one_is_wall: bool,
    /// The budget, movement and objective that the file or its format states. Its ends are ignored.
    pub rules: Query,
    /// The top-left and bottom-right cells of the maze, if a margin surrounds it.
    pub bounds: Option<(Pos, Pos)>,
    pub frame: Option<Frame>,
    /// The picture that a ROS map names.
    pub image: Option<PathBuf>,
    pub warnings: Vec<Diagnostic>,
}

impl Parsed {
    pub fn new(grid: Grid, format: impl Into<String>, walls: impl Into<String>) -> Self {
        Parsed {
            grid,
            format: format.into(),
            walls: walls.into(),
            starts: Vec::new(),
            goals: Vec::new(),
            has_size_header: false,
            assumes_one_is_wall: false,
            rules: Query::between([], []),
            bounds: None,
            frame: None,
            image: None,
            warnings: Vec::new(),
        }
    }
}
