//! Mazes drawn in lines, with `+---+`, `o---o` or box-drawing characters. Each post, wall and room is one cell.

use std::ops::Range;

use crate::format::interpret::{CellSink, CellSyntax, FLOORS, Place, Symbol, SymbolGrid, WALLS, is_stroke};
use crate::format::syntax::Format;
use crate::format::syntax::lines::{Body, Indent, Text, is_row};
use crate::format::{Input, Parsed, Phrase, ReadError, Setting, Settings, phrase};
use crate::model::memory;

pub const FORMAT: Format = Format { names: &["thin-wall"], takes: &[Setting::Lines], detect, read };

/// Micromouse mazes draw their posts with a letter.
const ROUND_POSTS: [&str; 2] = ["o", "O"];
const ACROSS: &str = "-─━═";
const DOWN: &str = "|│┃║";
/// The box-drawing characters that reach the line below.
const REACH_DOWN: &str = "│┃║╷╻┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬";
/// Only a drawing that has no lines for its rooms needs these.
const STUBS: &str = "╵╷╹╻";

fn detect(input: &Input<'_>, settings: &Settings) -> bool {
    let Some(file) = Text::preview(input) else { return false };
    let Ok(lines) = file.lines() else { return false };
    let body = Body::of(&lines, settings, is_row);
    let symbols = || body.filled().flat_map(|line| line.text.trim_ascii().chars());
    let count = |is_wanted: fn(char) -> bool| symbols().filter(|&symbol| is_wanted(symbol)).count();
    symbols().next().is_some_and(|first| is_stroke(first) && first != '|' || !round_post(&body).is_empty())
        && symbols().any(|symbol| ACROSS.contains(symbol))
        && count(|symbol| WALLS.contains(symbol)) == 0
        && Drawing::new(&body).is_ok_and(|drawing| {
            // Dots are the floor of a character map, unless they are a trail through rooms one line high.
            let has_rooms = count(|symbol| symbol == ' ') > count(|symbol| FLOORS.contains(symbol))
                || matches!(drawing.pitch(Axis::Rows), Ok(2));
            has_rooms && !drawing.is_bare_frame()
        })
}

fn read(input: &mut Input<'_>, settings: &Settings) -> Result<Parsed, ReadError> {
    let file = Text::read_rows(input)?;
    let lines = file.lines()?;
    let body = Body::of(&lines, settings, is_row);
    body.refuse_second_title()?;
    let drawing = Drawing::new(&body)?;
    let mut symbols = SymbolGrid::new(CellSyntax::Drawing);
    let cols = drawing.bands(Axis::Cols, drawing.pitch(Axis::Cols)?);
    let has_no_room_lines = drawing.rows.iter().flatten().any(|&symbol| STUBS.contains(symbol))
        && drawing.rows.iter().flatten().all(|&symbol| symbol == ' ' || is_stroke(symbol))
        && drawing.pitch(Axis::Rows).is_err();
    if has_no_room_lines {
        drawing.push_posts_only(&cols, &mut symbols)?;
    } else {
        for rows in drawing.bands(Axis::Rows, drawing.pitch(Axis::Rows)?) {
            for cols in &cols {
                symbols.push(drawing.symbol_of(&rows, cols)?, drawing.place(rows.start, cols.start))?;
            }
            symbols.end_row(drawing.lines[rows.start])?;
        }
    }
    body.finish(symbols.with_walls(drawing.post).interpret("thin-wall maze", settings)?, None)
}

/// The letter at both ends of a top line such as `o---o   o`, or nothing.
fn round_post(body: &Body<'_>) -> &'static str {
    let top = body.filled().next().map_or("", |line| line.text.trim_ascii());
    let is_post = |post: &&str| {
        let mut walls =
            top.strip_prefix(*post).and_then(|rest| rest.strip_suffix(*post)).unwrap_or("?").split(*post);
        let width = walls.clone().next().map_or(0, str::len);
        top.contains('-') && walls.all(|wall| wall.len() == width && wall.trim_matches(['-', ' ']).is_empty())
    };
    ROUND_POSTS.into_iter().find(is_post).unwrap_or("")
}

#[derive(Clone, Copy)]
enum Axis {
    Rows,
    Cols,
}

struct Drawing {
    rows: Vec<Vec<char>>,
    lines: Vec<usize>,
    indent: usize,
    width: usize,
    post: &'static str,
}

impl Drawing {
    fn new(body: &Body<'_>) -> Result<Self, ReadError> {
        let indent = Indent::of(body);
        let mut drawing =
            Drawing { rows: Vec::new(), lines: Vec::new(), indent: 0, width: 0, post: round_post(body) };
        let numbers = || body.filled().map(|line| line.number);
        let spacing = numbers().zip(numbers().skip(1)).map(|(above, below)| below - above).min().unwrap_or(1);
        for line in body.filled() {
            // A line of rooms that is open from side to side is blank once it is trimmed.
            if let Some((&above, row)) = drawing.lines.last().zip(drawing.rows.last())
                && row.iter().any(|&symbol| drawing.is_on_post_row(symbol))
                && line.number >= above + 2 * spacing
                && (spacing == 1 || line.text.contains(|symbol| drawing.is_on_post_row(symbol)))
            {
                memory::push(&mut drawing.rows, Vec::new())?;
                memory::push(&mut drawing.lines, above + spacing)?;
            }
            let text = indent.strip(line);
            let mut row = Vec::new();
            row.try_reserve_exact(text.len())?;
            row.extend(text.trim_ascii_end().chars());
            drawing.indent = line.text.len() - text.len();
            drawing.width = drawing.width.max(row.len());
            memory::push(&mut drawing.rows, row)?;
            memory::push(&mut drawing.lines, line.number)?;
        }
        let written: usize = drawing.rows.iter().map(Vec::len).sum();
        if drawing.rows.len().saturating_mul(drawing.width) > 16 * written {
            return Err(ReadError::new(
                "most lines are far shorter than the longest",
                "write out every line in full",
            ));
        }
        Ok(drawing)
    }

    fn is_line(&self, symbol: char) -> bool {
        is_stroke(symbol) || self.post.contains(symbol)
    }

    fn is_on_post_row(&self, symbol: char) -> bool {
        self.is_line(symbol) && !DOWN.contains(symbol)
    }

    fn get(&self, row: usize, col: usize) -> char {
        self.rows[row].get(col).copied().unwrap_or(' ')
    }

    fn place(&self, row: usize, col: usize) -> Place {
        Place::Text { line: self.lines[row], column: self.indent + col + 1 }
    }

    fn symbols(&self) -> impl Iterator<Item = (usize, usize, char)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(row, symbols)| {
            symbols.iter().enumerate().map(move |(col, &symbol)| (row, col, symbol))
        })
    }

    /// A box round a field, with no line inside it.
    fn is_bare_frame(&self) -> bool {
        let is_edge = |row, col| row == 0 || col == 0 || row + 1 == self.rows.len() || col + 1 == self.width;
        self.symbols().all(|(row, col, symbol)| match symbol {
            '+' | 'o' | 'O' if self.is_line(symbol) => {
                (row == 0 || row + 1 == self.rows.len()) && (col == 0 || col + 1 == self.width)
            }
            _ => !self.is_line(symbol) || is_edge(row, col),
        })
    }

    fn length(&self, axis: Axis) -> usize {
        match axis {
            Axis::Rows => self.rows.len(),
            Axis::Cols => self.width,
        }
    }

    /// The distance from one line of posts to the next.
    fn pitch(&self, axis: Axis) -> Result<usize, ReadError> {
        let mut pitch = 0;
        for (row, col, symbol) in self.symbols() {
            match axis {
                Axis::Rows if self.is_on_post_row(symbol) => pitch = gcd(pitch, row),
                Axis::Cols if self.is_line(symbol) && !ACROSS.contains(symbol) => pitch = gcd(pitch, col),
                _ => {}
            }
            if pitch == 1 {
                return Err(self.out_of_line(row, col));
            }
        }
        match gcd(pitch, self.length(axis).saturating_sub(1)) {
            0 | 1 => {
                Err(ReadError::new("the maze's last wall is missing or out of line", out_of_line_remedy()))
            }
            pitch => Ok(pitch),
        }
    }

    /// The lines of posts, and the rooms between them.
    fn bands(&self, axis: Axis, pitch: usize) -> Vec<Range<usize>> {
        let length = self.length(axis);
        let bands = (0..length).step_by(pitch).flat_map(|post| [post..post + 1, post + 1..post + pitch]);
        bands.filter(|band| band.start < length).collect()
    }

    /// What fills a post, wall or room: one symbol, or nothing.
    fn symbol_of(&self, rows: &Range<usize>, cols: &Range<usize>) -> Result<Symbol, ReadError> {
        let places = || rows.clone().flat_map(|row| cols.clone().map(move |col| (row, col)));
        let mut filled = places().filter(|&(row, col)| self.get(row, col) != ' ');
        let Some((row, col)) = filled.next() else { return Ok(Symbol::Blank) };
        let symbol = self.get(row, col);
        // A wall may stand off from both posts, as in `+ - +`, but may not be drawn in part.
        let is_centred = filled.clone().count() + 1 + 2 * (col - cols.start) == rows.len() * cols.len();
        match filled.find(|&(row, col)| self.get(row, col) != symbol) {
            Some((row, col)) => Err(self.out_of_line(row, col)),
            None if is_stroke(symbol) && !is_centred => Err(self.out_of_line(row, col)),
            None => Ok(Symbol::from_char(symbol)),
        }
    }

    /// For drawings in which every line is a line of posts, and the rooms lie between the lines.
    fn push_posts_only(&self, bands: &[Range<usize>], symbols: &mut SymbolGrid) -> Result<(), ReadError> {
        for (row, &line) in self.lines.iter().enumerate() {
            for cols in bands {
                symbols.push(self.symbol_of(&(row..row + 1), cols)?, self.place(row, cols.start))?;
            }
            symbols.end_row(line)?;
            if row + 1 < self.rows.len() {
                for cols in bands {
                    let wall = if REACH_DOWN.contains(self.get(row, cols.start)) { '│' } else { ' ' };
                    symbols.push(Symbol::from_char(wall), self.place(row, cols.start))?;
                }
                symbols.end_row(line)?;
            }
        }
        Ok(())
    }

    fn out_of_line(&self, row: usize, col: usize) -> ReadError {
        let cause = format!("{:?} does not fit a maze of evenly spaced posts and rooms", self.get(row, col));
        self.place(row, col).error(cause, out_of_line_remedy())
    }
}

fn out_of_line_remedy() -> Phrase {
    phrase!("correct it, or add {} to make each character one cell", Setting::Format.set_to("text"))
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
