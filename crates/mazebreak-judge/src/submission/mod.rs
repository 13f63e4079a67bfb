//! A learner's program as text, and the faults in its setting up that earn a message in place of a verdict.

mod language;
mod missing;
mod source;
mod stray_file;

pub use language::Language;
pub use missing::missing_library;
pub use source::Source;
pub use stray_file::check_files;
