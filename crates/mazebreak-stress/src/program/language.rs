use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use mazebreak_judge::{Limits, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    Rust,
    JavaScript,
}

impl Language {
    pub fn of(source: &Path) -> Option<Language> {
        Some(match source.extension().and_then(OsStr::to_str)?.to_ascii_lowercase().as_str() {
            "py" => Language::Python,
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "java" => Language::Java,
            "rs" => Language::Rust,
            "js" | "mjs" | "cjs" => Language::JavaScript,
            _ => return None,
        })
    }
}

/// The problem's limits with the allowance that Baekjoon makes. An unknown language gets the largest.
pub fn limits(problem: &Problem, language: Option<Language>) -> Limits {
    let (time, megabytes) = (problem.time_limit, problem.memory_limit_mb);
    let second = Duration::from_secs(1);
    let (allowed, megabytes) = match language {
        Some(Language::C | Language::Cpp | Language::Rust) => (time, megabytes),
        Some(Language::Java) => (time * 2 + second, megabytes * 2 + 16),
        Some(Language::Python) => (time * 3 + second * 2, megabytes * 2 + 32),
        Some(Language::JavaScript) | None => (time * 3 + second * 2, megabytes * 2 + 128),
    };
    Limits { time: if problem.time_allowance { allowed } else { time }, memory: megabytes << 20 }
}
