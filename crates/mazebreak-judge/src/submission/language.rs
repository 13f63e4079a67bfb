use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use crate::execution::Limits;
use crate::problem::Problem;

/// What a source file may be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are self-explanatory")]
pub enum Language {
    C,
    Cpp,
    Go,
    Java,
    JavaScript,
    Kotlin,
    Python,
    Rust,
}

impl Language {
    /// The language that a file's name gives.
    pub fn of(source: &Path) -> Option<Language> {
        Some(match source.extension().and_then(OsStr::to_str)?.to_ascii_lowercase().as_str() {
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "go" => Language::Go,
            "java" => Language::Java,
            "js" | "mjs" | "cjs" => Language::JavaScript,
            "kt" => Language::Kotlin,
            "py" => Language::Python,
            "rs" => Language::Rust,
            _ => return None,
        })
    }
}

impl Problem {
    /// The problem's limits with the allowance that Baekjoon makes. An unknown language gets PyPy's.
    pub fn limits(&self, language: Option<Language>) -> Limits {
        let (seconds, megabytes) = (self.seconds, self.megabytes);
        let (allowed, megabytes) = match language {
            Some(Language::C | Language::Cpp | Language::Rust) => (seconds, megabytes),
            Some(Language::Go) => (seconds + 2, megabytes + 512),
            Some(Language::Java | Language::Kotlin) => (seconds * 2 + 1, megabytes * 2 + 16),
            Some(Language::JavaScript) => (seconds * 3 + 2, megabytes * 2),
            Some(Language::Python) => (seconds * 3 + 2, megabytes * 2 + 32),
            None => (seconds * 3 + 2, megabytes * 2 + 128),
        };
        let seconds = if self.has_time_allowance { allowed } else { seconds };
        Limits { time: Duration::from_secs(seconds), memory: megabytes << 20 }
    }
}
