//! Detects a program that still uses a file such as `input.txt`, so that it gets a message and no verdict.

use std::fs;
use std::path::PathBuf;

use mazebreak_judge::Execution;

/// What language runtimes print when a file is missing.
const NOT_FOUND: [&str; 5] = ["FileNotFound", "NoSuchFile", "ENOENT", "NotFound", "No such file"];
/// Larger files are not searched: they are interpreters that a command names.
const LARGEST_CODE: u64 = 16 << 20;

/// The file that a failed run used in place of its standard streams. `code` holds the program.
pub fn find(run: &Execution, code: &[PathBuf]) -> Option<String> {
    let is_missing_file = NOT_FOUND.iter().any(|&sign| run.stderr.contains(sign));
    if is_missing_file && let Some(name) = file_names(&run.stderr, &[".txt", ".in"]).next() {
        return Some(name.to_owned());
    }
    let code: String = code.iter().filter_map(live_text).collect();
    // C reports nothing when `freopen` fails, so the only sign is a standard stream that was never used.
    let is_quiet = is_missing_file || run.stderr.is_empty();
    let ignored_input =
        !run.read_input && is_quiet && !(cfg!(target_os = "linux") && code.contains("/dev/stdin"));
    let took_output = |name: &str| run.stdout.is_empty() && run.stderr.is_empty() && name.contains("out");
    file_names(&code, &[".txt"]).find(|name| ignored_input || took_output(name)).map(String::from)
}

/// A file's text without its comment lines. A compiled file has no comments, and is kept whole.
fn live_text(path: &PathBuf) -> Option<String> {
    fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LARGEST_CODE)?;
    let bytes = fs::read(path).ok()?;
    let (text, is_compiled) = (String::from_utf8_lossy(&bytes), bytes.contains(&0));
    let is_live =
        |line: &&str| is_compiled || !["#", "//"].iter().any(|&mark| line.trim_start().starts_with(mark));
    Some(text.split_inclusive('\n').filter(is_live).collect())
}

fn file_names<'a>(text: &'a str, extensions: &'a [&str]) -> impl Iterator<Item = &'a str> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"._-".contains(letter));
    words.filter(|&word| word != "System.in" && extensions.iter().any(|extension| word.ends_with(extension)))
}
