//! A file or folder for each format, and the order in which they are tried.

pub mod digits;
mod editor;
pub mod foreign;
pub mod judge;
pub mod lines;
pub mod list;
mod movingai;
pub mod npy;
#[cfg(feature = "images")]
mod picture;
mod pyamaze;
#[cfg(feature = "images")]
mod ros;
pub mod stream;
pub mod table;
mod text;
mod thin_wall;
mod underscore;

use super::{Input, Parsed, ReadError, Setting, Settings};

/// One kind of file.
pub struct Format {
    /// The names that a user may give for it.
    pub names: &'static [&'static str],
    /// Which of [`Settings::special`] it takes.
    pub takes: &'static [Setting],
    /// Whether the input looks like this format, judging by [`Input::head`].
    pub detect: fn(&Input<'_>, &Settings) -> bool,
    /// Reads from the first byte. It is also called, without `detect`, when the format is named.
    pub read: fn(&mut Input<'_>, &Settings) -> Result<Parsed, ReadError>,
}

/// The first format that recognises a file reads it, so the surest signatures come first.
pub const FORMATS: &[Format] = &[
    // Binary files, known by their first bytes.
    npy::FORMAT,
    #[cfg(feature = "images")]
    picture::FORMAT,
    // Level editors' files, which are XML or JSON.
    editor::TMX,
    editor::LDTK,
    editor::TMJ,
    foreign::FORMAT,
    // Text with a header, read as a stream.
    movingai::FORMAT,
    judge::FORMAT,
    // Other text.
    #[cfg(feature = "images")]
    ros::FORMAT,
    list::FORMAT,
    underscore::FORMAT,
    thin_wall::FORMAT,
    pyamaze::FORMAT,
    table::FORMAT,
    text::FORMAT,
];
