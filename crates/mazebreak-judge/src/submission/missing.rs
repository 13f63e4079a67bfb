//! Detects a library that a judge may have and this machine lacks, so that the program gets no verdict for it.

/// The text before and after the library's name in each tool's message.
const SIGNS: [(&str, &str); 8] = [
    ("ModuleNotFoundError: No module named '", "'"),
    ("Error: Cannot find module '", "'"),
    ("Cannot find package '", "'"),
    ("no required module provides package ", ";"),
    ("can't find crate for `", "`"),
    ("unlinked crate `", "`"),
    ("undeclared crate or module `", "`"),
    ("unresolved import `", "`"),
];
/// In Rust any misspelt path looks like a missing crate, unless it is imported or is one of these.
const CRATES: [&str; 8] =
    ["ac_library", "fixedbitset", "itertools", "ndarray", "num", "petgraph", "proconio", "superslice"];
const HEADER_FOLDERS: [&str; 4] = ["atcoder/", "bits/", "boost/", "ext/"];
/// What LeetCode defines for JavaScript.
const GLOBALS: [&str; 6] = ["Deque", "MaxPriorityQueue", "MinPriorityQueue", "PriorityQueue", "Queue", "_"];

/// The library that is missing, if one is. `errors` come from a compiler, or from a run that failed.
pub fn missing_library(errors: &str) -> Option<&str> {
    errors.lines().find_map(|line| named_library(line).or_else(|| header(line)).or_else(|| global(line)))
}

fn named_library(line: &str) -> Option<&str> {
    SIGNS.iter().find_map(|&(before, after)| {
        let (name, _) = line.split_once(before)?.1.split_once(after)?;
        let root = name.split([':', ' ']).next()?;
        let is_library = match before {
            "unresolved import `" => !["std", "core", "alloc", "crate", "self", "super"].contains(&root),
            "unlinked crate `" | "undeclared crate or module `" => CRATES.contains(&root),
            _ => true,
        };
        is_library.then_some(root)
    })
}

fn header(line: &str) -> Option<&str> {
    let name = line.split_once("fatal error: ")?.1.trim_start_matches('\'').split([':', '\'']).next()?;
    HEADER_FOLDERS.iter().any(|folder| name.starts_with(folder)).then_some(name)
}

fn global(line: &str) -> Option<&str> {
    line.strip_prefix("ReferenceError: ")?
        .strip_suffix(" is not defined")
        .filter(|name| GLOBALS.contains(name))
}
