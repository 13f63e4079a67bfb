use super::interpret::{Role, Symbol};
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
    /// The grid's corners are blank paper round a drawing of another shape.
    pub has_blank_corners: bool,
    pub objects: Vec<Object>,
    pub warnings: Vec<Diagnostic>,
}

/// A level editor's object, or a picture's blobs of one colour.
#[derive(Debug)]
pub struct Object {
    /// Any of them names it.
    pub names: Vec<Symbol>,
    /// There are none if it is off the grid.
    pub cells: Vec<Pos>,
    pub usual: Option<Role>,
    /// Why it may be no end, whatever its name says.
    pub doubt: Option<String>,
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
            has_blank_corners: false,
            objects: Vec::new(),
            notes: Notes::default(),
            warnings: Vec::new(),
        }
    }
}
