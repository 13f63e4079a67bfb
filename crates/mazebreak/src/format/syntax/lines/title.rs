//! Tells the rows of a grid from the title above them and the caption below.

use super::{Line, SizeHeader};
use crate::format::interpret::{Spelling, Symbol, WALLS, is_stroke};
use crate::format::{Diagnostic, Parsed, Phrase, ReadError, Settings, only_lines, phrase};

/// Letters that text mazes use as cells, so that a run of them is no sign of prose.
const CELL_LETTERS: &str = "sabefgxow";

/// After this many lines that are like rows, the rest are not compared.
const MOST_DAMAGED: usize = 64;

/// The lines of a file that hold its grid, with any blank lines around them.
pub struct Body<'a> {
    pub lines: &'a [Line<'a>],
    /// The user has named the lines, so nothing may be left out.
    pub is_exact: bool,
    /// They say what was left out.
    warnings: Vec<Diagnostic>,
    /// The number of a line among the rows that is like a title.
    inner_title: Option<usize>,
}

impl<'a> Body<'a> {
    /// Lines with words are left out at either end, unless `is_row` finds them like the nearest row. So a
    /// damaged first or last row stays, to be reported.
    pub fn of(lines: &'a [Line<'a>], settings: &Settings, is_row: impl Fn(&str, &str) -> bool) -> Self {
        let whole =
            Body { lines, is_exact: settings.lines.is_some(), warnings: Vec::new(), inner_title: None };
        let is_named = |word: &str| {
            let is_cell = |letter: char| {
                CELL_LETTERS.contains(letter.to_ascii_lowercase())
                    || settings.names.has(&Symbol::Char(letter), Spelling::Chars)
            };
            word.chars().all(is_cell)
        };
        let is_plain = |&index: &usize| {
            !lines[index].is_blank()
                && words(lines[index].text).all(is_named)
                && !is_rule(lines, index)
                && !is_level_number(lines, index)
        };
        let Some(first) = (0..lines.len()).filter(|_| !whole.is_exact).find(is_plain) else { return whole };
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
        let mut body = Body { lines: &lines[start..end], inner_title, ..whole };
        if let Some(title) = lines[..start].iter().rfind(|line| !line.is_blank()) {
            body.note(format!("the text down to line {} is left out as a title", title.number), title.number);
        }
        if let Some(caption) = lines.get(end) {
            body.note(
                format!("the text from line {} on is left out as a caption", caption.number),
                caption.number,
            );
        }
        body
    }

    pub fn refuse_second_title(&self) -> Result<(), ReadError> {
        let Some(line) = self.inner_title else { return Ok(()) };
        let first = self.filled().next().map_or(line, |first| first.number);
        let last = self.filled().rfind(|row| row.number < line).map_or(line, |last| last.number);
        let remedy = phrase!("keep one in each file, or choose one as with {}", only_lines(first, last));
        Err(ReadError::ambiguous("this seems to be the title of a second maze", remedy).on_line(line))
    }

    /// Says that a part of the file on `line` is left out, and how to keep it.
    pub fn note(&mut self, cause: String, line: usize) {
        let remedy = phrase!("add {} if it is part of the grid", self.as_setting(Some(line)));
        self.warnings.push(Diagnostic::ignored(cause).with_remedy(remedy));
    }

    /// The setting that names the filled lines, and `also` another.
    pub fn as_setting(&self, also: Option<usize>) -> Phrase {
        let ends =
            || self.filled().take(1).chain(self.filled().next_back()).map(|line| line.number).chain(also);
        only_lines(ends().min().unwrap_or(1), ends().max().unwrap_or(1))
    }

    /// Adds to what was read from the rows what stood around them.
    pub fn finish(self, mut parsed: Parsed, header: Option<SizeHeader>) -> Result<Parsed, ReadError> {
        if let Some(header) = header {
            header.apply(&mut parsed, &self)?;
        }
        parsed.warnings.extend(self.warnings);
        Ok(parsed)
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
    words(line).next().is_some()
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_word = |run: &&str| {
        let first = run.chars().next().unwrap_or_default();
        run.chars().any(|letter| !letter.eq_ignore_ascii_case(&first))
            && run.chars().any(|letter| !CELL_LETTERS.contains(letter.to_ascii_lowercase()))
            && matches!(Symbol::parse(run), Symbol::Word(_))
    };
    // What is not UTF-8 is most likely a title in an older encoding.
    line.matches(char::REPLACEMENT_CHARACTER)
        .chain(line.split(|symbol: char| !symbol.is_alphabetic()).filter(is_word))
}

/// Whether a line with a word in it is still too like a row of characters to be a title.
pub fn is_row(line: &str, row: &str) -> bool {
    let (line, row) = (line.trim_ascii(), row.trim_ascii());
    let (length, width) = (line.chars().count(), row.chars().count());
    let mut usual: Vec<char> =
        row.chars().take(1000).filter(|symbol| !symbol.is_alphabetic() && *symbol != ' ').collect();
    usual.sort_unstable();
    usual.dedup();
    let has_plain_word = has_plain_word(line);
    let is_mostly_cells = line.chars().filter(|symbol| usual.contains(symbol)).count() * 2 >= length;
    let starts_alike = line.chars().next() == row.chars().next();
    let has_note = line.chars().nth(width) == Some(' ')
        && starts_alike
        && !has_word(&line.chars().take(width).collect::<String>());
    let is_plain_title = has_plain_word && !line.ends_with(&usual[..]) && !usual.is_empty();
    (length == width && !is_plain_title && (starts_alike || !line.contains(' ')))
        || (is_mostly_cells && !has_plain_word)
        || has_note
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
fn has_plain_word(line: &str) -> bool {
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
        && row.contains(|symbol| WALLS.contains(symbol) || is_stroke(symbol))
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
