//! Rasterises a scene.

use zeno::{Cap, Fill, Join, Mask, Point, Stroke, Style, Transform};

use super::display_list::{Primitive, Scene};
use super::font;
use super::path::Path;
use super::raster::Raster;
use crate::palette::{self, Colour};

/// PNG pixels per scene pixel, for sharp text on dense screens and on paper.
const DENSITY: f32 = 2.0;

impl Scene {
    pub fn png(&self) -> Vec<u8> {
        let (width, height) = whole(self.size);
        let mut page = Raster { width, pixels: vec![palette::PAPER; width * height] };
        for shape in &self.shapes {
            match shape {
                Primitive::Fill(path, colour) => paint(&mut page, path, Fill::NonZero.into(), *colour),
                Primitive::Text(at, text, style) => {
                    paint(&mut page, &font::outline(*at, text, *style), Fill::NonZero.into(), style.colour);
                }
                Primitive::Stroke(path, pen) => {
                    let mut stroke = Stroke::new(pen.width);
                    stroke.join(Join::Round).cap(Cap::Round);
                    stroke.dash(pen.dashes.as_ref().map_or(&[], |dashes| dashes), 0.0);
                    paint(&mut page, path, stroke.into(), pen.colour);
                }
                Primitive::Pixels(corner, pixel, raster) => enlarge(&mut page, *corner, *pixel, raster),
            }
        }
        page.png()
    }
}

fn whole(point: Point) -> (usize, usize) {
    ((point.x * DENSITY).round() as usize, (point.y * DENSITY).round() as usize)
}

fn paint(page: &mut Raster, path: &Path, style: Style<'_>, colour: Colour) {
    let (coverage, place) =
        Mask::new(path).style(style).transform(Some(Transform::scale(DENSITY, DENSITY))).render();
    let (columns, rows) = (0..page.width as i32, 0..page.height() as i32);
    for (y, line) in (place.top..).zip(coverage.chunks(place.width.max(1) as usize)) {
        for (x, &covered) in (place.left..).zip(line) {
            if covered > 0 && columns.contains(&x) && rows.contains(&y) {
                let pixel = &mut page.pixels[y as usize * page.width + x as usize];
                *pixel = pixel.mix(colour, f64::from(covered) / 255.0);
            }
        }
    }
}

fn enlarge(page: &mut Raster, corner: Point, pixel: Point, raster: &Raster) {
    let edge =
        |col: usize, row: usize| whole(corner + Point::new(col as f32 * pixel.x, row as f32 * pixel.y));
    for (index, &colour) in raster.pixels.iter().enumerate() {
        let (col, row) = (index % raster.width, index / raster.width);
        let ((left, top), (right, bottom)) = (edge(col, row), edge(col + 1, row + 1));
        for y in top..bottom {
            page.pixels[y * page.width..][left..right].fill(colour);
        }
    }
}
