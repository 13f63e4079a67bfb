//! Finds the outer wall of a maze, so that no route leaks round it through the margin.

use std::ops::Range;

use super::plane::{Area, Lines, Plane, runs};
use crate::format::ends::is_walled;
use crate::format::{Diagnostic, DiagnosticKind};

/// The rectangle of the outer wall, or `None` for an open field.
pub(super) fn outer_wall(plane: &Plane, warnings: &mut Vec<Diagnostic>) -> Option<Area> {
    let mut inked = Area::default();
    plane.area().pixels().filter(|&at| plane.is_wall(at)).for_each(|at| inked.include(at));
    if inked.size() == 0 {
        return None;
    }
    let is_maze = |area: &Area| {
        // A block with no floor in it is an obstacle in a field.
        is_walled(area.first(), area.last(), |at| plane.is_wall(at))
            && plane.count_walls(area) * 10 < area.size() * 9
    };
    if is_maze(&inked) {
        return Some(inked);
    }
    // A caption, a speck or a blurred edge may lie outside the wall, which is then the outermost long line.
    let ruled =
        Area { rows: long_lines(plane, &inked, Lines::Rows), cols: long_lines(plane, &inked, Lines::Cols) };
    let inside = plane.count_walls(&ruled);
    let outside = plane.count_walls(&inked) - inside;
    if ruled.size() * 2 > inked.size()
        && outside * 3 < inside
        && is_maze(&ruled)
        && has_inner_walls(plane, &ruled)
    {
        if ruled.padded(2, &inked) != inked {
            let (first, last) = (ruled.first(), ruled.last());
            warnings.push(Diagnostic::new(
                DiagnosticKind::Ignored,
                format!("what is drawn outside the wall from pixel {first} to {last} is ignored"),
            ));
        }
        return Some(ruled);
    }
    let has_margin = inked.rows.start > 0
        && inked.cols.start > 0
        && inked.rows.end < plane.rows
        && inked.cols.end < plane.cols;
    if has_margin && inked.rows.len().min(inked.cols.len()) >= 64 {
        warnings.push(Diagnostic::guess(
            "there is no rectangular outer wall, so a route may go round the drawing",
        ));
    }
    None
}

/// The ring of pixels on which to look for gaps: on each side the outermost line with the most wall, since
/// the very edge of a blurred or rounded wall is ragged.
pub(super) fn firmest_ring(plane: &Plane, area: &Area) -> Area {
    let firmest = |lines: Lines| {
        let (range, offsets) = lines.of(area);
        let walls = |&line: &usize| {
            offsets.clone().filter(|&offset| plane.is_wall(lines.pixel(line, offset))).count()
        };
        let depth = (range.len() / 16).clamp(1, 6);
        // Of equal lines `max_by_key` gives the last, so each side is searched from the inside out.
        let first = (range.start..range.start + depth).rev().max_by_key(walls).unwrap_or(range.start);
        let last = (range.end - depth..range.end).max_by_key(walls).unwrap_or(range.start);
        first..last + 1
    };
    Area { rows: firmest(Lines::Rows), cols: firmest(Lines::Cols) }
}

/// From the first to the last line that is mostly long runs of wall.
fn long_lines(plane: &Plane, area: &Area, lines: Lines) -> Range<usize> {
    let (range, offsets) = lines.of(area);
    let ruled = |line: usize| -> usize {
        let walls = offsets.clone().map(|offset| plane.is_wall(lines.pixel(line, offset)));
        runs(walls).filter(|run| run * 8 >= offsets.len()).sum()
    };
    let lengths: Vec<usize> = range.clone().map(ruled).collect();
    let longest = lengths.iter().copied().max().unwrap_or(0);
    let is_long = |length: &usize| length * 3 >= longest * 2;
    let (first, last) = (lengths.iter().position(is_long), lengths.iter().rposition(is_long));
    range.start + first.unwrap_or(0)..range.start + last.unwrap_or(0) + 1
}

/// An empty box among other things is a building in a field.
fn has_inner_walls(plane: &Plane, area: &Area) -> bool {
    let core = |range: &Range<usize>| range.start + range.len() / 4..range.end - range.len() / 4;
    plane.count_walls(&Area { rows: core(&area.rows), cols: core(&area.cols) }) > 0
}
