//! Marks that differ in shape, so that they can be told apart without colour.

use crate::palette::{self, Colour};
use crate::scene::path::{self, Path};
use crate::scene::{Anchor, Pen, Point, Scene, TextStyle};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Icon {
    /// A disc with an S.
    Start,
    /// A square with a G.
    Goal,
    /// A square with a cross.
    Broken,
    /// A diamond.
    Nearest,
}

impl Icon {
    pub fn draw(self, scene: &mut Scene, centres: &[Point], radius: f32) {
        let each = |shape: fn(Point, f32) -> Path, radius: f32| -> Path {
            centres.iter().flat_map(|&centre| shape(centre, radius)).collect()
        };
        let (outline, colour) = match self {
            Icon::Start => (each(path::circle, radius), palette::START),
            Icon::Goal => (each(path::square, radius * 0.9), palette::GOAL),
            Icon::Broken => (each(path::square, radius), palette::BROKEN),
            Icon::Nearest => (each(path::diamond, radius), palette::NEAREST),
        };
        scene.stroke(outline.clone(), Pen::new(palette::PAPER, 2.0));
        scene.fill(outline.clone(), colour);
        let letter = TextStyle::new(palette::PAPER, radius * 1.35, Anchor::Centre);
        match self {
            Icon::Start => centres.iter().for_each(|&centre| scene.text(centre, "S", letter)),
            Icon::Goal => centres.iter().for_each(|&centre| scene.text(centre, "G", letter)),
            Icon::Broken => {
                scene.stroke(each(path::cross, radius * 0.5), Pen::new(palette::PAPER, radius * 0.26))
            }
            Icon::Nearest => scene.stroke(outline, Pen::new(palette::INK, 1.0)),
        }
    }
}

/// The line of a route, with a white halo for contrast. Dashes mean that it is over budget.
pub(super) fn draw_route(scene: &mut Scene, corners: &[Point], width: f32, dashed: bool) {
    let line = path::line(corners.iter().copied());
    let dashes = dashed.then_some([width, width * 2.0]);
    scene.stroke(line.clone(), Pen::new(palette::PAPER, width + 2.0));
    scene.stroke(line, Pen { dashes, ..Pen::new(palette::ROUTE, width) });
}

/// A thick, outlined line through a run of walls.
pub(super) fn draw_band(scene: &mut Scene, centres: &[Point], width: f32, colour: Colour) {
    let line = path::line(centres.iter().copied());
    scene.stroke(line.clone(), Pen::new(palette::INK, width + 2.0));
    scene.stroke(line, Pen::new(colour, width));
}

/// The bar of a no-entry sign.
pub(super) fn draw_bar(scene: &mut Scene, centre: Point, radius: f32) {
    let ends = [-0.55, 0.55].map(|x| centre + Point::new(x * radius, 0.0));
    scene.stroke(path::line(ends), Pen::new(palette::PAPER, radius * 0.35));
}

/// A ring that highlights one place, with a white halo for contrast.
pub(super) fn draw_ring(scene: &mut Scene, centre: Point, radius: f32) {
    let ring = path::circle(centre, radius);
    scene.stroke(ring.clone(), Pen::new(palette::PAPER, 4.0));
    scene.stroke(ring, Pen::new(palette::INK, 2.0));
}

/// Keeps the first of any items whose places are under `gap` apart both across and down.
pub(super) fn thin_out<T>(
    items: impl IntoIterator<Item = T>,
    gap: f32,
    place: impl Fn(&T) -> Point,
) -> Vec<T> {
    // A spatial hash: a square of that side holds at most one kept place, so only nine squares are checked.
    let mut taken = std::collections::HashMap::<(i32, i32), Point>::new();
    let mut is_free = |at: Point| {
        let (x, y) = ((at.x / gap) as i32, (at.y / gap) as i32);
        let mut around = [0, -1, 1].into_iter().flat_map(|dx| [0, -1, 1].map(|dy| (x + dx, y + dy)));
        let crowds = |other: &Point| (other.x - at.x).abs() < gap && (other.y - at.y).abs() < gap;
        !around.any(|square| taken.get(&square).is_some_and(crowds)) && taken.insert((x, y), at).is_none()
    };
    items.into_iter().filter(|item| is_free(place(item))).collect()
}
