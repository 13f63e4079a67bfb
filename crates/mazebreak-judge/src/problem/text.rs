//! A problem's inputs and outputs, as text.

use std::io::{self, Read, Write};

use mazebreak::format::ReadError;
use mazebreak::internal::Input;
use mazebreak::{Error, Grid, Query};

use super::Problem;
use crate::answer::Answer;
use crate::board::Board;
use crate::case::Case;
use crate::catalogue::Message;
use crate::layout::{Layout, Reader, Rows};
use crate::promises::require;

/// The most characters of a line that a message quotes.
const QUOTED: usize = 40;

impl Problem {
    /// The input's layout in a few words, with `;` between lines.
    pub fn layout(&self) -> String {
        self.layout.summary()
    }

    /// Whether the input says what the budget is.
    pub fn states_budget(&self) -> bool {
        self.layout.states_budget()
    }

    /// Whether a function's grid is an array of strings, and not of arrays.
    pub fn takes_strings(&self) -> bool {
        self.layout.rows == Rows::JsonStrings
    }

    /// The output that the judge expects, and the first promise that the input breaks, if any.
    pub fn judge(&self, input: impl Read) -> Result<(Vec<u8>, Option<Message>), Message> {
        let (mut output, mut flaw, mut index) = (Vec::new(), None, 0);
        self.read_boards(input, |board| {
            let answer = self.answer(&board);
            flaw = flaw.take().or_else(|| self.check_answered(&board, || answer != Answer::NoRoute).err());
            self.write_answer(&board, &answer, index, &mut output);
            index += 1;
            Ok(())
        })?;
        Ok((output, flaw))
    }

    /// For a [`Problem::maze`] that the library has read: the output, without its line end.
    pub fn judge_maze(&self, grid: &Grid, query: &Query) -> Result<String, Error> {
        let answer = self.maze.map_or(Ok(Answer::NoRoute), |maze| maze.answer(grid, query))?;
        Ok(self.output.text(&answer, 0))
    }

    /// For a [`Problem::maze`]: an input from corner to corner of a grid, inside any ring that is promised.
    pub fn write_maze(&self, grid: &Grid, budget: usize, out: &mut dyn Write) -> io::Result<()> {
        self.write_input(&Board { budget, ..Board::of_grid(grid) }.into(), out)
    }

    /// Says why the judge could not use an input, if it could not.
    pub fn validate(&self, text: &[u8]) -> Result<(), Message> {
        let tidy = self.input(&self.read(text)?);
        let (mut input, mut line) = (Input::new(text, None).map_err(ReadError::from)?, String::new());
        for (index, wanted) in tidy.lines().enumerate() {
            line.clear();
            input.read_line(&mut line, text.len()).map_err(ReadError::from)?;
            if !self.is_same(&line, wanted) {
                let quoted = wanted.get(..QUOTED).map_or(wanted.to_owned(), |head| format!("{head}..."));
                return Err(Message::new("flaw-untidy").with("line", index + 1).with("text", quoted));
            }
        }
        Ok(())
    }

    /// Compares word by word, as judges do. Spaces in JSON mean nothing.
    pub(crate) fn is_same(&self, first: &str, second: &str) -> bool {
        let [first, second] = [first, second].map(str::split_ascii_whitespace);
        let is_json =
            self.layout.is_json() && first.clone().chain(second.clone()).any(|word| word.starts_with('['));
        if is_json { first.flat_map(str::bytes).eq(second.flat_map(str::bytes)) } else { first.eq(second) }
    }

    /// Reads a valid input.
    pub(crate) fn read(&self, input: impl Read) -> Result<Case, Message> {
        let mut boards = Vec::new();
        self.read_boards(input, |board| {
            let test = Message::new("flaw-in-test").with("test", boards.len() + 1);
            self.check(&board)
                .map_err(|flaw| if boards.is_empty() { flaw } else { test.nesting("flaw", flaw) })?;
            boards.push(board);
            Ok(())
        })?;
        Ok(Case::of(boards))
    }

    fn read_boards(
        &self,
        input: impl Read,
        mut take: impl FnMut(Board) -> Result<(), Message>,
    ) -> Result<(), Message> {
        let mut input = Input::new(input, None).map_err(ReadError::from)?;
        let reader = Reader::new(&self.layout, &self.promises, &mut input);
        reader.read(|board| take(if self.promises.is_ringed { without_ring(&board)? } else { board }))
    }

    fn write_input(&self, case: &Case, out: &mut dyn Write) -> io::Result<()> {
        let rows = match self.layout.rows {
            Rows::Packed if case.is_respaced => Rows::Spaced,
            Rows::Spaced if case.is_respaced => Rows::Packed,
            rows => rows,
        };
        let layout = Layout { rows, ..self.layout };
        match self.promises.is_ringed {
            true => layout.write(&case.boards.iter().map(Board::ringed).collect::<Vec<_>>(), out),
            false => layout.write(&case.boards, out),
        }
    }

    pub(crate) fn input(&self, case: &Case) -> String {
        let mut text = Vec::new();
        self.write_input(case, &mut text).expect("a vector takes every write");
        String::from_utf8(text).expect("inputs are ASCII")
    }

    pub(crate) fn answers(&self, case: &Case) -> Vec<Answer> {
        case.boards.iter().map(|board| self.answer(board)).collect()
    }

    /// Without the last line end.
    pub(crate) fn printed(&self, case: &Case, answers: &[Answer]) -> String {
        let mut text = Vec::new();
        for (index, (board, answer)) in case.boards.iter().zip(answers).enumerate() {
            self.write_answer(board, answer, index, &mut text);
        }
        text.pop();
        String::from_utf8(text).expect("outputs are ASCII")
    }

    pub(crate) fn expected(&self, case: &Case) -> String {
        self.printed(case, &self.answers(case))
    }

    fn write_answer(&self, board: &Board, answer: &Answer, index: usize, out: &mut Vec<u8>) {
        self.output.write(&self.layout, board, answer, index, out).expect("a vector takes every write");
    }
}

fn without_ring(board: &Board) -> Result<Board, Message> {
    let [_, rows, cols] = board.shape;
    require(rows.min(cols) > 2, "flaw-no-ring")?;
    let inner = board.without(&[0..0, rows - 1..rows, cols - 1..cols]).without(&[0..0, 0..1, 0..1]);
    require(inner.ringed() == *board, "flaw-no-ring").map(|()| inner)
}
