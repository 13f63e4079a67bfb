//! Detects a program that still uses a file such as `input.txt`, so that it gets a message and no verdict.

use crate::catalogue::Message;
use crate::execution::Execution;

/// What language runtimes print when a file is missing.
const NOT_FOUND: [&str; 5] = ["FileNotFound", "NoSuchFile", "ENOENT", "NotFound", "No such file"];

/// Fails if a failed run used a file in place of its standard streams. `code` is the program, without comments.
pub fn check_files(run: &Execution, code: &str) -> Result<(), Message> {
    find(run, code).map_or(Ok(()), |name| Err(Message::new("error-stray-file").with("name", name)))
}

fn find<'a>(run: &'a Execution, code: &'a str) -> Option<&'a str> {
    let is_missing_file = NOT_FOUND.iter().any(|&sign| run.stderr.contains(sign));
    if is_missing_file && let Some(name) = file_names(&run.stderr, &[".txt", ".in"]).next() {
        return Some(name);
    }
    // C reports nothing when `freopen` fails, so the only sign is a standard stream that was never used.
    let is_quiet = is_missing_file || run.stderr.is_empty();
    let ignored_input =
        !run.read_input && is_quiet && !(cfg!(target_os = "linux") && code.contains("/dev/stdin"));
    let took_output = |name: &str| run.stdout.is_empty() && run.stderr.is_empty() && name.contains("out");
    file_names(code, &[".txt"]).find(|name| ignored_input || took_output(name))
}

fn file_names<'a>(text: &'a str, extensions: &'a [&str]) -> impl Iterator<Item = &'a str> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"._-".contains(letter));
    words.filter(|&word| word != "System.in" && extensions.iter().any(|extension| word.ends_with(extension)))
}
