//! Finds the blobs of colour that may mark a picture's ends.

use super::decode::Pixels;
use super::palette::tint_name;
use super::plane::{Area, Ink, Plane};
use crate::format::interpret::{Role, Symbol};
use crate::format::{Diagnostic, Object};
use crate::model::{Error, Pos, memory};

pub(super) struct Marker {
    pub colour: &'static str,
    pub usual: Option<Role>,
    pub middle: Pos,
    /// The share of the pixels round it that are wall.
    pub walls_around: f64,
}

/// Takes every blob off the plane. A long thin one is a drawn route, not a marker.
pub(super) fn take(
    plane: &mut Plane,
    pixels: &Pixels,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Marker>, Error> {
    let (mut markers, is_lossy) = (Vec::new(), pixels.format == "JPEG");
    for (ink, end) in
        [(Ink::Green, Some(("green", Role::Start))), (Ink::Red, Some(("red", Role::Goal))), (Ink::Tint, None)]
    {
        let blobs = take_blobs(plane, ink, is_lossy)?;
        if let Some((colour, _)) = end.filter(|_| blobs.iter().any(|blob| blob.middle.is_none())) {
            warnings
                .push(Diagnostic::guess(format!("a {colour} line is read as floor, and not as a marker")));
        }
        for Blob { area, middle, .. } in blobs {
            let Some(middle) = middle else { continue };
            if is_lossy && end.is_some() {
                clear_fringe(plane, &area)?;
            }
            let colour = end.map_or_else(|| tint_name(pixels.get(middle)), |(colour, _)| colour);
            let (usual, walls_around) = (end.map(|(_, role)| role), walls_around(plane, &area));
            memory::push(&mut markers, Marker { colour, usual, middle, walls_around })?;
        }
    }
    Ok(markers)
}

/// An object for each colour. A marker outside the `area` stands for the gap beside it.
pub(super) fn objects(markers: &[Marker], area: &Area, wall: Option<&Area>) -> Result<Vec<Object>, Error> {
    let mut objects: Vec<Object> = Vec::new();
    for &Marker { colour, usual, middle, .. } in markers {
        let is_alike = |object: &Object| {
            object.usual == usual && matches!(&object.names[0], Symbol::Word(name) if **name == *colour)
        };
        let index = objects.iter().position(is_alike).unwrap_or_else(|| {
            objects.push(Object {
                names: vec![Symbol::parse(colour)],
                cells: Vec::new(),
                usual,
                doubt: None,
            });
            objects.len() - 1
        });
        memory::push(&mut objects[index].cells, area.nearest(middle))?;
        if wall.is_some_and(|wall| !wall.contains(middle)) {
            objects[index].doubt.get_or_insert_with(|| {
                format!("the {colour} mark at pixel {middle} lies outside the outer wall")
            });
        }
    }
    Ok(objects)
}

fn take_blobs(plane: &mut Plane, ink: Ink, is_lossy: bool) -> Result<Vec<Blob>, Error> {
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
    Ok(blobs)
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
