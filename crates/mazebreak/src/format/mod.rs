//! Reads the files that people already have. The format is detected from the content.
//!
//! ```
//! use mazebreak::Solver;
//! use mazebreak::format::Reader;
//!
//! let map = Reader::new().read("S#.\n.#E\n".as_bytes())?;
//! let query = map.query().with_breaks(1);
//! assert_eq!(Solver::new().cost(map.grid(), &query)?, Some(3.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! When two readings of a file are plausible, it is refused, and the [`ReadError`] names the command-line
//! option that settles it. [`Reader`] has a method for each: `--walls` is [`Reader::with_walls`].

mod alphabet;
mod costs;
mod draft;
mod ends;
mod error;
mod foreign;
pub(crate) mod frame;
mod input;
pub(crate) mod judge;
mod list;
pub(crate) mod map;
mod movingai;
mod npy;
mod page;
#[cfg(feature = "images")]
mod picture;
pub(crate) mod queries;
mod query_header;
mod reader;
#[cfg(feature = "images")]
mod ros;
mod rows;
mod scanner;
mod sheet;
mod symbols;
mod table;
mod text;
mod thin_wall;

pub use costs::read_costs;
use draft::Draft;
pub use ends::End;
pub use error::ReadError;
pub use frame::{Frame, Point};
use input::Input;
pub use map::Map;
pub use reader::Reader;

/// One kind of file.
struct Format {
    /// What `--format` calls it.
    names: &'static [&'static str],
    /// Whether the input looks like this format, judging by [`Input::head`].
    detect: fn(&Input<'_>) -> bool,
    /// Reads from the first byte. It is also called, without `detect`, when the format is named.
    read: fn(&mut Input<'_>, &Reader) -> Result<Draft, ReadError>,
}

/// The first format that recognises a file reads it, so the surest signatures come first.
const FORMATS: &[Format] = &[
    // Binary files, known by their first bytes.
    npy::FORMAT,
    #[cfg(feature = "images")]
    picture::FORMAT,
    foreign::FORMAT,
    // Text with a header, read as a stream.
    movingai::FORMAT,
    judge::FORMAT,
    // Other text.
    #[cfg(feature = "images")]
    ros::FORMAT,
    list::FORMAT,
    thin_wall::FORMAT,
    table::FORMAT,
    text::FORMAT,
];
