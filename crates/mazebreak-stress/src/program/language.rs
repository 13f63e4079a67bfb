use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use mazebreak_judge::{Limits, Problem, Site};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Whether a file's name says that it is a program which can be built.
pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// The problem's limits with the allowance that Baekjoon makes. An unknown language gets PyPy's.
pub fn limits(problem: &Problem, language: Option<Language>) -> Limits {
    let (seconds, megabytes) = (problem.seconds, problem.megabytes);
    let (allowed, megabytes) = match language {
        Some(Language::C | Language::Cpp | Language::Rust) => (seconds, megabytes),
        Some(Language::Go) => (seconds + 2, megabytes + 512),
        Some(Language::Java | Language::Kotlin) => (seconds * 2 + 1, megabytes * 2 + 16),
        Some(Language::JavaScript) => (seconds * 3 + 2, megabytes * 2),
        Some(Language::Python) => (seconds * 3 + 2, megabytes * 2 + 32),
        None => (seconds * 3 + 2, megabytes * 2 + 128),
    };
    let seconds = if problem.has_time_allowance { allowed } else { seconds };
    Limits { time: Duration::from_secs(seconds), memory: megabytes << 20 }
}

/// What a program can test for, to tell the judge from its author's machine.
pub fn definitions(problem: &Problem) -> &'static str {
    if problem.site() == Site::Baekjoon { "-DONLINE_JUDGE=1 -DBOJ=1" } else { "-DONLINE_JUDGE=1" }
}
