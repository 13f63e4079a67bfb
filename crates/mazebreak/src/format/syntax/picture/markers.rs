//! Finds the green and red blobs that mark a picture's ends.

use super::plane::{Area, Ink, Plane};
use crate::format::Diagnostic;
use crate::model::{Error, Pos, memory};

pub(super) struct Marker {
    pub middle: Pos,
    /// The share of the pixels round it that are wall.
    pub walls_around: f64,
}

/// Takes the blobs of one ink off the plane. A long thin one is a drawn route, not a marker, and earns a
/// warning.
pub(super) fn take(
    plane: &mut Plane,
    ink: Ink,
    is_lossy: bool,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Marker>, Error> {
    let whole = plane.area();
    let mut blobs = Vec::new();
    let mut pixels = Vec::new();
    for at in whole.pixels() {
        if plane.get(at) == ink {
            flood(plane, at, &whole, &mut pixels)?;
            let area = Area::around(&pixels);
            memory::push(&mut blobs, Blob { size: pixels.len(), middle: middle(&pixels, &area), area })?;
        }
    }
    // Blur leaves specks of colour beside a blob, and lossy compression leaves larger ones.
    let largest = blobs.iter().map(|blob| blob.size).max().unwrap_or(0);
    blobs.retain(|blob| blob.size * if is_lossy { 4 } else { 16 } > largest);
    if blobs.iter().any(|blob| blob.middle.is_none()) {
        let colour = if ink == Ink::Green { "green" } else { "red" };
        warnings.push(Diagnostic::guess(format!("a {colour} line is read as floor, and not as a marker")));
    }
    for blob in blobs.iter().filter(|blob| is_lossy && blob.middle.is_some()) {
        clear_fringe(plane, &blob.area)?;
    }
    let marker =
        |blob: Blob| Some(Marker { middle: blob.middle?, walls_around: walls_around(plane, &blob.area) });
    Ok(blobs.into_iter().filter_map(marker).collect())
}

fn walls_around(plane: &Plane, blob: &Area) -> f64 {
    let around = blob.padded(1, &plane.area());
    let walls = plane.count_walls(&around) - plane.count_walls(blob);
    walls as f64 / (around.size() - blob.size()).max(1) as f64
}

struct Blob {
    size: usize,
    area: Area,
    middle: Option<Pos>,
}

/// Compression drains the colour from a dark blob's edge, which then looks like wall. A real wall leads away
/// from the blob, or is as long as it.
fn clear_fringe(plane: &mut Plane, blob: &Area) -> Result<(), Error> {
    let area = &blob.padded(2, &plane.area());
    let (first, last) = (area.first(), area.last());
    let is_on_edge =
        |at: &Pos| [first.row, last.row].contains(&at.row) || [first.col, last.col].contains(&at.col);
    let (mut pixels, mut walls) = (Vec::new(), Vec::new());
    for at in area.pixels() {
        if plane.is_wall(at) {
            flood(plane, at, area, &mut pixels)?;
            let extent = Area::around(&pixels);
            let is_long = extent.rows.len() >= blob.rows.len() || extent.cols.len() >= blob.cols.len();
            if is_long || pixels.iter().any(is_on_edge) {
                walls.try_reserve(pixels.len())?;
                walls.append(&mut pixels);
            }
        }
    }
    walls.into_iter().for_each(|at| plane.set(at, Ink::Wall));
    Ok(())
}

/// Turns to floor what is joined to `seed` within an area, and leaves those pixels in `pixels`.
fn flood(plane: &mut Plane, seed: Pos, within: &Area, pixels: &mut Vec<Pos>) -> Result<(), Error> {
    let ink = plane.get(seed);
    plane.set(seed, Ink::Floor);
    pixels.clear();
    pixels.push(seed);
    let mut done = 0;
    while let Some(&Pos { row, col }) = pixels.get(done) {
        for next in (Area { rows: row..row + 1, cols: col..col + 1 }).padded(1, within).pixels() {
            if plane.get(next) == ink {
                plane.set(next, Ink::Floor);
                memory::push(pixels, next)?;
            }
        }
        done += 1;
    }
    Ok(())
}

/// The pixel nearest to the middle of a blob, or `None` if it is a line.
fn middle(pixels: &[Pos], area: &Area) -> Option<Pos> {
    let side = area.rows.len().max(area.cols.len());
    let middle = Pos::new(area.rows.start + area.rows.len() / 2, area.cols.start + area.cols.len() / 2);
    // A bar across a gap in the border is thin too, but it is straight.
    let is_line = pixels.len() * 5 < side * side && pixels.len() * 2 < area.size();
    pixels.iter().copied().min_by_key(|at| at.manhattan(middle)).filter(|_| !is_line)
}
