//! Mazes drawn with a character for each cell, or with two.

use crate::format::interpret::{
    CellSink, CellSyntax, FLOORS, Place, Spelling, Symbol, SymbolGrid, is_stroke,
};
use crate::format::syntax::Format;
use crate::format::syntax::lines::{Body, Indent, SizeHeader, Text, is_row, is_text};
use crate::format::{Input, Parsed, Phrase, ReadError, Setting, Settings, phrase};

pub const FORMAT: Format = Format {
    names: &["text", "doubled", "spaced"],
    takes: &[Setting::Lines],
    detect: |input, _| is_text(input.head()),
    read,
};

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
    let file = Text::read_rows(input)?;
    let lines = file.lines()?;
    let mut body = Body::of(&lines, settings, is_row);
    body.refuse_second_title()?;
    let header = SizeHeader::take(&mut body, |row| row.chars().filter(|&symbol| symbol != ' ').count())?;
    let indent = Indent::of(&body);
    let rows = || body.filled().map(|line| indent.strip(line).trim_ascii_end());
    let spacing = match settings.format.as_deref() {
        Some("doubled") => Spacing::Doubled,
        Some("spaced") => Spacing::Spaced,
        _ if is_digits(rows()) && !settings.names.has(&Symbol::Blank, Spelling::Chars) => Spacing::Digits,
        None if header.is_none() => detect_spacing(rows)?,
        _ => Spacing::Single,
    };
    let is_drawing =
        settings.format.is_some() || rows().next().is_some_and(|row| row.trim_start().starts_with(is_frame));
    let mut symbols = SymbolGrid::new(if is_drawing { CellSyntax::Drawing } else { CellSyntax::Text });
    symbols.indent = indent.width;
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
    body.finish(symbols.interpret(name, settings)?, header)
}

/// `|` cannot begin a frame, but does begin a Markdown table.
fn is_frame(symbol: char) -> bool {
    is_stroke(symbol) && symbol != '|'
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
    // A letter beside floor is a mark, unless the top wall is drawn with it.
    let mut walls: Vec<_> = pairs(top)
        .filter(|(_, [left, right])| left == right && *left != ' ')
        .map(|(_, pair)| pair[0])
        .collect();
    walls.sort_unstable();
    walls.dedup();
    let is_pair =
        |pair: [char; 2]| merge(pair).is_some_and(|symbol| pair[0] == pair[1] || !walls.contains(&symbol));
    match rows().filter(|row| !pairs(row).all(|(_, pair)| is_pair(pair))).count() {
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
        && !top.starts_with(|first| FLOORS.contains(first))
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
    ReadError::ambiguous(cause, phrase!("add {}, or {}", add(format, if_so), add("text", if_text)))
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
