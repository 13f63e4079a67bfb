//! The text styles of a picture.

use crate::palette::{FAINT_INK, INK};
use crate::scene::{Anchor, TextStyle};

pub(super) const TITLE: TextStyle = TextStyle::new(INK, 17.0, Anchor::Left);
pub(super) const NOTE: TextStyle = TextStyle::new(FAINT_INK, 12.0, Anchor::Left);
pub(super) const LABEL: TextStyle = TextStyle::new(INK, 12.0, Anchor::Left);
pub(super) const TICK: TextStyle = TextStyle::new(FAINT_INK, 10.0, Anchor::Centre);
