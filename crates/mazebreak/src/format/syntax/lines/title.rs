//! Tells the rows of a grid from the title above them and the caption below.

use super::Line;
use crate::format::interpret::{Symbol, is_stroke, is_wall_char};
use crate::format::{Diagnostic, DiagnosticKind, ReadError};

/// Letters that text mazes use as cells, so that a run of them is no sign of prose.
const CELL_LETTERS: &str = "sabefgxow";

/// After this many lines that are like rows, the rest are not compared.
const MOST_DAMAGED: usize = 64;

/// The lines of a file that hold its grid, with any blank lines around them.
pub struct Body<'a> {
    pub lines: &'a [Line<'a>],
    /// Says what was left out below the grid.
    pub warning: Option<Diagnostic>,
    /// The number of a line among the rows that is like a title.
    inner_title: Option<usize>,
}

impl<'a> Body<'a> {
    /// Lines with words are left out at either end, unless `is_row` finds them like the nearest row. So a
    /// damaged first or last row stays, to be reported.
    pub fn of(lines: &'a [Line<'a>], is_row: impl Fn(&str, &str) -> bool) -> Self {
        let whole = Body { lines, warning: None, inner_title: None };
        let is_plain = |&index: &usize| {
            !lines[index].is_blank()
                && !has_word(lines[index].text)
                && !is_rule(lines, index)
                && !is_level_number(lines, index)
        };
        let Some(first) = (0..lines.len()).find(is_plain) else { return whole };
        let last = (first..lines.len()).rfind(is_plain).unwrap_or(first);
        let is_prose = |index: usize, row: usize| {
            !has_word(lines[index].text)
                || !is_row(lines[index].text, lines[row].text)
                || (index < row && is_set_apart(lines, index))
        };
        let is_filled = |&index: &usize| !lines[index].is_blank();
        let above =
            (0..first).rev().filter(is_filled).take(MOST_DAMAGED).find(|&index| is_prose(index, first));
        let below =
            (last + 1..lines.len()).filter(is_filled).take(MOST_DAMAGED).find(|&index| is_prose(index, last));
        let (start, end) = (above.map_or(0, |index| index + 1), below.unwrap_or(lines.len()));

        // Many lines of words that run into a few rows are more likely rows in unknown symbols.
        let touching = (0..first).rev().take_while(is_filled).count()
            + (last + 1..lines.len()).take_while(is_filled).count();
        if touching > 3.max(end - start) {
            return whole;
        }
        let warning = lines.get(end).map(|line| {
            Diagnostic::new(
                DiagnosticKind::Ignored,
                format!("the text from line {} on is ignored", line.number),
            )
        });
        let is_inner_title = |&index: &usize| {
            let (line, follows_blank) = (lines[index].text, lines[index - 1].is_blank());
            if is_level_number(lines, index) {
                return follows_blank || start > 0;
            }
            // Without one of these signs it may be a damaged row, or one whose words the options name.
            let echoes_title =
                || lines[..start].iter().take(MOST_DAMAGED).any(|title| begin_alike(title.text, line));
            (follows_blank || echoes_title()) && has_plain_word(line) && is_prose(index, last)
        };
        let inner_title = (first + 1..last).find(is_inner_title).map(|index| lines[index].number);
        Body { lines: &lines[start..end], warning, inner_title }
    }

    pub fn refuse_second_title(&self) -> Result<(), ReadError> {
        let Some(line) = self.inner_title else { return Ok(()) };
        let remedy = "keep one in each file, or delete this line if they are one grid";
        Err(ReadError::new("this seems to be the title of a second maze", remedy)
            .of_kind(DiagnosticKind::Ambiguous)
            .on_line(line))
    }

    /// Leaves out one of the body's lines, and all before it.
    pub fn drop_through(&mut self, line: Line<'_>) {
        self.lines = &self.lines[line.number - self.lines[0].number + 1..];
    }

    pub fn filled(&self) -> impl DoubleEndedIterator<Item = Line<'a>> + Clone + use<'a> {
        self.lines.iter().copied().filter(|line| !line.is_blank())
    }
}

/// Whether a line holds a word that is not a value such as `true` or `nan`.
pub fn has_word(line: &str) -> bool {
    let is_word = |run: &str| {
        let first = run.chars().next().unwrap_or_default();
        run.chars().any(|letter| !letter.eq_ignore_ascii_case(&first))
            && run.chars().any(|letter| !CELL_LETTERS.contains(letter.to_ascii_lowercase()))
            && matches!(Symbol::parse(run), Symbol::Word(_))
    };
    // What is not UTF-8 is most likely a title in an older encoding.
    line.contains(char::REPLACEMENT_CHARACTER)
        || line.split(|symbol: char| !symbol.is_alphabetic()).any(is_word)
}

fn begin_alike(title: &str, line: &str) -> bool {
    title.split_inclusive(' ').next().is_some_and(|first_word| line.starts_with(first_word))
}

/// Whether a line has a word by itself, and a blank line after it where the rows below have none.
fn is_set_apart(lines: &[Line<'_>], index: usize) -> bool {
    let below = || lines[index + 1..].iter().map(Line::is_blank);
    has_plain_word(lines[index].text)
        && below().next() == Some(true)
        && below().skip_while(|&is_blank| is_blank).nth(1) == Some(false)
}

/// Whether a word stands between spaces, and not among other symbols as in a damaged row.
pub fn has_plain_word(line: &str) -> bool {
    line.split(' ').any(|word| word.chars().all(char::is_alphabetic) && has_word(word))
}

/// Whether a line is a title such as `1`, `1.` or `; 1`, above a row that is drawn without digits.
fn is_level_number(lines: &[Line<'_>], index: usize) -> bool {
    let title = lines[index].text.trim_ascii();
    let digits = title.trim_start_matches([';', '#', '(', '[', ' ']).trim_end_matches(['.', ':', ')', ']']);
    if !(1..=4).contains(&digits.len()) || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let rows = || lines[index + 1..].iter().filter(|line| !line.is_blank() && !has_word(line.text));
    let Some(row) = rows().next().map(|line| line.text.trim_ascii()) else { return false };
    let cells = row.chars().filter(|symbol| !" ,;\t".contains(*symbol)).count();
    let is_side_of_square = || title.parse() == Ok(cells) && rows().take(cells + 1).count() == cells;
    row.chars().count() > title.len()
        && !row.contains(|symbol: char| symbol.is_ascii_digit())
        && row.contains(|symbol| is_wall_char(symbol) || is_stroke(symbol))
        && !is_side_of_square()
}

/// Whether a line is the `=====` or `-----` that sets off a title.
fn is_rule(lines: &[Line<'_>], index: usize) -> bool {
    let text = |index: usize| lines.get(index).map_or("", |line| line.text.trim_ascii());
    let (above, rule, below) = (text(index.wrapping_sub(1)), text(index), text(index + 1));
    let is_made_of = |stroke| rule.len() >= 3 && rule.bytes().all(|byte| byte == stroke);
    let borders_grid = |side: &str| !has_word(side) && side.chars().count() == rule.len();
    (is_made_of(b'=') || is_made_of(b'-'))
        && (has_word(above) || has_word(below))
        && ![above, below].iter().any(|side| borders_grid(side) && side.starts_with(['=', '-', '|']))
}
