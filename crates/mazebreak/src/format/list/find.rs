//! Finds the grid among whatever surrounds it: an assignment, a call, or the other keys of an object.

use super::lexer::{Lexer, Token, unescape};
use crate::format::ReadError;
use crate::format::page::Page;

/// Where several lists could be the grid, the one with such a name is.
const GRID_NAMES: [&str; 9] = ["grid", "maze", "map", "board", "cells", "tiles", "matrix", "level", "data"];
pub(super) const START_NAMES: [&str; 5] = ["start", "starts", "source", "entrance", "from"];
pub(super) const GOAL_NAMES: [&str; 8] =
    ["goal", "goals", "end", "exit", "target", "finish", "destination", "to"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// `[[0, 1], [1, 0]]`
    Nested,
    /// `["#.", ".#"]`
    Strings,
    /// `[0, 1]` on each line, as a loop prints them.
    Loose,
}

#[derive(Clone)]
pub(super) struct Found<'a> {
    /// Just before the first row.
    pub lexer: Lexer<'a>,
    pub layout: Layout,
    is_named_as_grid: bool,
}

/// All that a page says.
#[derive(Default)]
pub(super) struct Contents<'a> {
    grid: Option<Found<'a>>,
    rival: Option<ReadError>,
    /// The names of the file's own start and goal.
    pub start_name: Option<&'a str>,
    pub goal_name: Option<&'a str>,
    /// From `k = 1`, as LeetCode's examples give it.
    pub breaks: Option<usize>,
}

impl<'a> Contents<'a> {
    pub fn of(page: &'a Page) -> Result<(Found<'a>, Self), ReadError> {
        let mut contents = Contents::default();
        let mut lexer = Lexer::new(page);
        let (mut name, mut last) = ("", Token::End);
        let (mut depth, mut flat_lists) = (0, Vec::new());
        loop {
            let before = lexer.clone();
            let token = lexer.next()?;
            match (last, token) {
                (_, Token::End) => break,
                (Token::Bare(key) | Token::Quoted(key), Token::Binds) => name = contents.note_name(key),
                (Token::Binds, Token::Bare(value)) if is_one_of(name, &["k", "breaks"]) => {
                    contents.breaks = value.trim_end_matches(';').parse().ok();
                }
                (_, Token::Close) => depth -= 1,
                (_, Token::Open) => match layout_at(lexer.clone())? {
                    Some(_) if last == Token::Open => {
                        let remedy = "give one grid, as a list of rows of single values";
                        return Err(lexer.place.error("the list has more than two dimensions", remedy));
                    }
                    Some(layout) => {
                        let is_named_as_grid = is_one_of(name, &GRID_NAMES);
                        contents.offer(Found { lexer: lexer.clone(), layout, is_named_as_grid });
                        skip_list(&mut lexer)?;
                        if depth == 0 {
                            contents.note_sequel(lexer.clone())?;
                        }
                        last = Token::Close;
                        continue;
                    }
                    None => {
                        let begins_line =
                            flat_lists.is_empty() || before.line() < lexer.line() || last == Token::Comma;
                        if depth == 0 && last != Token::Binds && begins_line && flat_lists.len() < 2 {
                            flat_lists.push(Found {
                                lexer: before,
                                layout: Layout::Loose,
                                is_named_as_grid: false,
                            });
                        }
                        depth += 1;
                    }
                },
                _ => {}
            }
            last = token;
        }
        if let Some(rival) = contents.rival {
            return Err(rival);
        }
        let loose = flat_lists.first().filter(|_| flat_lists.len() == 2).cloned();
        let remedy = "give a list of rows, such as [[0, 1], [0, 0]]; from Tiled, export CSV";
        let grid = contents
            .grid
            .take()
            .or(loose)
            .ok_or_else(|| ReadError::new("there is no list of rows here", remedy))?;
        Ok((grid, contents))
    }

    /// A row after the grid was cut off by a stray bracket. A number is the budget, as in LeetCode's input.
    fn note_sequel(&mut self, mut lexer: Lexer<'_>) -> Result<(), ReadError> {
        let token = lexer.next()?;
        match if token == Token::Comma { lexer.next()? } else { token } {
            Token::Open => {
                return Err(lexer
                    .place
                    .error("a second list follows the grid", "keep one list that holds every row"));
            }
            Token::Bare(word) => self.breaks = word.parse().ok().or(self.breaks),
            _ => {}
        }
        Ok(())
    }

    fn note_name(&mut self, name: &'a str) -> &'a str {
        if is_one_of(name, &START_NAMES) {
            self.start_name = Some(name);
        } else if is_one_of(name, &GOAL_NAMES) {
            self.goal_name = Some(name);
        }
        name
    }

    fn offer(&mut self, found: Found<'a>) {
        match &self.grid {
            Some(grid) if grid.is_named_as_grid && !found.is_named_as_grid => {}
            Some(grid) if grid.is_named_as_grid == found.is_named_as_grid => {
                let remedy = "keep only the grid, or name it \"grid\"";
                self.rival = Some(found.lexer.place.error("this is a second list of rows", remedy));
            }
            _ => (self.grid, self.rival) = (Some(found), None),
        }
    }
}

fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// Whether the list that has just been opened is a list of rows.
fn layout_at(mut lexer: Lexer<'_>) -> Result<Option<Layout>, ReadError> {
    let first = lexer.next()?;
    let second = lexer.next()?;
    Ok(match (first, second) {
        (Token::Open, Token::Open) | (Token::Quoted(_), Token::Binds) => None,
        (Token::Open, _) => (lexer.next()? != Token::Binds).then_some(Layout::Nested),
        (Token::Quoted(row), _) => unescape(row).nth(1).map(|_| Layout::Strings),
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
