//! A source file, as it would be pasted into a judge.

use std::path::{Path, PathBuf};

use super::language::Language;
use crate::catalogue::Message;
use crate::problem::Problem;

/// How many lines a note lists.
const MOST_PLACES: usize = 5;
/// Signs that a program reads standard input.
const READING: [&str; 10] = [
    "System.in",
    "stdin",
    "readFileSync",
    "input(",
    "open(0",
    "cin>>",
    "cin.get",
    "getline(",
    "getchar",
    "scanf",
];

/// A program's text, with plain spaces.
#[allow(missing_docs, reason = "the names are self-explanatory")]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
}

impl Source {
    /// Adds to `notes` where the text had unusual spaces.
    pub fn new(path: &Path, language: Language, text: &str, notes: &mut Vec<Message>) -> Source {
        let text = text.trim_start_matches('\u{feff}');
        notes.extend(odd_spaces(text));
        let text = text.replace(ZERO_WIDTH, "").replace(is_odd_space, " ");
        Source { path: path.into(), language, text }
    }

    fn has_word(&self, wanted: &str) -> bool {
        self.text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|word| word == wanted)
    }

    /// The function to call, unless this is a whole program that reads the function's arguments.
    pub fn function(&self, problem: &Problem) -> Result<Option<&'static str>, Message> {
        let is_code =
            |line: &&str| !["//", "#", "*", "/*"].iter().any(|mark| line.trim_start().starts_with(mark));
        let code: String = self.text.lines().filter(is_code).flat_map(str::split_whitespace).collect();
        let reads_input = READING.iter().any(|sign| code.contains(sign));
        let is_program = match self.language {
            // Many Python programs rebind `input` out of habit.
            Language::Python => {
                reads_input && !code.contains("classSolution") && !code.contains("defsolution(")
            }
            Language::JavaScript => reads_input,
            Language::Cpp | Language::Java => reads_input && self.has_word("main"),
            _ => self.has_word("main"),
        };
        let Some(function) = problem.function.filter(|_| !is_program) else { return Ok(None) };
        let refusal = |id| Message::new(id).with("path", self.path.display()).with("function", function);
        match self.language {
            Language::C | Language::Go | Language::Kotlin | Language::Rust => {
                Err(refusal("error-function-language"))
            }
            _ if self.has_word(function) => Ok(Some(function)),
            // It must read in some other way.
            Language::Cpp | Language::Java if self.has_word("main") => Ok(None),
            _ => Err(refusal("error-no-function").with("problem", problem.id)),
        }
    }
}

const ZERO_WIDTH: char = '\u{200b}';

/// Blogs indent code with these, and few compilers take them.
fn is_odd_space(letter: char) -> bool {
    letter == ZERO_WIDTH || letter.is_whitespace() && !letter.is_ascii()
}

fn odd_spaces(text: &str) -> Option<Message> {
    let place = |(line, text): (usize, &str)| {
        Some(format!("{}:{}", line + 1, text.chars().position(is_odd_space)? + 1))
    };
    let mut places: Vec<_> = text.lines().enumerate().filter_map(place).collect();
    let count = places.len();
    if count > MOST_PLACES {
        places.splice(MOST_PLACES.., ["...".to_owned()]);
    }
    (count > 0).then(|| Message::new("note-odd-spaces").with("places", places.join(", ")))
}
