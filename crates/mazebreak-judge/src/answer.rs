//! The answer for one board, and how a problem prints it.

use std::io::{self, Write};
use std::mem;

use crate::board::{Board, Spot};
use crate::layout::Layout;
use crate::search::moves::{LETTERS, STRAIGHT};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Number(usize),
    NoRoute,
    /// Moves in `LRUD`.
    Route(String),
    /// A number for each cell.
    Table(Vec<i32>),
}

impl From<Option<usize>> for Answer {
    fn from(cost: Option<usize>) -> Answer {
        cost.map_or(Answer::NoRoute, Answer::Number)
    }
}

impl Answer {
    /// The moves between these cells, each of which is beside the one before.
    pub fn route(mut spots: impl Iterator<Item = Spot>) -> Answer {
        let mut here = spots.next().unwrap_or_default();
        let letter = |next: Spot| match mem::replace(&mut here, next) {
            [_, row, _] if next[1] < row => 'U',
            [_, row, _] if next[1] > row => 'D',
            [_, _, col] if next[2] < col => 'L',
            _ => 'R',
        };
        Answer::Route(spots.map(letter).collect())
    }
}

/// Says what is wrong with a printed route, as an id in the catalogue. The number is the right route's length.
pub type RouteChecker = fn(&Board, &str, usize) -> Result<(), &'static str>;

pub struct Output {
    /// The text of an answer, with `{}` for a number and `{test}` for the board's number.
    pub number: &'static str,
    pub no_route: &'static str,
    /// Present if a route is printed, after `YES` and its length. Many routes are then right.
    pub route_checker: Option<RouteChecker>,
}

impl Output {
    pub const NUMBER: Output = Output { number: "{}", no_route: "-1", route_checker: None };
    /// Written as the input's rows are.
    pub const TABLE: Output = Output { number: "", ..Output::NUMBER };

    pub fn shows_number(&self) -> bool {
        self.number.contains("{}")
    }

    /// Writes any answer but a table, without a line end. `index` counts the boards before this one.
    pub fn text(&self, answer: &Answer, index: usize) -> String {
        match answer {
            Answer::Number(number) => self.number_text(*number as isize, index),
            Answer::Route(moves) => format!("YES\n{}\n{moves}", moves.len()),
            Answer::NoRoute | Answer::Table(_) => self.no_route.to_owned(),
        }
    }

    pub fn number_text(&self, number: isize, index: usize) -> String {
        self.number.replace("{}", &number.to_string()).replace("{test}", &(index + 1).to_string())
    }

    pub fn write(
        &self,
        layout: &Layout,
        board: &Board,
        answer: &Answer,
        index: usize,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match answer {
            Answer::Table(table) => layout.write_rows(board, out, |cell, line| match table[cell] {
                digit @ 0..=9 => line.push(b'0' + digit as u8),
                number => line.extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
            }),
            _ => writeln!(out, "{}", self.text(answer, index)),
        }
    }
}

/// The cells that moves in `LRUD` enter from the start.
pub fn walk(board: &Board, moves: &str) -> Result<Vec<usize>, &'static str> {
    let mut cell = board.start;
    let step = |letter| {
        let direction = LETTERS.iter().position(|&known| known == letter).ok_or("path-bad-letter")?;
        cell = board.step(board.spot(cell), STRAIGHT[direction]).ok_or("path-off-grid")?;
        if board.is_wall(cell) { Err("path-into-wall") } else { Ok(cell) }
    };
    moves.chars().map(step).collect()
}
