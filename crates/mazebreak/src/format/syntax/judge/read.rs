//! Reads a problem's input as a stream, so that the text is never held.

use std::io::Read;
use std::path::Path;

use super::{Budget, Ends, Header, JudgeInput, RowStyle, json};
use crate::format::interpret::{Meaning, Names, Role};
use crate::format::notes::corners;
use crate::format::syntax::stream::{Alphabet, Rows, Scanner, check_claim, describe, read_side};
use crate::format::{Input, ReadError, with_file};
use crate::model::{Cell, Grid, Pos, Query};

/// What the lines above the rows state.
pub(super) struct Preamble {
    rows: usize,
    pub cols: usize,
    breaks: usize,
    ends: Option<[Pos; 2]>,
}

impl JudgeInput {
    /// Reads an input, of any size, and gives the question that it asks.
    pub fn read(&self, source: impl Read) -> Result<(Grid, Query), ReadError> {
        self.read_plain(&mut Input::new(source, None)?)
    }

    /// As [`JudgeInput::read`], from a file.
    pub fn read_path(&self, path: &Path) -> Result<(Grid, Query), ReadError> {
        with_file(path, |input| self.read_plain(input))
    }

    pub(super) fn read_plain(&self, input: &mut Input<'_>) -> Result<(Grid, Query), ReadError> {
        let (grid, query, _) = self.read_input(input, &self.alphabet(&Names::default())?, true)?;
        Ok((grid, query))
    }

    /// The input's layout in a few words, with `;` between lines.
    pub fn layout(&self) -> String {
        let budget = self.budget == Budget::Given;
        let header = match self.header {
            Header::RowsCols if budget => "ROWS COLS K; ",
            Header::RowsCols => "ROWS COLS; ",
            Header::ColsRows => "COLS ROWS; ",
            Header::Side => "SIDE; ",
            Header::Absent => "",
        };
        let ends = if self.ends == Ends::Given { "start; goal; " } else { "" };
        let rows = match self.rows {
            RowStyle::Packed => "rows",
            RowStyle::Spaced => "spaced rows",
            RowStyle::Json if budget => "JSON grid; K",
            RowStyle::Json => "JSON grid",
        };
        format!("{header}{ends}{rows}")
    }

    pub(super) fn alphabet(&self, names: &Names) -> Result<Alphabet, ReadError> {
        let wall = if self.solid_walls { Cell::Solid } else { Cell::Wall };
        let mut own =
            vec![(self.open.into(), Meaning::of(Cell::Open)), (self.wall.into(), Meaning::of(wall))];
        if let Ends::Marked(start, goal) = self.ends {
            own.extend([(start.into(), Meaning::end(Role::Start)), (goal.into(), Meaning::end(Role::Goal))]);
        }
        Alphabet::new(&own, names)
    }

    /// Also gives the ends that the input marks or states. With `has_single_ends`, a problem's marks must be there once.
    pub(super) fn read_input(
        &self,
        input: &mut Input<'_>,
        alphabet: &Alphabet,
        has_single_ends: bool,
    ) -> Result<(Grid, Query, [Vec<Pos>; 2]), ReadError> {
        let scanner = &mut Scanner::new(input);
        if scanner.peek()?.is_none() {
            return Err(ReadError::new("the input is empty", self.remedy()).on_line(1));
        }
        let (mut rows, breaks, stated) = if self.rows == RowStyle::Json {
            let (rows, breaks) = json::read(self, scanner, alphabet)?;
            (rows, breaks, None)
        } else {
            let preamble = self.read_preamble(scanner)?;
            let mut rows = Rows::new(alphabet, preamble.cols)?;
            rows.has_single_ends = has_single_ends;
            rows.read_to_end(scanner, preamble.rows)?;
            (rows, preamble.breaks, preamble.ends)
        };
        let mut marked = std::mem::take(&mut rows.marked);
        for (end, role) in ["start", "goal"].into_iter().enumerate() {
            match self.ends {
                _ if !marked[end].is_empty() => {}
                Ends::Marked(start, goal) if has_single_ends => {
                    let cause = format!("the rows hold no {:?}", char::from([start, goal][end]));
                    return Err(scanner.error(cause, format!("mark the {role} with it")));
                }
                _ => marked[end].extend(stated.map(|ends| ends[end])),
            }
        }
        let grid = rows.finish()?;
        let [start, goal] = [0, 1].map(|end| marked[end].first().copied().unwrap_or(corners(&grid)[end]));
        Ok((grid, self.query(start, goal, breaks), marked))
    }

    pub(super) fn read_preamble(&self, scanner: &mut Scanner<'_, '_>) -> Result<Preamble, ReadError> {
        let mut side = |name| read_side(scanner, name, || self.remedy());
        let (rows, cols) = match self.header {
            Header::Side => side("the side").map(|side| (side, side))?,
            Header::ColsRows => {
                let cols = side("the number of columns")?;
                (side("the number of rows")?, cols)
            }
            _ => (side("the number of rows")?, side("the number of columns")?),
        };
        check_claim(scanner, rows, cols)?;
        let breaks = if self.budget == Budget::Given { self.read_budget(scanner)? } else { 0 };
        self.end_line(scanner)?;
        let mut end = |role| self.read_end(scanner, role, rows, cols);
        let ends = if self.ends == Ends::Given { Some([end("start")?, end("goal")?]) } else { None };
        Ok(Preamble { rows, cols, breaks, ends })
    }

    pub(super) fn read_budget(&self, scanner: &mut Scanner<'_, '_>) -> Result<usize, ReadError> {
        Ok(scanner.number("K, the number of breaks,", || self.remedy())?.0)
    }

    fn read_end(
        &self,
        scanner: &mut Scanner<'_, '_>,
        role: &str,
        rows: usize,
        cols: usize,
    ) -> Result<Pos, ReadError> {
        scanner.peek()?;
        let mut index = |axis: &str, count: usize| {
            let remedy = || format!("give the {role} as ROW COL on a line of its own, counted from 1");
            let (number, word) = scanner.number(&format!("the {role}'s {axis}"), remedy)?;
            number.checked_sub(1).filter(|&index| index < count).ok_or_else(|| {
                let cause = format!("the {role}'s {axis} is {}, which is off the grid", word.text);
                word.place.error(cause, format!("use 1 to {count}, on a line of ROW COL above the rows"))
            })
        };
        let end = Pos::new(index("row", rows)?, index("column", cols)?);
        self.end_line(scanner)?;
        Ok(end)
    }

    fn end_line(&self, scanner: &mut Scanner<'_, '_>) -> Result<(), ReadError> {
        scanner.peek_on_line()?.map_or(Ok(()), |symbol| {
            Err(scanner.error(format!("found {} where the line should end", describe(symbol)), self.remedy()))
        })
    }

    pub(super) fn remedy(&self) -> String {
        format!("lay out an input of {} as `{}`", self.id, self.layout())
    }
}
