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
//! When two readings of a file are plausible, it is refused or earns a warning, which names the method of
//! [`Reader`] that settles it.

mod border;
mod cell_values;
mod decode;
mod default_ends;
pub(crate) mod diagnostic;
mod ends;
mod error;
pub(crate) mod frame;
pub(crate) mod input;
mod interpret;
mod map;
pub(crate) mod notes;
mod parsed;
pub(crate) mod reader;
mod settings;
pub(crate) mod syntax;

use border::Border;
pub use cell_values::{read_costs, read_hardness};
pub use diagnostic::{Diagnostic, DiagnosticKind};
use diagnostic::{Phrase, Setting, count, only_lines, phrase};
pub use ends::End;
pub use error::ReadError;
pub use frame::{Frame, Point};
use input::{Input, with_file};
pub use map::Map;
use notes::Notes;
use parsed::{Object, Parsed};
pub use reader::Reader;
use settings::Settings;
