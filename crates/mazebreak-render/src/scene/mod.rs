//! Shapes on a white page, with a writer for SVG and one for PNG. Lengths are in the SVG's pixels.

mod display_list;
mod font;
pub(crate) mod path;
mod png;
mod raster;
mod svg;

pub(crate) use display_list::{Pen, Scene};
pub(crate) use font::{Anchor, TextStyle, text_width};
pub(crate) use raster::Raster;
pub(crate) use zeno::Point;
