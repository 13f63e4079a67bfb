//! What characters usually mean in a maze.

use super::symbol_table::{Entry, SymbolTable};
use super::{Meaning, Names, Role, Symbol};
use crate::model::Cell::{Open, Wall};

pub const WALLS: &str = "#█▓■◼⬛🧱";
pub const FLOORS: &str = ".·□◻⬜";
/// Each is a wall where nothing else is, but beside another wall it may be a trail, a door or an exit.
const LONE_WALLS: &str = "*Xx@%Ww+=Oo▒░";
const MARKS: &str = "SAEGFBTDsaegfbtd";

/// A piece of a line drawing, in ASCII or in Unicode's box-drawing block.
pub fn is_stroke(symbol: char) -> bool {
    matches!(symbol, '+' | '-' | '|' | '─'..='╿')
}

pub(super) fn give_cells(table: &mut SymbolTable, strokes_are_walls: bool) {
    let (has_zero, has_one) = (table.count(&Symbol::ZERO) > 0, table.count(&Symbol::ONE) > 0);
    // Among 0s and 1s, any character but a mark is a slip.
    if has_zero && has_one {
        return;
    }
    table.give(Wall, |entry| entry.is(WALLS));
    let has_strokes =
        strokes_are_walls && table.give(Wall, |entry| entry.symbol.char().is_some_and(is_stroke));
    table.give(Open, |entry| entry.is(FLOORS) && !has_zero);
    if table.any(|entry| entry.is(WALLS) && entry.meaning.is_blocked()) {
        let has_hash = table.any(|entry| entry.is("#"));
        table.give(Open, |entry| entry.is("░") && !has_hash);
    } else if !has_strokes && !has_one {
        let is_noughts_and_crosses =
            table.any(|entry| entry.is("Xx")) && !table.any(|entry| entry.is(FLOORS));
        table.give(Open, |entry| entry.is("Oo") && is_noughts_and_crosses);
        let candidates = || table.entries.iter().filter(|entry| entry.is(LONE_WALLS));
        let commonest = candidates().filter(|entry| entry.is_unknown()).max_by_key(|entry| entry.count);
        let is_named = candidates().any(|entry| entry.meaning.cell == Some(Wall));
        if let Some(wall) = commonest.filter(|wall| !is_named && wall.count > usize::from(has_zero)) {
            let wall = wall.symbol.char().map(|wall| wall.to_ascii_uppercase());
            table.give(Wall, |entry| entry.symbol.char().map(|other| other.to_ascii_uppercase()) == wall);
        }
    }
}

pub(super) fn give_marks(table: &mut SymbolTable, names: &Names) {
    let doubted = doubtful_marks(table);
    // The first tier with any letter in the file counts. Two kinds in it are unclear: `E` beside `G` may be an enemy.
    let mark = |table: &mut SymbolTable, role, tiers: &[&[&str]]| {
        for &kinds in tiers.iter().filter(|_| !names.has_end(role)) {
            let has_unknown = table.any(|entry| entry.is(&kinds.concat()) && entry.is_unknown());
            // A letter that is named as open is still a mark if no other can be.
            let is_mark = |entry: &Entry, kind: &str| match has_unknown {
                true => entry.is(kind) && entry.is_unknown() && !entry.is(&doubted),
                false => entry.is(kind) && entry.meaning.is_floor() && entry.count == 1,
            };
            let used: Vec<_> = kinds.iter().filter(|kind| table.any(|entry| is_mark(entry, kind))).collect();
            for entry in table.entries.iter_mut().filter(|entry| used.len() == 1 && is_mark(entry, used[0])) {
                entry.meaning = Meaning::end(role).or(entry.meaning);
            }
            if has_unknown || used.len() == 1 {
                return;
            }
        }
    };
    mark(table, Role::Start, &[&["Ss🟢"], &["Aa"]]);
    let start = table.entries.iter().find(|entry| entry.meaning.role == Some(Role::Start));
    let usual: &[_] = if start.is_some_and(|start| start.is("Aa")) {
        &["Bb", "Ee", "Gg"]
    } else {
        &["Ee", "Gg", "Ff", "🔴", "🏁"]
    };
    let rarer: &[_] = if start.is_some() { &["Tt", "Dd"] } else { &["Bb"] };
    let repeats = table.any(|entry| entry.is(&rarer.concat()) && entry.count > 1);
    mark(table, Role::Goal, &[usual, if repeats { &[] } else { rarer }]);
}

/// Small letters beside capitals may be monsters, and a letter that fills the floor is terrain.
fn doubtful_marks(table: &SymbolTable) -> String {
    let letters = table.entries.iter().filter(|entry| entry.is(MARKS) && entry.is_unknown());
    let letters: Vec<_> = letters.filter_map(|entry| Some((entry.symbol.char()?, entry.count))).collect();
    // Digits get their meanings later, and 1 is a wall unless it has a 0 to stand against.
    let lone_ones = if table.count(&Symbol::ZERO) == 0 { table.count(&Symbol::ONE) } else { 0 };
    let floor: usize =
        table.entries.iter().filter(|entry| !entry.meaning.is_blocked()).map(|entry| entry.count).sum();
    let is_doubtful = |&&(letter, count): &&(char, usize)| {
        let is_rival =
            |other: char| other.is_ascii_uppercase() && (count > 1 || other.eq_ignore_ascii_case(&letter));
        letter.is_ascii_lowercase() && letters.iter().any(|&(other, _)| is_rival(other))
            || count >= 3 && count * 2 + lone_ones > floor
            || count >= 4 && count * 3 >= table.total()
    };
    letters.iter().filter(is_doubtful).map(|&(letter, _)| letter).collect()
}
