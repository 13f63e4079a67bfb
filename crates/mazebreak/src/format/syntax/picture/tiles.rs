//! Finds the tiles of a level that is shown with grid lines, as spreadsheets and tile editors show it.
//!
//! Such lines would be corridors through every wall if they are light, and walls across every room if dark.

use std::ops::Range;

use super::plane::{Area, Lines, Plane};
use crate::format::{Diagnostic, Setting, phrase};
use crate::model::Pos;

/// The pixels of each row and each column of tiles, without the lines.
pub(super) struct Tiles {
    pub rows: Vec<Range<usize>>,
    pub cols: Vec<Range<usize>>,
    lines_are_walls: bool,
}

impl Tiles {
    /// `ends` are the marked ones. A line that holds one is a corridor.
    pub fn find<'a>(
        plane: &Plane,
        area: &Area,
        ends: impl Iterator<Item = &'a Pos> + Clone,
    ) -> Option<Tiles> {
        [false, true].into_iter().find_map(|lines_are_walls| {
            let along = |lines: Lines| {
                let strips = between_lines(plane, area, lines, lines_are_walls);
                evenly_spaced(&strips, &lines.of(area).0)
            };
            let tiles = Tiles { rows: along(Lines::Rows)?, cols: along(Lines::Cols)?, lines_are_walls };
            (ends.clone().all(|&end| tiles.hold(end)) && tiles.are_of_both_inks(plane)).then_some(tiles)
        })
    }

    /// For a picture that is read by pixel.
    pub fn warning(&self) -> Diagnostic {
        let effect = if self.lines_are_walls { "walls across the floor" } else { "floor through the walls" };
        Diagnostic::guess(format!("thin lines cross the whole picture, and are read as {effect}"))
            .with_remedy(phrase!("add {} if they are grid lines", Setting::Lattice))
    }

    fn hold(&self, at: Pos) -> bool {
        self.rows.iter().any(|rows| rows.contains(&at.row))
            && self.cols.iter().any(|cols| cols.contains(&at.col))
    }

    /// Rooms that are all empty, or blocks that are nearly all there, are a pattern of walls and not a level on
    /// a grid.
    fn are_of_both_inks(&self, plane: &Plane) -> bool {
        let in_row = |rows: &Range<usize>| {
            let tiles = self.cols.iter().map(|cols| Area { rows: rows.clone(), cols: cols.clone() });
            tiles.filter(|tile| plane.count_walls(tile) * 2 > tile.size()).count()
        };
        let (walls, all) = (self.rows.iter().map(in_row).sum::<usize>(), self.rows.len() * self.cols.len());
        walls > 0 && (all - walls) * 8 > all
    }
}

/// The strips between the lines of pixels that have one ink from end to end, bar specks.
fn between_lines(plane: &Plane, area: &Area, lines: Lines, of_walls: bool) -> Vec<Range<usize>> {
    let (range, offsets) = lines.of(area);
    let mut strips: Vec<Range<usize>> = Vec::new();
    for line in range {
        let mut others =
            offsets.clone().filter(|&offset| plane.is_wall(lines.pixel(line, offset)) != of_walls);
        if others.nth(offsets.len() / 100).is_some() {
            match strips.last_mut() {
                Some(strip) if strip.end == line => strip.end += 1,
                _ => strips.push(line..line + 1),
            }
        }
    }
    strips
}

/// The tiles across `whole`, if the strips keep to one pitch and thin lines part them. A row of tiles that all
/// have the lines' ink is no strip, so it is put back from the pitch.
fn evenly_spaced(strips: &[Range<usize>], whole: &Range<usize>) -> Option<Vec<Range<usize>>> {
    let side = median(strips.iter().map(Range::len))?;
    // The edge of the picture may cut the first tile short.
    let starts: Vec<_> =
        strips.iter().filter(|strip| strip.start > whole.start).map(|strip| strip.start as f64).collect();
    let steps = || starts.windows(2).map(|pair| pair[1] - pair[0]);
    // A resized picture has a pitch that is no whole number of pixels.
    let single: Vec<_> = steps().filter(|&step| step <= side as f64 * 4.0 / 3.0).collect();
    let pitch = single.iter().sum::<f64>() / single.len() as f64;
    let count = |step: f64| (step / pitch).round();
    let keeps_pitch = |step: f64| (step - count(step) * pitch).abs() <= (pitch / 8.0).max(1.0);
    if side < 3 || single.len() < 2 || pitch <= side as f64 || !steps().all(keeps_pitch) {
        return None;
    }

    let (first, last) = (starts[0], starts[starts.len() - 1]);
    let before =
        (1..=count(first - whole.start as f64) as usize).rev().map(|index| first - index as f64 * pitch);
    let between = starts.iter().zip(steps()).flat_map(|(start, step)| {
        (0..count(step) as usize).map(move |index| start + index as f64 * step / count(step))
    });
    let after = (0..count(whole.end as f64 - last) as usize).map(|index| last + index as f64 * pitch);
    let pixel = |place: f64| (place.round() as usize).clamp(whole.start, whole.end);
    let tiles = before.chain(between).chain(after).map(|start| pixel(start)..pixel(start + side as f64));
    Some(tiles.filter(|tile| !tile.is_empty()).collect())
}

fn median(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}
