//! DejaVu Sans, built in, so that a PNG needs no system font and every machine lays a picture out alike.
//! Its licence, which must go with every binary, is LICENSE-DEJAVU.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder};
use zeno::{Command, Point};

use super::path::Path;
use crate::palette::Colour;

/// The `font-family` of an SVG. Verdana has nearly the same widths.
pub(super) const FAMILY: &str = "'DejaVu Sans',Verdana,sans-serif";

/// The height of a capital, as a share of the font size.
pub(super) const CAP_HEIGHT: f32 = 0.73;

static FACE: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::parse(dejavu::sans::regular(), 0).expect("the built-in font is valid"));

#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    pub colour: Colour,
    pub size: f32,
    pub anchor: Anchor,
}

#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Left,
    Centre,
    Right,
}

impl TextStyle {
    pub const fn new(colour: Colour, size: f32, anchor: Anchor) -> TextStyle {
        TextStyle { colour, size, anchor }
    }
}

/// Each glyph and its advance, in the font's units.
fn glyphs(text: &str) -> impl Iterator<Item = (GlyphId, f32)> {
    let ids = text.chars().map(|letter| FACE.glyph_index(letter).unwrap_or_default());
    ids.map(|id| (id, f32::from(FACE.glyph_hor_advance(id).unwrap_or(0))))
}

fn unit(size: f32) -> f32 {
    size / f32::from(FACE.units_per_em())
}

pub(crate) fn text_width(text: &str, size: f32) -> f32 {
    glyphs(text).map(|(_, advance)| advance).sum::<f32>() * unit(size)
}

pub(super) fn outline(baseline: Point, text: &str, style: TextStyle) -> Path {
    let before = match style.anchor {
        Anchor::Left => 0.0,
        Anchor::Centre => text_width(text, style.size) / 2.0,
        Anchor::Right => text_width(text, style.size),
    };
    let origin = Point::new(baseline.x - before, baseline.y);
    let mut tracer = Tracer { path: Path::new(), origin, unit: unit(style.size) };
    for (id, advance) in glyphs(text) {
        FACE.outline_glyph(id, &mut tracer);
        tracer.origin.x += advance * tracer.unit;
    }
    tracer.path
}

struct Tracer {
    path: Path,
    origin: Point,
    unit: f32,
}

impl Tracer {
    /// A font's y grows upward.
    fn at(&self, x: f32, y: f32) -> Point {
        self.origin + Point::new(x, -y) * self.unit
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.push(Command::MoveTo(self.at(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.push(Command::LineTo(self.at(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.push(Command::QuadTo(self.at(x1, y1), self.at(x, y)));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.push(Command::CurveTo(self.at(x1, y1), self.at(x2, y2), self.at(x, y)));
    }

    fn close(&mut self) {
        self.path.push(Command::Close);
    }
}
