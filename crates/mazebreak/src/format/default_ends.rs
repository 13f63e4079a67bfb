//! The ends that a file implies: its marks, else the two gaps in its border, else its corners.

use super::Setting::{GoalSymbols, Goals, StartSymbols, Starts};
use super::interpret::{Names, Role, Spelling, Symbol, list};
use super::notes::corners;
use super::{Border, Diagnostic, DiagnosticKind, Object, Parsed, ReadError, phrase};
use crate::model::{Cell, Grid, Pos, memory};

pub const ROLES: [&str; 2] = ["start", "goal"];

/// Notes the ends and any doubts about them, and gives their origins for the summary.
pub fn find(parsed: &mut Parsed, names: &Names) -> Result<[&'static str; 2], ReadError> {
    let spare = mark_objects(parsed, names)?;
    let (grid, notes) = (&parsed.grid, &mut parsed.notes);
    let (first, last) = parsed.bounds.unwrap_or(corners(grid).into());
    let border = Border { first, last, is_open: |at| grid.cell(at) == Cell::Open };
    let [starts, goals] = &notes.marked;
    let is_marked = !starts.is_empty() && !goals.is_empty();
    let gaps = if parsed.has_size_header || is_marked { Vec::new() } else { border.gaps() };
    let (guessed, origin) = match gaps[..] {
        // With one end marked in a gap, the other end is the other gap.
        [start, goal] if starts.contains(&goal) || goals.contains(&start) => ([goal, start], "border gaps"),
        [start, goal] => ([start, goal], "border gaps"),
        [gap] if starts.is_empty() != goals.is_empty() => ([gap, gap], "border gap"),
        _ => ([first, last], "corners"),
    };
    let is_outside = parsed.has_blank_corners;
    Ok([0, 1].map(|end| {
        if !notes.marked[end].is_empty() {
            notes.implied[end] = notes.marked[end].clone();
            return "marked";
        }
        notes.implied[end] = vec![guessed[end]];
        notes.doubts[end] =
            notes.doubts[end].take().or_else(|| doubt(end, guessed[end], grid, is_outside, &spare));
        origin
    }))
}

/// Marks the ends that objects stand for, and opens their cells. Gives the names of the other objects.
fn mark_objects(parsed: &mut Parsed, names: &Names) -> Result<Vec<Symbol>, ReadError> {
    let mut spare = Vec::new();
    for Object { names: own, cells, usual, doubt } in std::mem::take(&mut parsed.objects) {
        let mut role = usual.filter(|&role| !names.has_end(role));
        for name in &own {
            role = names.meaning(name, Spelling::Whole)?.role.or(role);
        }
        let Some(end) = role.map(|role| role as usize) else {
            spare.extend(own.into_iter().next().filter(|name| spare.len() < 100 && !spare.contains(name)));
            continue;
        };
        if cells.is_empty() {
            let cause = format!("the {} {} lies off the map", ROLES[end], own[0]);
            parsed.warnings.push(Diagnostic::ignored(cause).with_remedy("move it onto the map"));
        }
        for at in cells {
            if parsed.grid.cell(at) != Cell::Open {
                parsed.grid.set(at, Cell::Open)?;
            }
            memory::push(&mut parsed.notes.marked[end], at)?;
        }
        if let Some(cause) = doubt {
            let remedy = phrase!("give the {} with {} if that is not it", ROLES[end], [Starts, Goals][end]);
            parsed.notes.doubts[end] =
                Some(Diagnostic::new(DiagnosticKind::UnclearEnd, cause).with_remedy(remedy));
        }
    }
    Ok(spare)
}

/// Whether an end that is only a guess is blocked, lies outside the drawing, or has objects for rivals.
fn doubt(end: usize, at: Pos, grid: &Grid, is_outside: bool, spare: &[Symbol]) -> Option<Diagnostic> {
    let (role, [by_place, by_name]) = (ROLES[end], [[Starts, StartSymbols], [Goals, GoalSymbols]][end]);
    let (kind, place) = match grid.cell(at) {
        Cell::Open if is_outside => (DiagnosticKind::UnclearEnd, " lies outside the drawing, and"),
        Cell::Open if spare.is_empty() => return None,
        Cell::Open => (DiagnosticKind::UnclearEnd, ""),
        Cell::Wall => (DiagnosticKind::BlockedEnd, " is on a wall, and"),
        Cell::Solid => (DiagnosticKind::BlockedEnd, " is solid, and"),
    };
    let cells = grid.rows() * grid.cols();
    let from_its_side =
        (0..cells).map(|index| if end == Role::Start as usize { index } else { cells - 1 - index });
    let open = from_its_side
        .map(|index| Pos::new(index / grid.cols(), index % grid.cols()))
        .find(|&at| grid.cell(at) == Cell::Open);
    let middle = Pos::new(grid.rows() / 2, grid.cols() / 2);
    let example = if is_outside { middle } else { open.unwrap_or(at) };
    let mut remedy = phrase!("give it, as with {}", by_place.set_to(&example.to_string()));
    if let Some(name) = spare.first() {
        let all = list(&spare.iter().collect::<Vec<_>>());
        remedy = phrase!(
            "{}, or name one of the marks ({}), as with {}",
            remedy,
            all,
            by_name.set_to(&name.typed())
        );
    }
    Some(Diagnostic::new(kind, format!("the {role} {at}{place} is only a default")).with_remedy(remedy))
}
