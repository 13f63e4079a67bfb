//! Shapes on a white page, with a writer for SVG and one for PNG. Lengths are in the SVG's pixels.

mod font;
mod path;
mod png;
mod raster;
mod svg;

pub(crate) use font::text_width;
pub(crate) use path::Path;
pub(crate) use raster::Raster;
pub(crate) use zeno::Point;

use crate::palette::Colour;

#[derive(Default)]
pub(crate) struct Scene {
    /// For those who cannot see it.
    pub description: String,
    pub size: Point,
    /// From back to front.
    shapes: Vec<Shape>,
}

enum Shape {
    Fill(Path, Colour),
    Stroke(Path, Pen),
    /// The point is on the baseline.
    Text(Point, String, Type),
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

/// How text is set.
#[derive(Clone, Copy)]
pub(crate) struct Type {
    pub colour: Colour,
    pub size: f32,
    pub align: Align,
}

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Type {
    pub const fn new(colour: Colour, size: f32, align: Align) -> Type {
        Type { colour, size, align }
    }
}

impl Scene {
    pub fn fill(&mut self, path: Path, colour: Colour) {
        if !path.is_empty() {
            self.shapes.push(Shape::Fill(path, colour));
        }
    }

    pub fn stroke(&mut self, path: Path, pen: Pen) {
        if !path.is_empty() {
            self.shapes.push(Shape::Stroke(path, pen));
        }
    }

    /// Writes a line whose capitals are centred on the height of `at`.
    pub fn text(&mut self, at: Point, text: impl Into<String>, style: Type) {
        let baseline = Point::new(at.x, at.y + style.size * font::CAP_HEIGHT / 2.0);
        self.shapes.push(Shape::Text(baseline, text.into(), style));
    }

    pub fn pixels(&mut self, corner: Point, pixel: Point, raster: Raster) {
        self.shapes.push(Shape::Pixels(corner, pixel, raster));
    }
}
