//! Which of a file's lists is the grid, and what its other names say.

use crate::format::ReadError;
use crate::format::interpret::{CellSink, Place, Symbol};

/// Where several lists could be the grid, the one with such a name is.
const GRID_NAMES: [&str; 9] = ["grid", "maze", "map", "board", "cells", "tiles", "matrix", "level", "data"];
const END_NAMES: [&[&str]; 2] = [
    &["start", "starts", "source", "entrance", "from"],
    &["goal", "goals", "end", "exit", "target", "finish", "destination", "to"],
];

pub const MAX_DEPTH: usize = 64;
pub const SHAPE: &str = "give a list of rows, such as [[0, 1], [0, 0]]";

/// How a list holds its rows.
#[derive(Clone, Copy, PartialEq)]
pub enum Nesting {
    /// `[[0, 1], [1, 0]]`
    Lists,
    /// `["#.", ".#"]`
    Strings,
}

/// What the names beside a grid say.
#[derive(Default)]
pub struct Keys {
    /// The names of the file's own start and goal.
    pub ends: [Option<String>; 2],
    /// From `k = 1`, as LeetCode's examples give it.
    pub breaks: Option<usize>,
}

/// `L` is where a list of rows begins.
pub struct Contents<L> {
    pub keys: Keys,
    /// The last name that was met.
    name: String,
    grid: Option<(L, Nesting)>,
    is_named_as_grid: bool,
    rival: Option<Place>,
}

impl<L> Contents<L> {
    pub fn new() -> Self {
        Contents {
            keys: Keys::default(),
            name: String::new(),
            grid: None,
            is_named_as_grid: false,
            rival: None,
        }
    }

    pub fn note_name(&mut self, name: &str) {
        name.clone_into(&mut self.name);
        if let Some(end) = END_NAMES.iter().position(|names| self.is_named(names)) {
            self.keys.ends[end] = Some(name.to_owned());
        }
    }

    /// The value that the last name is bound to.
    pub fn note_value(&mut self, value: &str) {
        if self.is_named(&["k", "breaks"]) {
            self.keys.breaks = value.parse().ok();
        }
    }

    pub fn note_rows(&mut self, list: L, nesting: Nesting, place: Place) {
        let is_named_as_grid = self.is_named(&GRID_NAMES);
        if self.grid.is_none() || is_named_as_grid && !self.is_named_as_grid {
            (self.grid, self.is_named_as_grid, self.rival) = (Some((list, nesting)), is_named_as_grid, None);
        } else if is_named_as_grid == self.is_named_as_grid {
            self.rival = Some(place);
        }
    }

    /// The grid, which is `fallback` if no list of rows was noted.
    pub fn finish(self, fallback: Option<L>) -> Result<(L, Nesting, Keys), ReadError> {
        if let Some(place) = self.rival {
            return Err(
                place.error("this is a second list of rows", "keep only the grid, or name it \"grid\"")
            );
        }
        let missing =
            || ReadError::new("there is no list of rows here", format!("{SHAPE}; from Tiled, export CSV"));
        let (list, nesting) =
            self.grid.or(fallback.map(|list| (list, Nesting::Lists))).ok_or_else(missing)?;
        Ok((list, nesting, self.keys))
    }

    fn is_named(&self, names: &[&str]) -> bool {
        names.iter().any(|known| self.name.eq_ignore_ascii_case(known))
    }
}

/// A row that is one string, whose opening quote is at `place`.
pub fn push_string(
    row: impl Iterator<Item = char>,
    place: Place,
    sink: &mut impl CellSink,
) -> Result<(), ReadError> {
    let Place::Text { line, column } = place else { unreachable!("a list is text") };
    row.zip(column + 1..)
        .try_for_each(|(symbol, column)| sink.push(Symbol::from_char(symbol), Place::Text { line, column }))
}

pub fn too_deep(place: Place) -> ReadError {
    place.error(format!("brackets are nested more than {MAX_DEPTH} deep"), SHAPE)
}

pub fn too_many_dimensions(place: Place) -> ReadError {
    place.error("the list has more than two dimensions", "give one grid, as a list of rows of single values")
}

pub fn misplaced(wanted: &str, place: Place) -> ReadError {
    place.error(format!("{wanted} should stand here"), SHAPE)
}
