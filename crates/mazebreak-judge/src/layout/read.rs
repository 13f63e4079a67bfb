//! Text as boards. Sizes past the statement's limits are refused before anything is stored.

use std::ops::RangeInclusive;

use mazebreak::format::ReadError;
use mazebreak::internal::{Input, Scanner, visible};

use super::{End, Field, Layout, Rows, Tests};
use crate::board::{Board, Shape};
use crate::catalogue::Message;
use crate::promises::{Promises, SIDE_NAMES, out_of_range};

pub struct Reader<'s, 'a> {
    pub(super) layout: &'s Layout,
    pub(super) promises: &'s Promises,
    pub(super) scanner: Scanner<'s, 'a>,
}

/// What the lines round the rows state.
struct Stated {
    shape: Shape,
    budget: usize,
    /// The row and column of the start and the goal, from 0.
    ends: [[usize; 2]; 2],
}

impl<'s, 'a> Reader<'s, 'a> {
    pub fn new(layout: &'s Layout, promises: &'s Promises, input: &'s mut Input<'a>) -> Self {
        Reader { layout, promises, scanner: Scanner::new(input) }
    }

    /// Reads the whole input, and hands each board to `take` as it comes.
    pub fn read(mut self, mut take: impl FnMut(Board) -> Result<(), Message>) -> Result<(), Message> {
        if self.scanner.peek()?.is_none() {
            return Err(Message::new("flaw-empty").with("layout", self.layout.summary()));
        }
        let count = match self.layout.tests {
            Tests::One => 1,
            Tests::Counted(most) => {
                let count = self.number("field-tests", &(1..=most))?;
                self.end_line().map(|()| count)?
            }
            Tests::UntilZeros => usize::MAX,
        };
        for index in 0..count {
            if index > 0 && self.layout.tests == Tests::UntilZeros && self.scanner.peek()? == Some('0') {
                self.layout.header[0]
                    .iter()
                    .try_for_each(|_| self.number("field-zero", &(0..=0)).map(drop))?;
                break;
            }
            take(self.board()?)?;
        }
        self.scanner.peek()?.map_or(Ok(()), |_| Err(self.unexpected(Message::new("field-input-end"))))
    }

    fn board(&mut self) -> Result<Board, Message> {
        let mut stated = Stated { shape: [1; 3], budget: *self.promises.budgets.start(), ends: [[0; 2]; 2] };
        self.lines(self.layout.header, &mut stated)?;
        let mut board = match self.layout.rows {
            Rows::Absent => Board::open(stated.shape),
            Rows::Packed | Rows::Spaced => self.text_rows(stated.shape)?,
            Rows::JsonArrays | Rows::JsonStrings => self.json_rows()?,
        };
        self.lines(self.layout.footer, &mut stated)?;
        if let End::Stated(_) = self.layout.ends[0] {
            [board.start, board.goal] = stated.ends.map(|[row, col]| row * board.shape[2] + col);
        }
        Ok(Board { budget: stated.budget, ..board })
    }

    fn lines(&mut self, lines: &[&[Field]], stated: &mut Stated) -> Result<(), Message> {
        for line in lines {
            self.scanner.peek()?;
            for field in *line {
                let mut side = |axis: usize| {
                    let range = self.promises.side(axis);
                    self.number_from(1, SIDE_NAMES[axis], range)
                };
                match field {
                    Field::Floors => stated.shape[0] = side(0)?,
                    Field::Rows => stated.shape[1] = side(1)?,
                    Field::Cols => stated.shape[2] = side(2)?,
                    Field::Side => stated.shape[1..].fill(side(1)?),
                    Field::Budget => {
                        stated.budget = self.number_from(0, "field-budget", &self.promises.budgets)?
                    }
                    Field::Start => stated.ends[0] = self.position(stated.shape)?,
                    Field::Goal => stated.ends[1] = self.position(stated.shape)?,
                }
            }
            self.end_line()?;
        }
        Ok(())
    }

    fn position(&mut self, [_, rows, cols]: Shape) -> Result<[usize; 2], Message> {
        let origin = if let End::Stated(origin) = self.layout.ends[0] { origin } else { 0 };
        let mut index =
            |field, count| self.number(field, &(origin..=origin + count - 1)).map(|at| at - origin);
        Ok([index("field-row", rows)?, index("field-col", cols)?])
    }

    fn number(&mut self, field: &'static str, range: &RangeInclusive<usize>) -> Result<usize, Message> {
        self.number_from(*range.start(), field, range)
    }

    /// Takes numbers below the range too, down to `least`: such an input has an answer, though it is not valid.
    fn number_from(
        &mut self,
        least: usize,
        field: &'static str,
        range: &RangeInclusive<usize>,
    ) -> Result<usize, Message> {
        self.scanner.peek_on_line()?;
        let (place, word) = (self.place(), self.scanner.word()?.text);
        match word.parse() {
            _ if word.is_empty() => Err(self.unexpected(Message::new(field))),
            Ok(number) if (least..=*range.end()).contains(&number) => Ok(number),
            _ => Err(place.nesting("flaw", out_of_range(field, word, range))),
        }
    }

    fn end_line(&mut self) -> Result<(), Message> {
        self.scanner.peek_on_line()?.map_or(Ok(()), |_| Err(self.unexpected(Message::new("field-line-end"))))
    }

    fn place(&self) -> Message {
        Message::new("flaw-at").with("line", self.scanner.line()).with("column", self.scanner.column())
    }

    /// A flaw at the next character.
    pub(super) fn flaw(&self, flaw: Message) -> Message {
        self.place().nesting("flaw", flaw)
    }

    pub(super) fn unexpected(&mut self, wanted: Message) -> Message {
        let flaw = match self.scanner.peek_on_line() {
            Err(error) => return error.into(),
            Ok(Some(found)) => Message::new("flaw-unexpected").with("found", visible(&found.to_string())),
            Ok(None) => Message::new("flaw-missing"),
        };
        self.flaw(flaw.nesting("wanted", wanted).with("layout", self.layout.summary()))
    }
}

impl From<ReadError> for Message {
    fn from(error: ReadError) -> Message {
        Message::new("flaw-unreadable").with("cause", error)
    }
}
