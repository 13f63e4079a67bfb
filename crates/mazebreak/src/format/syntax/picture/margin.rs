//! Finds the outer wall of a maze, so that no route leaks round it through the margin.

use std::ops::Range;

use super::lattice::corridor_width;
use super::markers::Marker;
use super::plane::{Area, Lines, Plane, runs};
use crate::format::{Diagnostic, Setting, phrase};

/// The rectangle of the outer wall, or `None` for an open field.
pub(super) fn outer_wall(plane: &Plane) -> Option<Area> {
    let (whole, inked) = (plane.area(), plane.extent(&plane.area(), true)?);
    // One side of a field may be blank by chance. A margin goes all round, is too thin for a corridor, or borders
    // on a wall with few doors.
    let is_firm = |area: &Area| {
        is_walled(plane, area)
            && (area.is_amid(&whole)
                || area.padded(corridor_width(plane, area) / 2, &whole) == whole
                || plane.border(area).openings().len() <= 4)
    };
    if is_firm(&inked) {
        return Some(inked);
    }
    // A caption, a speck or a blurred edge may lie outside the wall, which is then the outermost long line.
    let ruled =
        Area { rows: long_lines(plane, &inked, Lines::Rows), cols: long_lines(plane, &inked, Lines::Cols) };
    let inside = plane.count_walls(&ruled);
    let outside = plane.count_walls(&inked) - inside;
    let is_most = ruled.size() * 2 > inked.size() && outside * 3 < inside;
    (is_most && is_firm(&ruled) && has_inner_walls(plane, &ruled) && !is_crossed(plane, &ruled))
        .then_some(ruled)
}

/// Whether every end lies within the wall or faces a gap in it. If not, what is outside is a field. Several blobs of
/// one colour out there are lettering, and no ends.
pub(super) fn holds(wall: &Area, plane: &Plane, markers: &mut [Marker]) -> bool {
    let is_stray =
        |marker: &Marker| !wall.contains(marker.middle) && plane.is_wall(wall.nearest(marker.middle));
    for colour in markers.chunk_by_mut(|left, right| left.usual == right.usual) {
        if colour.iter().any(is_stray)
            && colour.iter().filter(|marker| !wall.contains(marker.middle)).count() > 1
            && has_inner_walls(plane, wall)
        {
            colour
                .iter_mut()
                .filter(|marker| !wall.contains(marker.middle))
                .for_each(|marker| marker.usual = None);
        }
    }
    !markers.iter().any(|marker| marker.usual.is_some() && is_stray(marker))
}

pub(super) fn note(wall: &Area) -> Diagnostic {
    let cause =
        format!("the margin outside the wall from pixel {} to {} is left out", wall.first(), wall.last());
    Diagnostic::ignored(cause).with_remedy(phrase!("add {} if it is floor", Setting::NoMargin))
}

/// Whether there is a large drawing with blank paper all round it.
pub(super) fn surrounds_a_drawing(plane: &Plane) -> bool {
    let inked = plane.extent(&plane.area(), true);
    inked.is_some_and(|inked| inked.is_amid(&plane.area()) && inked.rows.len().min(inked.cols.len()) >= 64)
}

/// A block with no floor in it is an obstacle in a field.
pub(super) fn is_walled(plane: &Plane, area: &Area) -> bool {
    plane.border(area).is_walled() && plane.count_walls(area) * 10 < area.size() * 9
}

/// Whether a wall runs from the area across what lies outside it, which is then a corridor and no margin.
fn is_crossed(plane: &Plane, area: &Area) -> bool {
    let (whole, corridor) = (plane.area(), corridor_width(plane, area));
    [Lines::Rows, Lines::Cols].into_iter().any(|lines| {
        let ((range, offsets), (_, all)) = (lines.of(area), lines.of(&whole));
        let sides = [all.start..offsets.start + 1, offsets.end - 1..all.end];
        // A blurred edge is narrower than that.
        sides.into_iter().filter(|side| side.len() > corridor).any(|side| {
            range.clone().any(|line| side.clone().all(|offset| plane.is_wall(lines.pixel(line, offset))))
        })
    })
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
pub(super) fn has_inner_walls(plane: &Plane, area: &Area) -> bool {
    let core = |range: &Range<usize>| range.start + range.len() / 4..range.end - range.len() / 4;
    plane.count_walls(&Area { rows: core(&area.rows), cols: core(&area.cols) }) > 0
}
