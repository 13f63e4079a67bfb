//! The files of level editors: layers of tile ids, and named objects that may mark the ends.

mod json;
mod ldtk;
mod level;
mod tiled;
mod tmj;
mod tmx;

pub use ldtk::FORMAT as LDTK;
pub use tmj::FORMAT as TMJ;
pub use tmx::FORMAT as TMX;
