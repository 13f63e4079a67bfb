//! A scene as a list of drawing primitives.

use zeno::Point;

use super::font::{self, TextStyle};
use super::path::Path;
use super::raster::Raster;
use crate::palette::Colour;

#[derive(Default)]
pub(crate) struct Scene {
    /// The alternative text, for screen readers.
    pub description: String,
    pub size: Point,
    /// From back to front.
    pub(super) shapes: Vec<Primitive>,
}

pub(super) enum Primitive {
    Fill(Path, Colour),
    Stroke(Path, Pen),
    /// The point is on the baseline.
    Text(Point, String, TextStyle),
    /// Its top left corner, and the size of each of its pixels.
    Pixels(Point, Point, Raster),
}

/// Lines have round ends and corners.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub colour: Colour,
    pub width: f32,
    pub dashes: Option<[f32; 2]>,
}

impl Pen {
    pub const fn new(colour: Colour, width: f32) -> Pen {
        Pen { colour, width, dashes: None }
    }
}

impl Scene {
    pub fn fill(&mut self, path: Path, colour: Colour) {
        if !path.is_empty() {
            self.shapes.push(Primitive::Fill(path, colour));
        }
    }

    pub fn stroke(&mut self, path: Path, pen: Pen) {
        if !path.is_empty() {
            self.shapes.push(Primitive::Stroke(path, pen));
        }
    }

    /// Writes a line whose capitals are centred on the height of `at`.
    pub fn text(&mut self, at: Point, text: impl Into<String>, style: TextStyle) {
        let baseline = Point::new(at.x, at.y + style.size * font::CAP_HEIGHT / 2.0);
        self.shapes.push(Primitive::Text(baseline, text.into(), style));
    }

    pub fn pixels(&mut self, corner: Point, pixel: Point, raster: Raster) {
        self.shapes.push(Primitive::Pixels(corner, pixel, raster));
    }
}
