//! What characters usually mean in a maze.

use super::Symbol;
use super::meaning::{Meaning, Role};
use super::symbol_table::{Entry, SymbolTable};
use crate::model::Cell;

const WALLS: &str = "#█▓■◼⬛🧱";
const FLOORS: &str = ".·□◻⬜";
/// Each is a wall where nothing else is, but beside another wall it may be a trail, a door or an exit.
const LONE_WALLS: &str = "*Xx@%Ww+=Oo▒░";
const MARKS: &str = "SAEGFBTD";
const STROKES: &str = "+-|";

pub fn is_wall_char(symbol: char) -> bool {
    WALLS.contains(symbol)
}

pub fn is_floor_char(symbol: char) -> bool {
    FLOORS.contains(symbol)
}

/// A piece of a line drawing, in ASCII or in Unicode's box-drawing block.
pub fn is_stroke(symbol: char) -> bool {
    STROKES.contains(symbol) || ('─'..='╿').contains(&symbol)
}

/// Gives the usual meaning to each character that has none yet.
pub(super) fn fill(table: &SymbolTable, meanings: &mut [Meaning], strokes_are_walls: bool) {
    let mut chars = Chars { table, meanings, doubted: Vec::new() };
    let has_zero = table.has(&Symbol::ZERO);
    // Among 0s and 1s, any character but a mark is a slip.
    let is_digits = has_zero && table.has(&Symbol::ONE);
    if !is_digits {
        let has_wall = chars.any_named_usual_wall() | chars.give(Cell::Wall, is_wall_char);
        let has_strokes = strokes_are_walls && chars.give(Cell::Wall, is_stroke);
        if !has_zero {
            chars.give(Cell::Open, is_floor_char);
        }
        if has_wall {
            chars.give(Cell::Open, |symbol| symbol == '░' && !table.has(&Symbol::Char('#')));
        } else if !has_strokes && !table.has(&Symbol::ONE) {
            chars.give_lone_wall(if has_zero { 2 } else { 1 });
        }
    }
    chars.doubted = chars.doubtful_marks();
    let start = chars.mark(Role::Start, &["Ss🟢"]).or_else(|| chars.mark(Role::Start, &["Aa"]));
    let goals =
        if start == Some('A') { &["Bb", "Ee", "Gg"][..] } else { &["Ee", "Gg", "Ff", "🔴", "🏁"] };
    if chars.mark(Role::Goal, goals).is_none() && !chars.has_any(goals) {
        let rarer: &[&str] = if start.is_some() { &["Tt", "Dd"] } else { &["Bb"] };
        if chars
            .each()
            .filter(|&(_, symbol, _)| rarer.concat().contains(symbol))
            .all(|(.., count)| count == 1)
        {
            chars.mark(Role::Goal, rarer);
        }
    }
}

struct Chars<'a> {
    table: &'a SymbolTable,
    meanings: &'a mut [Meaning],
    /// The numbers of letters that would be marks, but for how the file uses them.
    doubted: Vec<usize>,
}

impl<'a> Chars<'a> {
    /// Each character's number, itself, and how often it occurs.
    fn each(&self) -> impl Iterator<Item = (usize, char, usize)> + use<'a> {
        let entries = self.table.entries.iter().enumerate();
        entries.filter_map(|(number, entry)| Some((number, entry.symbol.char()?, entry.count)))
    }

    fn unexplained(&self, is_wanted: impl Fn(char) -> bool) -> Vec<(usize, char, usize)> {
        self.each()
            .filter(|&(number, symbol, _)| self.meanings[number].cell.is_none() && is_wanted(symbol))
            .collect()
    }

    fn has_any(&self, kinds: &[&str]) -> bool {
        !self.unexplained(|symbol| kinds.iter().any(|syntax| syntax.contains(symbol))).is_empty()
    }

    fn any_named_usual_wall(&self) -> bool {
        let is_blocked = |number: usize| self.meanings[number].cell.is_some_and(|cell| cell != Cell::Open);
        self.each().any(|(number, symbol, _)| is_wall_char(symbol) && is_blocked(number))
    }

    /// Returns whether any character took the meaning.
    fn give(&mut self, cell: Cell, is_wanted: impl Fn(char) -> bool) -> bool {
        let wanted = self.unexplained(is_wanted);
        wanted.iter().for_each(|&(number, ..)| self.meanings[number].cell = Some(cell));
        !wanted.is_empty()
    }

    fn give_lone_wall(&mut self, least_count: usize) {
        let has_cross = self.each().any(|(_, symbol, _)| "Xx".contains(symbol));
        if has_cross && !self.each().any(|(_, symbol, _)| is_floor_char(symbol)) {
            self.give(Cell::Open, |symbol| "Oo".contains(symbol));
        }
        let is_blocked = |number: usize| self.meanings[number].cell == Some(Cell::Wall);
        let has_named_wall =
            self.each().any(|(number, symbol, _)| LONE_WALLS.contains(symbol) && is_blocked(number));
        let candidates = self.unexplained(|symbol| LONE_WALLS.contains(symbol));
        let Some(&(_, wall, count)) = candidates.iter().max_by_key(|(.., count)| count) else { return };
        // Any other candidate stays unexplained, and is reported.
        if !has_named_wall && count >= least_count {
            self.give(Cell::Wall, |symbol| symbol.eq_ignore_ascii_case(&wall));
        }
    }

    /// Small letters beside capitals may be monsters, and a letter that fills the floor is terrain.
    fn doubtful_marks(&self) -> Vec<usize> {
        let letters = self.unexplained(|symbol| MARKS.contains(symbol.to_ascii_uppercase()));
        let capitals = || letters.iter().map(|&(_, symbol, _)| symbol).filter(char::is_ascii_uppercase);
        let may_be_monster = |symbol: char, count: usize| {
            symbol.is_ascii_lowercase()
                && capitals().any(|capital| count > 1 || capital.eq_ignore_ascii_case(&symbol))
        };
        // Digits get their meanings later, and 1 is a wall unless it has a 0 to stand against.
        let is_floor = |entry: &Entry, meaning: &Meaning| match meaning.cell {
            Some(cell) => cell == Cell::Open,
            None => entry.symbol != Symbol::ONE || self.table.has(&Symbol::ZERO),
        };
        let entries = self.table.entries.iter().zip(self.meanings.iter());
        let floor: usize =
            entries.filter(|(entry, meaning)| is_floor(entry, meaning)).map(|(entry, _)| entry.count).sum();
        let is_terrain = |count: usize| {
            (count >= 3 && count * 2 > floor) || (count >= 4 && count * 3 >= self.table.total())
        };
        let doubted =
            letters.iter().filter(|&&(_, symbol, count)| may_be_monster(symbol, count) || is_terrain(count));
        doubted.map(|&(number, ..)| number).collect()
    }

    /// Gives a role to the one kind of letter that the file uses, and returns the first of that kind. Two
    /// kinds are left unexplained, since `E` beside `G` may be an enemy.
    fn mark(&mut self, role: Role, kinds: &[&str]) -> Option<char> {
        let is_mark = |number: usize, count: usize, was_named: bool| match self.meanings[number].cell {
            None => !was_named && !self.doubted.contains(&number),
            Some(cell) => was_named && cell == Cell::Open && count == 1,
        };
        let found = |syntax: &str, was_named| -> Vec<usize> {
            let of_kind = self.each().filter(|&(_, symbol, _)| syntax.contains(symbol));
            of_kind
                .filter(|&(number, _, count)| is_mark(number, count, was_named))
                .map(|(number, ..)| number)
                .collect()
        };
        // A letter named by --open is still a mark if no other can be.
        let used = |was_named| -> Vec<_> {
            kinds
                .iter()
                .map(|syntax| (syntax, found(syntax, was_named)))
                .filter(|(_, found)| !found.is_empty())
                .collect()
        };
        let used = if self.has_any(kinds) { used(false) } else { used(true) };
        let [(syntax, numbers)] = &used[..] else { return None };
        numbers
            .iter()
            .for_each(|&number| self.meanings[number] = Meaning { cell: Some(Cell::Open), role: Some(role) });
        syntax.chars().next()
    }
}
