//! Lists of rows: JSON, and what Python, NumPy and C-like languages print or declare.

mod find;
mod lexer;

use find::{Contents, Found, Layout};
use lexer::{Lexer, Token, unescape};

use super::page::{Page, has_word};
use super::sheet::{Kind, Place, Sheet, Sink, Symbol};
use super::{Draft, Format, Input, ReadError, Reader};

pub(super) const FORMAT: Format = Format { names: &["json", "list"], detect, read };

fn detect(input: &Input<'_>) -> bool {
    let Some(page) = Page::preview(input) else { return false };
    for line in page.each_line().map(|line| line.text.trim_ascii()).filter(|line| !line.is_empty()) {
        if opens_list(line) {
            return true;
        }
        if !has_word(line) && !line.ends_with('=') {
            break;
        }
    }
    false
}

/// Whether a line begins with a list, or assigns one. A title such as `[Level 1]` does neither.
fn opens_list(line: &str) -> bool {
    line.match_indices(['[', '{', '(']).any(|(index, bracket)| {
        let (before, after) = (line[..index].trim_ascii_end(), &line[index + 1..]);
        let first_value = after.split([',', ' ', ']', '[', '{', '(']).next().unwrap_or("");
        let is_title = bracket == "["
            && after.starts_with(char::is_alphabetic)
            && has_word(first_value)
            && !after.contains('(');
        let is_drawn_wall = after.starts_with("][");
        let is_tuple = after.is_empty() || after.starts_with(['(', '\'', '"']);
        (before.is_empty() || before.ends_with(['=', '(', ':']))
            && !is_title
            && !is_drawn_wall
            && (bracket != "(" || is_tuple)
    })
}

fn read(input: &mut Input<'_>, reader: &Reader) -> Result<Draft, ReadError> {
    let page = Page::read(input)?;
    let (found, contents) = Contents::of(&page)?;
    let mut sheet = Sheet::new(if found.layout == Layout::Strings { Kind::Strings } else { Kind::Array });
    push_rows(found, &mut sheet)?;
    let mut draft = sheet.into_draft("list of rows", reader)?;
    let ends = [
        (contents.start_name, &reader.starts, &draft.starts, "--from"),
        (contents.goal_name, &reader.goals, &draft.goals, "--to"),
    ];
    for (name, given, marked, option) in ends {
        if let Some(name) = name.filter(|_| given.is_none() && marked.is_empty()) {
            let cause = format!("the file's {name:?} may be a row and a column, or x and y");
            return Err(ReadError::new(cause, format!("give it as {option} ROW,COL")));
        }
    }
    if let Some(breaks) = contents.breaks {
        draft.rules = draft.rules.with_breaks(breaks);
        draft.format += &format!(" with a budget of {breaks}");
    }
    Ok(draft)
}

pub(super) fn read_values(input: &mut Input<'_>, sink: &mut impl Sink) -> Result<(), ReadError> {
    push_rows(Contents::of(&Page::read(input)?)?.0, sink)
}

fn push_rows(Found { mut lexer, layout, .. }: Found<'_>, sink: &mut impl Sink) -> Result<(), ReadError> {
    loop {
        let token = lexer.next()?;
        let line = lexer.line();
        match token {
            Token::Comma => continue,
            Token::Close | Token::End => return Ok(()),
            Token::Open if layout != Layout::Strings => push_values(&mut lexer, sink)?,
            Token::Quoted(row) if layout == Layout::Strings => {
                let first = lexer.place;
                for (index, symbol) in unescape(row.trim_end_matches("\\n")).enumerate() {
                    let Place::Text { line, column } = first else { continue };
                    sink.push(Symbol::from_char(symbol), Place::Text { line, column: column + index + 1 })?;
                }
            }
            _ => return Err(unexpected(token, &lexer, "a row")),
        }
        sink.end_row(line)?;
    }
}

fn push_values(lexer: &mut Lexer<'_>, sink: &mut impl Sink) -> Result<(), ReadError> {
    let mut follows_value = false;
    loop {
        let token = lexer.next()?;
        let symbol = match token {
            Token::Close => return Ok(()),
            Token::Comma if std::mem::take(&mut follows_value) => continue,
            Token::Bare("np.True_") => Symbol::ONE,
            Token::Bare("np.False_") => Symbol::ZERO,
            Token::Bare(value) if !is_ellipsis(value) => Symbol::parse(value),
            Token::Quoted(value) if value.contains('\\') => {
                Symbol::parse(&unescape(value).take(64).collect::<String>())
            }
            Token::Quoted(value) => Symbol::parse(value),
            _ => return Err(unexpected(token, lexer, "a value")),
        };
        sink.push(symbol, lexer.place)?;
        follows_value = true;
    }
}

fn is_ellipsis(text: &str) -> bool {
    matches!(text, "..." | "…")
}

fn unexpected(token: Token<'_>, lexer: &Lexer<'_>, wanted: &str) -> ReadError {
    match token {
        Token::Bare(text) if is_ellipsis(text) => lexer.place.error(
            "the print leaves out the cells that \"...\" stands for",
            "save the array with numpy.save, or print array.tolist()",
        ),
        _ => lexer
            .place
            .error(format!("{wanted} should stand here"), "give a list of rows, such as [[0, 1], [0, 0]]"),
    }
}
