//! The CSV files of the Python package pyamaze: a line for each room, with a 1 for each side that is a way through.
//!
//! Each post, wall and room is one cell, as in any maze with thin walls.

use crate::format::interpret::{CellSink, CellSyntax, Place, Symbol, SymbolGrid};
use crate::format::syntax::Format;
use crate::format::syntax::lines::{Line, Text};
use crate::format::{Input, Parsed, ReadError, Setting, Settings};
use crate::model::{Pos, memory};

pub const FORMAT: Format = Format { names: &["pyamaze"], takes: &[Setting::Lines], detect, read };

const LAYOUT: &str = "write a line such as \"(1, 2)\",1,0,0,1 for each room, under the header cell,E,W,N,S";
const SIDES: [(&str, (isize, isize)); 4] = [("E", (0, 1)), ("W", (0, -1)), ("N", (-1, 0)), ("S", (1, 0))];

fn detect(input: &Input<'_>, _: &Settings) -> bool {
    Text::preview(input)
        .is_some_and(|file| file.each_line().find(|line| !line.is_blank()).is_some_and(is_header))
}

fn is_header(line: Line<'_>) -> bool {
    values(line).map(str::to_ascii_uppercase).eq(["CELL"].into_iter().chain(SIDES.map(|(name, _)| name)))
}

fn values(line: Line<'_>) -> impl Iterator<Item = &str> {
    line.text.split([',', ';', '\t', ' ', '"', '(', ')']).filter(|value| !value.is_empty())
}

fn read(input: &mut Input<'_>, settings: &Settings) -> Result<Parsed, ReadError> {
    let file = Text::read(input)?;
    let lines = || file.each_line().filter(|&line| values(line).next().is_some() && !is_header(line));
    let (mut rooms, count) = (Vec::new(), lines().count());
    for line in lines() {
        let numbers: Option<Vec<usize>> =
            values(line).take(7).map(|value| value.trim_end_matches(".0").parse().ok()).collect();
        let Some(
            &[row @ 1..=usize::MAX, col @ 1..=usize::MAX, east @ ..2, west @ ..2, north @ ..2, south @ ..2],
        ) = numbers.as_deref()
        else {
            return Err(ReadError::new("this is not a room and its four sides", LAYOUT).on_line(line.number));
        };
        memory::push(&mut rooms, (Pos::new(row, col), [east, west, north, south], line.number))?;
    }
    let (rows, cols) =
        rooms.iter().fold((0, 0), |(rows, cols), (at, ..)| (at.row.max(rows), at.col.max(cols)));
    if count == 0 || rows.checked_mul(cols) != Some(count) {
        return Err(ReadError::new(
            format!("there are {count} rooms for {rows} rows and {cols} columns"),
            LAYOUT,
        ));
    }

    let width = 2 * cols + 1;
    let mut cells = memory::filled((2 * rows + 1) * width, '+')?;
    for (at, sides, line) in rooms {
        let room = (2 * at.row - 1) * width + 2 * at.col - 1;
        if std::mem::replace(&mut cells[room], ' ') == ' ' {
            return Err(ReadError::new("this room is listed twice", LAYOUT).on_line(line));
        }
        for (is_open, (name, (down, right))) in sides.into_iter().zip(SIDES) {
            let symbol = if is_open == 1 {
                ' '
            } else if down == 0 {
                '|'
            } else {
                '-'
            };
            let side = &mut cells[room.wrapping_add_signed(down * width as isize + right)];
            if ![symbol, '+'].contains(&std::mem::replace(side, symbol)) {
                let cause = format!("the room beyond side {name} says otherwise of the wall between them");
                return Err(ReadError::new(cause, "make the two agree").on_line(line));
            }
        }
    }
    let mut symbols = SymbolGrid::new(CellSyntax::Strings);
    for (row, cells) in cells.chunks(width).enumerate() {
        for (col, &symbol) in cells.iter().enumerate() {
            symbols.push(Symbol::from_char(symbol), Place::Array(Pos::new(row, col)))?;
        }
        symbols.end_row(0)?;
    }
    let parsed = symbols.with_walls("+-|").interpret("pyamaze maze", settings)?;
    Ok(Parsed { bounds: Some((Pos::new(1, 1), Pos::new(2 * rows - 1, 2 * cols - 1))), ..parsed })
}
