//! Mazes in which a line is a row of rooms: `_` is the wall below a room, and `|` the wall beside it.
//!
//! Each post, wall and room is one cell, as in any maze with thin walls.

use crate::format::interpret::{CellSink, CellSyntax, Place, Symbol, SymbolGrid};
use crate::format::syntax::Format;
use crate::format::syntax::lines::{Body, Indent, Text, is_row};
use crate::format::{Input, Parsed, ReadError, Setting, Settings, phrase};

pub const FORMAT: Format = Format { names: &["underscore"], takes: &[Setting::Lines], detect, read };

/// From one post to the next, in characters.
const PITCHES: [usize; 3] = [4, 3, 2];

fn detect(input: &Input<'_>, settings: &Settings) -> bool {
    let Some(file) = Text::preview(input) else { return false };
    let Ok(lines) = file.lines() else { return false };
    let mut rows = Body::of(&lines, settings, is_row).filled().map(|line| line.text);
    rows.next().is_some_and(|top| top.contains('_') && top.trim_matches(['_', ' ', '.']).is_empty())
        && rows.any(|row| row.contains('|') && row.contains('_'))
}

fn read(input: &mut Input<'_>, settings: &Settings) -> Result<Parsed, ReadError> {
    let file = Text::read_rows(input)?;
    let lines = file.lines()?;
    let body = Body::of(&lines, settings, is_row);
    body.refuse_second_title()?;
    let indent = Indent::of(&body);
    let rows = || body.filled().map(|line| (line.number, indent.strip(line).trim_ascii_end()));
    let width = rows().map(|(_, row)| row.chars().count()).max().unwrap_or(0);
    let padded = |row: &str| row.chars().chain(std::iter::repeat(' ')).take(width).collect::<Vec<_>>();
    let place = |line, index| Place::Text { line, column: indent.width + index + 1 };
    let misfit = |pitch| rows().find_map(|(line, row)| Some(place(line, misfit(&padded(row), pitch)?)));
    let is_dense = rows().map(|(_, row)| 16 * row.len()).sum::<usize>() >= rows().count() * width;
    let Some(pitch) = PITCHES.into_iter().find(|&pitch| is_dense && width > pitch && misfit(pitch).is_none())
    else {
        let remedy =
            phrase!("correct it, or add {} to make each character one cell", Setting::Format.set_to("text"));
        let place = misfit(2).filter(|_| is_dense).unwrap_or(place(rows().next().map_or(1, |top| top.0), 0));
        return Err(place.error("this does not fit a maze of evenly spaced `_` and `|`", remedy));
    };

    let (mut symbols, last) = (SymbolGrid::new(CellSyntax::Strings), rows().count() - 1);
    for (index, (line, row)) in rows().enumerate() {
        let row = padded(row);
        // The top line has only walls below it.
        for is_below in [false, true].into_iter().skip(usize::from(index == 0)) {
            for (col, room) in (0..).step_by(pitch).zip(row.chunks(pitch)) {
                let side = if is_below {
                    '+'
                } else if room[0] == '|' {
                    '|'
                } else {
                    ' '
                };
                symbols.push(Symbol::from_char(side), place(line, col))?;
                let mark = room[1..].iter().copied().find(|symbol| !"_ ".contains(*symbol));
                // A mark may hide the underscore, but the outer wall is surely there.
                let has_wall = room[1..].contains(&'_') || index == last && pitch == 2 && mark.is_some();
                let symbol = if is_below { has_wall.then_some('_') } else { mark };
                if room.len() > 1 {
                    symbols.push(Symbol::from_char(symbol.unwrap_or(' ')), place(line, col + 1))?;
                }
            }
            symbols.end_row(line)?;
        }
    }
    body.finish(symbols.with_walls("+_|").interpret("thin-wall maze in underscores", settings)?, None)
}

/// The index of the first character that is out of place, if posts are `pitch` apart.
fn misfit(row: &[char], pitch: usize) -> Option<usize> {
    let fits = |(index, &symbol): (usize, &char)| match (index % pitch, symbol) {
        (0, _) => "|_ .".contains(symbol),
        (_, '|') => false,
        _ if index + 1 == row.len() => false,
        (2.., '_' | ' ') => row[index - 1] == symbol || !"_ ".contains(row[index - 1]),
        _ => true,
    };
    row.iter().enumerate().position(|character| !fits(character))
}
