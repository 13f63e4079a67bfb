//! How a problem writes its boards, from which both its reader and its writer follow.

mod read;
mod rows;
mod write;

pub use read::Reader;

use crate::board::{FLOOR, SPECIAL, Tile, WALL};

/// Stands for the symbol `-1`, the only one of two characters.
pub const MINUS_ONE: u8 = b'-';

#[derive(Clone, Copy)]
pub struct Layout {
    pub tests: Tests,
    /// The lines above the rows.
    pub header: &'static [&'static [Field]],
    pub rows: Rows,
    /// Whether a blank line follows each floor.
    pub has_floor_gaps: bool,
    /// The lines below the rows.
    pub footer: &'static [&'static [Field]],
    /// The start and the goal.
    pub ends: [End; 2],
    pub floor: u8,
    pub wall: Option<u8>,
    /// Its symbol, and its name in the catalogue.
    pub special: Option<(u8, &'static str)>,
    /// The tiles that are written as themselves.
    pub letters: &'static [u8],
}

/// How many boards an input has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tests {
    One,
    /// The first line says, and it is at most this.
    Counted(usize),
    /// A header of zeros follows the last.
    UntilZeros,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Floors,
    Rows,
    Cols,
    /// Of a square.
    Side,
    Budget,
    /// A row and a column.
    Start,
    Goal,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rows {
    Packed,
    Spaced,
    /// An array of arrays, the argument of a function.
    JsonArrays,
    JsonStrings,
    /// Every cell is floor.
    Absent,
}

/// How an input says where an end is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Absent,
    /// The top left for the start, and the bottom right for the goal.
    Corner,
    /// In the header, counted from this number.
    Stated(usize),
    Marked(u8),
}

impl End {
    pub fn is_free(self) -> bool {
        matches!(self, End::Stated(_) | End::Marked(_))
    }
}

impl Layout {
    /// `ROWS COLS`, then rows of `0` for floor and `1` for a wall. The ends are the corners.
    pub const DIGITS: Layout = Layout {
        tests: Tests::One,
        header: &[&[Field::Rows, Field::Cols]],
        rows: Rows::Packed,
        has_floor_gaps: false,
        footer: &[],
        ends: [End::Corner; 2],
        floor: b'0',
        wall: Some(b'1'),
        special: None,
        letters: b"",
    };
    /// The same with `.` and `#`.
    pub const PICTURE: Layout = Layout { floor: b'.', wall: Some(b'#'), ..Layout::DIGITS };
    /// The argument of a function.
    pub const ARRAYS: Layout = Layout { header: &[], rows: Rows::JsonArrays, ..Layout::DIGITS };

    /// Each tile with its symbol.
    pub fn symbols(&self) -> impl Iterator<Item = (Tile, u8)> + use<> {
        let named = [(FLOOR, Some(self.floor)), (WALL, self.wall), (SPECIAL, self.special.map(|it| it.0))];
        let named = named.into_iter().filter_map(|(tile, symbol)| Some((tile, symbol?)));
        named.chain(self.letters.iter().map(|&letter| (letter, letter)))
    }

    pub fn is_json(&self) -> bool {
        matches!(self.rows, Rows::JsonArrays | Rows::JsonStrings)
    }

    pub fn states_budget(&self) -> bool {
        self.header.iter().chain(self.footer).any(|line| line.contains(&Field::Budget))
    }

    /// A few words for each line, with `;` between lines.
    pub fn summary(&self) -> String {
        let name = |field: &Field| match field {
            Field::Floors => "FLOORS",
            Field::Rows => "ROWS",
            Field::Cols => "COLS",
            Field::Side => "SIDE",
            Field::Budget => "K",
            Field::Start => "START",
            Field::Goal => "GOAL",
        };
        let line = |fields: &&[Field]| fields.iter().map(name).collect::<Vec<_>>().join(" ");
        let rows = match self.rows {
            Rows::Packed => Some("rows"),
            Rows::Spaced => Some("spaced rows"),
            Rows::JsonArrays => Some("JSON arrays"),
            Rows::JsonStrings => Some("JSON strings"),
            Rows::Absent => None,
        };
        let lines = self.header.iter().map(line).chain(rows.map(String::from));
        let board = lines.chain(self.footer.iter().map(line)).collect::<Vec<_>>().join("; ");
        match self.tests {
            Tests::One => board,
            Tests::Counted(_) => format!("TESTS; ({board})..."),
            Tests::UntilZeros => format!("({board})...; {}", self.zeros()),
        }
    }

    fn zeros(&self) -> String {
        vec!["0"; self.header[0].len()].join(" ")
    }
}
