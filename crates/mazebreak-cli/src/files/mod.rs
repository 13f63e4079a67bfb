//! Where input comes from, and where results go.

mod atomic;
pub mod case_files;
pub mod folder;
mod identity;
mod source;
mod target;

pub use atomic::AtomicFile;
pub use source::Source;
pub use target::{FileKind, Target};

/// Where an answer is wanted, and in what form.
pub struct Destination {
    /// Standard output gets JSON, not text.
    pub json: bool,
    pub targets: Vec<Target>,
}
