//! Which of a file's lists is the grid, and what its other names say.

use crate::format::interpret::{CellSink, Place, Symbol};
use crate::format::{ReadError, Setting, phrase};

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

/// What the names of the objects that hold a grid say.
#[derive(Default)]
pub struct Keys {
    /// The names of the file's own start and goal.
    pub ends: [Option<String>; 2],
    /// From `k = 1`, as LeetCode's examples give it.
    pub breaks: Option<usize>,
}

/// `L` is where a list of rows begins.
pub struct Contents<L> {
    /// The last name that was met.
    name: String,
    /// The keys of each open bracket, and of the text outside them all.
    scopes: Vec<Keys>,
    grid: Option<(L, Nesting)>,
    /// How many of the open scopes hold the grid, and the keys of those that did and have closed.
    around_grid: (usize, Keys),
    is_named_as_grid: bool,
    rival: Option<Place>,
}

impl<L> Contents<L> {
    pub fn new() -> Self {
        let (scopes, around_grid) = (vec![Keys::default()], (1, Keys::default()));
        Contents {
            name: String::new(),
            scopes,
            grid: None,
            around_grid,
            is_named_as_grid: false,
            rival: None,
        }
    }

    pub fn open(&mut self) {
        self.scopes.push(Keys::default());
    }

    /// What an object says counts only if the grid is in it. An outer one has the last word.
    pub fn close(&mut self) {
        let (keys, (depth, kept)) = (self.scopes.pop().unwrap_or_default(), &mut self.around_grid);
        if self.scopes.len() < *depth {
            let [start, goal] = keys.ends;
            let ends = [start.or(kept.ends[0].take()), goal.or(kept.ends[1].take())];
            (*depth, *kept) = (self.scopes.len(), Keys { ends, breaks: keys.breaks.or(kept.breaks) });
        }
    }

    pub fn note_name(&mut self, name: &str) {
        name.clone_into(&mut self.name);
    }

    /// The value that the last name is bound to, or its opening bracket.
    pub fn note_value(&mut self, value: &str) {
        let is_place =
            value.starts_with(['[', '{']) || value.contains(|symbol: char| symbol.is_ascii_digit());
        let end = END_NAMES.iter().position(|names| is_place && self.is_named(names));
        if let Some((end, keys)) = end.zip(self.scopes.last_mut()) {
            keys.ends[end] = Some(self.name.clone());
        } else if self.is_named(&["k", "breaks"]) {
            self.note_budget(value);
        }
    }

    pub fn note_budget(&mut self, value: &str) {
        if let Some(keys) = self.scopes.last_mut() {
            keys.breaks = value.parse().ok().or(keys.breaks);
        }
    }

    pub fn note_rows(&mut self, list: L, nesting: Nesting, place: Place) {
        let is_named_as_grid = self.is_named(&GRID_NAMES);
        if self.grid.is_none() || is_named_as_grid && !self.is_named_as_grid {
            (self.grid, self.is_named_as_grid, self.rival) = (Some((list, nesting)), is_named_as_grid, None);
            self.around_grid = (self.scopes.len(), Keys::default());
        } else if is_named_as_grid == self.is_named_as_grid {
            self.rival = Some(place);
        }
    }

    /// The grid, which is `fallback` if no list of rows was noted.
    pub fn finish(mut self, fallback: Option<L>) -> Result<(L, Nesting, Keys), ReadError> {
        if let Some(place) = self.rival {
            return Err(
                place.error("this is a second list of rows", "keep only the grid, or name it \"grid\"")
            );
        }
        self.close();
        let remedy = || phrase!("{}, or add {} for a Tiled map", SHAPE, Setting::Format.set_to("tmj"));
        let missing = || ReadError::new("there is no list of rows here", remedy());
        let (list, nesting) =
            self.grid.or(fallback.map(|list| (list, Nesting::Lists))).ok_or_else(missing)?;
        Ok((list, nesting, self.around_grid.1))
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
