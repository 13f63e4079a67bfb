//! Writes a scene as SVG, with no ids, classes or style sheet that could clash with a page around it.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use base64::prelude::{BASE64_STANDARD, Engine};
use zeno::{Command, Point};

use super::display_list::{Primitive, Scene};
use super::font::{self, Anchor};
use super::path::Path;
use super::raster::Raster;
use crate::palette::{self, Colour};

/// A raster with more runs of one colour than this is embedded as a PNG, which a browser draws faster.
const MOST_RUNS: usize = 6000;

impl Display for Scene {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (width, height, family) = (self.size.x, self.size.y, font::FAMILY);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" "#)?;
        write!(f, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" "#)?;
        writeln!(f, r#"font-family="{family}" stroke-linecap="round" stroke-linejoin="round">"#)?;
        writeln!(f, "<title>{}</title>", escape(&self.description))?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, palette::PAPER)?;
        self.shapes.iter().try_for_each(|shape| writeln!(f, "{shape}"))?;
        writeln!(f, "</svg>")
    }
}

impl Display for Primitive {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Primitive::Fill(path, colour) => write!(f, r#"<path fill="{colour}" d="{}"/>"#, path_data(path)),
            Primitive::Stroke(path, pen) => {
                let (colour, width) = (pen.colour, short(pen.width));
                write!(f, r#"<path fill="none" stroke="{colour}" stroke-width="{width}""#)?;
                if let Some([dash, gap]) = pen.dashes {
                    write!(f, r#" stroke-dasharray="{} {}""#, short(dash), short(gap))?;
                }
                write!(f, r#" d="{}"/>"#, path_data(path))
            }
            Primitive::Text(at, text, style) => {
                let anchor = match style.anchor {
                    Anchor::Left => "",
                    Anchor::Centre => r#" text-anchor="middle""#,
                    Anchor::Right => r#" text-anchor="end""#,
                };
                let [x, y, size] = [at.x, at.y, style.size].map(short);
                write!(f, r#"<text x="{x}" y="{y}" font-size="{size}""#)?;
                write!(f, r#" fill="{}"{anchor}>{}</text>"#, style.colour, escape(text))
            }
            Primitive::Pixels(corner, pixel, raster) => {
                let place = format!("translate({} {}) scale({} {})", corner.x, corner.y, pixel.x, pixel.y);
                write!(f, r#"<g transform="{place}" shape-rendering="crispEdges">{raster}</g>"#)
            }
        }
    }
}

impl Display for Raster {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let rows = || self.pixels.chunks(self.width).map(|row| row.chunk_by(Colour::eq));
        if rows().flatten().count() > MOST_RUNS {
            let (width, height, data) = (self.width, self.height(), BASE64_STANDARD.encode(self.png()));
            write!(f, r#"<image width="{width}" height="{height}" style="image-rendering:pixelated" "#)?;
            return write!(f, r#"xlink:href="data:image/png;base64,{data}"/>"#);
        }
        let mut paths = BTreeMap::<Colour, String>::new();
        for (y, runs) in rows().enumerate() {
            let mut x = 0;
            for run in runs {
                *paths.entry(run[0]).or_default() += &format!("M{x} {y}h{0}v1h-{0}z", run.len());
                x += run.len();
            }
        }
        paths.remove(&palette::PAPER);
        paths.iter().try_for_each(|(colour, path)| write!(f, r#"<path fill="{colour}" d="{path}"/>"#))
    }
}

fn path_data(path: &Path) -> String {
    let spell = |&command| {
        let (letter, points): (char, &[Point]) = match command {
            Command::MoveTo(to) => ('M', &[to]),
            Command::LineTo(to) => ('L', &[to]),
            Command::QuadTo(handle, to) => ('Q', &[handle, to]),
            Command::CurveTo(first, second, to) => ('C', &[first, second, to]),
            Command::Close => ('Z', &[]),
        };
        let pairs: Vec<String> = points.iter().map(|at| format!("{} {}", short(at.x), short(at.y))).collect();
        format!("{letter}{}", pairs.join(" "))
    };
    path.iter().map(spell).collect()
}

/// Rounds to a tenth of a pixel.
fn short(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
