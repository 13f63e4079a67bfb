//! Mazes drawn with a character for each cell, or with two.

use crate::format::interpret::{CellSink, CellSyntax, Place, Symbol, SymbolGrid, is_floor_char, is_stroke};
use crate::format::syntax::Format;
use crate::format::syntax::lines::{Body, Line, SizeHeader, Text, has_plain_word, has_word, is_text};
use crate::format::{DiagnosticKind, Input, Parsed, Phrase, ReadError, Setting, Settings, phrase};

pub const FORMAT: Format =
    Format { names: &["text", "doubled", "spaced"], detect: |input| is_text(input.head()), read };

/// How the characters of a line make cells.
#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    Single,
    /// Two columns to a cell, as in `██  ██`.
    Doubled,
    /// A space after each cell, as in `# # #`.
    Spaced,
    /// Spaces mean nothing, as in `0101 0011`.
    Digits,
}

fn read(input: &mut Input<'_>, settings: &Settings) -> Result<Parsed, ReadError> {
    let file = Text::read(input)?;
    let lines = file.lines()?;
    let mut body = Body::of(&lines, is_row);
    body.refuse_second_title()?;
    let header = SizeHeader::take(&mut body, |row| row.chars().filter(|&symbol| symbol != ' ').count())?;
    let indent = Indent::of(&body);
    let rows = || body.filled().map(|line| indent.strip(line).trim_ascii_end());
    let spacing = match settings.format.as_deref() {
        Some("doubled") => Spacing::Doubled,
        Some("spaced") => Spacing::Spaced,
        _ if is_digits(rows()) => Spacing::Digits,
        None if header.is_none() => detect_spacing(rows)?,
        _ => Spacing::Single,
    };
    let is_drawing =
        settings.format.is_some() || rows().next().is_some_and(|row| row.trim_start().starts_with(is_frame));
    let mut symbols = SymbolGrid::new(if is_drawing { CellSyntax::Drawing } else { CellSyntax::Text });
    for &line in body.lines {
        let text = indent.strip(line).trim_end_matches('\t');
        let skipped = line.text.len() - indent.strip(line).len();
        let place = |index| Place::Text { line: line.number, column: skipped + index + 1 };
        push_row(text, spacing, place, &mut symbols)?;
        symbols.end_row(line.number)?;
    }
    let name = match spacing {
        Spacing::Single => "text maze",
        Spacing::Doubled => "text maze with doubled characters",
        Spacing::Spaced => "text maze with spaced characters",
        Spacing::Digits => "grid of digits",
    };
    let mut parsed = symbols.interpret(name, settings)?;
    parsed.warnings.extend(body.warning);
    match header {
        Some(header) => header.apply(parsed),
        None => Ok(parsed),
    }
}

/// Whether a line with a word in it is still too like a row of the maze to be a title.
pub(super) fn is_row(line: &str, row: &str) -> bool {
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

/// `|` cannot begin a frame, but does begin a Markdown table.
fn is_frame(symbol: char) -> bool {
    is_stroke(symbol) && symbol != '|'
}

/// The white space that begins every row.
pub(super) struct Indent {
    width: usize,
    /// Copying an indented maze often loses the indent of its first line.
    unindented_line: Option<usize>,
}

impl Indent {
    pub fn of(body: &Body<'_>) -> Self {
        let indent = |line: Line<'_>| line.text.len() - line.text.trim_ascii_start().len();
        let length = |line: Line<'_>| line.text.trim_ascii_end().chars().count();
        let width = body.filled().map(indent).min().unwrap_or(0);
        let rest = body.filled().skip(1);
        if let (Some(first), Some(last), Some(rest_width)) =
            (body.filled().next(), rest.clone().skip(1).last(), rest.clone().map(indent).min())
            && indent(first) == 0
            && indent(last) == rest_width
            && length(last) == length(first) + rest_width
            && rest.clone().filter(|&line| length(line) == length(last)).count() * 2 > rest.count()
        {
            return Indent { width: rest_width, unindented_line: Some(first.number) };
        }
        Indent { width, unindented_line: None }
    }

    pub fn strip<'a>(&self, line: Line<'a>) -> &'a str {
        if self.unindented_line == Some(line.number) {
            line.text
        } else {
            line.text.get(self.width..).unwrap_or("")
        }
    }
}

/// Whether the rows hold digits and letters only, with 0 among them, so that a space cannot be the floor.
fn is_digits<'a>(mut rows: impl Iterator<Item = &'a str> + Clone) -> bool {
    rows.clone().any(|row| row.contains('0'))
        && rows.all(|row| row.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte.is_ascii_whitespace()))
}

fn detect_spacing<'a, Rows: Iterator<Item = &'a str>>(rows: impl Fn() -> Rows) -> Result<Spacing, ReadError> {
    let (Some(top), Some(bottom)) = (rows().next(), rows().last()) else { return Ok(Spacing::Single) };
    let width = top.chars().count();
    let has_frame = rows().count() >= 3 && !top.starts_with(' ') && bottom.chars().count() == width;
    if width >= 5
        && rows().count() > 1
        && rows().all(|row| row.chars().skip(1).step_by(2).all(|odd| odd == ' '))
    {
        let is_edge = |row: &str| row.chars().filter(|&symbol| symbol != ' ').count() * 4 > width;
        let has_sides =
            rows().filter(|row| row.starts_with(' ') || row.chars().count() != width).count() <= 2;
        if has_frame && has_sides && is_edge(top) && is_edge(bottom) {
            return Ok(Spacing::Spaced);
        }
        return Err(ambiguous(
            "every second column is blank",
            "spaced",
            "the spaces only separate cells",
            "they are floor",
        ));
    }
    let has_blocks = rows().any(|row| row.contains(is_block));
    match rows().filter(|row| pairs(row).any(|(_, pair)| merge(pair).is_none())).count() {
        0 => {}
        // A slip in a doubled maze is reported, since the other reading would double every distance.
        unpaired if has_blocks && unpaired * 5 <= rows().count() => return Ok(Spacing::Doubled),
        _ => return Ok(Spacing::Single),
    }
    let is_scaled = rows().step_by(2).eq(rows().skip(1).step_by(2));
    let has_inner_wall = || {
        let changes =
            |row: &str| row.chars().zip(row.chars().skip(1)).filter(|(left, right)| left != right).count();
        rows().any(|row| changes(row) >= 4)
    };
    if has_blocks && !is_scaled {
        Ok(Spacing::Doubled)
    } else if has_frame
        && has_inner_wall()
        && !top.starts_with(is_floor_char)
        && top.chars().next() == bottom.chars().last()
    {
        Err(ambiguous("every character is doubled", "doubled", "each pair is one cell", "it is two"))
    } else {
        Ok(Spacing::Single)
    }
}

/// The maze is in `format` if one thing is so, and plain text if the other is.
fn ambiguous(cause: &str, format: &str, if_so: &str, if_text: &str) -> ReadError {
    let add = |format, condition: &str| phrase!("{} if {}", Setting::Format.set_to(format), condition);
    ReadError::new(cause, phrase!("add {}, or {}", add(format, if_so), add("text", if_text)))
        .of_kind(DiagnosticKind::Ambiguous)
}

fn correct_it() -> Phrase {
    phrase!("correct it, or use {}", Setting::Format.set_to("text"))
}

fn is_block(symbol: char) -> bool {
    "█▓▒░".contains(symbol) || is_wide(symbol)
}

/// Emoji fill two columns.
fn is_wide(symbol: char) -> bool {
    matches!(symbol, '⬛' | '⬜' | '\u{1f300}'..='\u{1faff}')
}

/// The pairs of columns of a row, each with the index of its first character.
fn pairs(row: &str) -> impl Iterator<Item = (usize, [char; 2])> {
    let mut chars = row.chars().enumerate();
    std::iter::from_fn(move || {
        let (index, left) = chars.next()?;
        Some((index, [left, if is_wide(left) { left } else { chars.next().map_or(' ', |(_, right)| right) }]))
    })
}

/// The one symbol that a pair stands for: a character twice, or a letter beside floor.
fn merge(pair: [char; 2]) -> Option<char> {
    match pair {
        [left, right] if left == right => Some(left),
        [letter, ' ' | '░'] | [' ' | '░', letter] if letter.is_ascii_alphabetic() => Some(letter),
        _ => None,
    }
}

fn push_row(
    text: &str,
    spacing: Spacing,
    place: impl Fn(usize) -> Place,
    symbols: &mut SymbolGrid,
) -> Result<(), ReadError> {
    if spacing == Spacing::Doubled {
        return pairs(text).try_for_each(|(index, pair)| {
            // `[]` is a usual way to draw a square.
            let symbol = merge(pair).or((pair == ['[', ']']).then_some('#')).ok_or_else(|| {
                let cause = format!("{:?} is not one doubled character", String::from_iter(pair));
                place(index).error(cause, correct_it())
            })?;
            symbols.push(Symbol::from_char(symbol), place(index))
        });
    }
    text.chars().enumerate().try_for_each(|(index, symbol)| match spacing {
        Spacing::Digits if symbol.is_whitespace() => Ok(()),
        Spacing::Spaced if index % 2 == 1 && symbol == ' ' => Ok(()),
        Spacing::Spaced if index % 2 == 1 => {
            Err(place(index).error(format!("{symbol:?} stands between two cells"), correct_it()))
        }
        _ => symbols.push(Symbol::from_char(symbol), place(index)),
    })
}
