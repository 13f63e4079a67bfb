//! The text styles of a picture.

use crate::palette::{Colour, FAINT_INK, INK};
use crate::scene::{Anchor, TextStyle, text_width};

pub(super) const TITLE: TextStyle = TextStyle::new(INK, 17.0, Anchor::Left);
pub(super) const NOTE: TextStyle = TextStyle::new(FAINT_INK, 12.0, Anchor::Left);
pub(super) const LABEL: TextStyle = TextStyle::new(INK, 12.0, Anchor::Left);
pub(super) const TICK: TextStyle = TextStyle::new(FAINT_INK, 10.0, Anchor::Centre);

/// The smallest font size for a value in a cell.
const LEAST_FONT_SIZE: f32 = 7.5;

/// The style in which `text` fits a square, unless that is too small to read.
pub(super) fn fitted(text: &str, side: f32, background: Colour) -> Option<TextStyle> {
    let size = (side * 0.5).min(14.0).min((side - 3.0) / text_width(text, 1.0));
    (size >= LEAST_FONT_SIZE).then_some(TextStyle::new(background.ink(), size, Anchor::Centre))
}
