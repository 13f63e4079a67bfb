//! Lists of rows as Python, NumPy and C-like languages print or declare them: in an assignment, a call or a dict.

use super::contents::{Contents, Keys, Nesting, misplaced, push_string, too_many_dimensions};
use super::lexer::{Lexer, Token, unescape};
use crate::format::ReadError;
use crate::format::interpret::{CellSink, Symbol};
use crate::format::syntax::lines::Text;

pub fn read<S: CellSink>(file: &Text, sink: impl FnOnce(Nesting) -> S) -> Result<(S, Keys), ReadError> {
    let (mut lexer, nesting, keys) = find(Lexer::new(file))?;
    let mut sink = sink(nesting);
    loop {
        let (token, line) = (lexer.next()?, lexer.line());
        match (token, nesting) {
            (Token::Comma, _) => continue,
            (Token::Close | Token::End, _) => return Ok((sink, keys)),
            (Token::Open, Nesting::Lists) => push_values(&mut lexer, &mut sink)?,
            (Token::Quoted(row), Nesting::Strings) => {
                push_string(unescape(row.trim_end_matches("\\n")), lexer.place, &mut sink)?
            }
            _ => return Err(unexpected(token, &lexer, "a row")),
        }
        sink.end_row(line)?;
    }
}

/// Gives a lexer that stands just before the first row.
fn find(mut lexer: Lexer<'_>) -> Result<(Lexer<'_>, Nesting, Keys), ReadError> {
    let (mut contents, mut last, mut depth) = (Contents::new(), Token::End, 0);
    // A loop prints each row as a list by itself, such as `[0, 1]`. Two of those make a grid.
    let mut loose_rows = Vec::new();
    loop {
        let before = lexer.clone();
        let mut token = lexer.next()?;
        match token {
            Token::Bare(value) | Token::Quoted(value) if last == Token::Binds => {
                contents.note_value(value.trim_end_matches(';'))
            }
            Token::Open if last == Token::Binds => contents.note_value("["),
            _ => {}
        }
        match (last, token) {
            (_, Token::End) => {
                return contents.finish(loose_rows.first().filter(|_| loose_rows.len() == 2).cloned());
            }
            (Token::Bare(name) | Token::Quoted(name), Token::Binds) => contents.note_name(name),
            (_, Token::Close) => {
                contents.close();
                depth -= 1;
            }
            (_, Token::Open) => match nesting_at(lexer.clone())? {
                Some(_) if last == Token::Open => return Err(too_many_dimensions(lexer.place)),
                Some(nesting) => {
                    contents.note_rows(lexer.clone(), nesting, lexer.place);
                    skip_list(&mut lexer)?;
                    if depth == 0 {
                        contents.note_budget(word_after_grid(lexer.clone())?);
                    }
                    token = Token::Close;
                }
                None => {
                    let begins_line =
                        loose_rows.is_empty() || before.line() < lexer.line() || last == Token::Comma;
                    if depth == 0 && last != Token::Binds && begins_line && loose_rows.len() < 2 {
                        loose_rows.push(before);
                    }
                    contents.open();
                    depth += 1;
                }
            },
            _ => {}
        }
        last = token;
    }
}

/// A number after the grid is the budget, as in LeetCode's input. A list there is a row cut off by a stray bracket.
fn word_after_grid(mut lexer: Lexer<'_>) -> Result<&str, ReadError> {
    let token = lexer.next()?;
    match if token == Token::Comma { lexer.next()? } else { token } {
        Token::Open => {
            Err(lexer.place.error("a second list follows the grid", "keep one list that holds every row"))
        }
        Token::Bare(word) => Ok(word),
        _ => Ok(""),
    }
}

/// Whether the list that has just been opened is a list of rows.
fn nesting_at(mut lexer: Lexer<'_>) -> Result<Option<Nesting>, ReadError> {
    let first = lexer.next()?;
    let second = lexer.next()?;
    Ok(match (first, second) {
        (Token::Open, Token::Open) | (Token::Quoted(_), Token::Binds) => None,
        (Token::Open, _) => (lexer.next()? != Token::Binds).then_some(Nesting::Lists),
        (Token::Quoted(row), _) => unescape(row).nth(1).map(|_| Nesting::Strings),
        _ => None,
    })
}

fn skip_list(lexer: &mut Lexer<'_>) -> Result<(), ReadError> {
    let mut depth = 1;
    while depth > 0 {
        match lexer.next()? {
            Token::Open => depth += 1,
            Token::Close | Token::End => depth -= 1,
            _ => {}
        }
    }
    Ok(())
}

fn push_values(lexer: &mut Lexer<'_>, sink: &mut impl CellSink) -> Result<(), ReadError> {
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
        _ => misplaced(wanted, lexer.place),
    }
}
