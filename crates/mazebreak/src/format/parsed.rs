use super::{Diagnostic, Notes};
use crate::model::{Grid, Pos, Query};

/// What a format's reader finds in a file. The rules that all formats share then make a `Map` of it.
#[derive(Debug)]
pub struct Parsed {
    pub grid: Grid,
    /// For the summary: "CSV table", "boj-2206".
    pub format: String,
    /// For the summary, what a wall looks like: "'#'", "dark pixels".
    pub walls: String,
    /// Without their implied ends.
    pub notes: Notes,
    /// The file states its size, so gaps in its border are not its ends.
    pub has_size_header: bool,
    /// The budget, movement and objective that the file or its format states. Its ends are ignored.
    pub rules: Query,
    /// The top-left and bottom-right cells of the maze, if a margin surrounds it.
    pub bounds: Option<(Pos, Pos)>,
    pub warnings: Vec<Diagnostic>,
}

impl Parsed {
    pub fn new(grid: Grid, format: impl Into<String>, walls: impl Into<String>) -> Self {
        Parsed {
            grid,
            format: format.into(),
            walls: walls.into(),
            has_size_header: false,
            rules: Query::between([], []),
            bounds: None,
            notes: Notes::default(),
            warnings: Vec::new(),
        }
    }
}
