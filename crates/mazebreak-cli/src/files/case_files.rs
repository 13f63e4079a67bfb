//! Test cases as pairs of files, `NAME.in` and `NAME.out`.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use mazebreak::internal::Input;
use mazebreak_judge::{Example, Locale, Message, Problem};

use super::atomic::AtomicFile;
use super::folder;
use crate::escape;
use crate::failure::Failure;

/// No valid case comes near this, so a file that is cut here is found to be wrong.
pub const MOST_BYTES: u64 = 256 << 20;

pub fn create_folder(folder: &Path, locale: Locale) -> Result<(), Failure> {
    let refusal =
        |cause| Message::new("error-folder").with("path", escape::path(folder)).with("cause", cause);
    fs::create_dir_all(folder).map_err(|cause| Failure::new(refusal(cause).text(locale)))
}

/// `path` is that of the input.
pub fn write(path: &Path, input: &str, output: &str) -> Result<(), Failure> {
    let (mut question, mut answer) =
        (AtomicFile::create(path)?, AtomicFile::create(&path.with_extension("out"))?);
    question.write(|out| out.write_all(input.as_bytes()))?;
    answer.write(|out| out.write_all(output.as_bytes()))?;
    question.commit()?;
    answer.commit()
}

/// Writes the pair under the first number that is free or already holds this input.
pub fn add(folder: &Path, problem: &Problem, input: &str, output: &str) -> Result<PathBuf, Failure> {
    let is_free = |path: &PathBuf| match fs::read(path) {
        Ok(held) => held == input.as_bytes(),
        Err(_) => !path.exists() && !path.with_extension("out").exists(),
    };
    let mut names = (1u64..).map(|number| folder.join(format!("{}-{number}.in", problem.id)));
    let path = names.find(is_free).expect("the numbers do not run out");
    write(&path, input, output).map(|()| path)
}

/// Every case in a folder. An input may lack its output.
pub fn read_all(folder: &Path, problem: &Problem) -> Result<Vec<Example>, Message> {
    let mut inputs = folder::files(folder)?;
    inputs.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in")));
    if inputs.is_empty() {
        return Err(Message::new("error-no-cases").with("path", escape::path(folder)));
    }
    inputs.iter().map(|path| read(path, problem)).collect()
}

fn read(path: &Path, problem: &Problem) -> Result<Example, Message> {
    let answer =
        ["out", "OUT"].map(|extension| path.with_extension(extension)).into_iter().find(|path| path.exists());
    let output = answer.map(|path| read_text(&path).map_err(folder::unreadable(&path))).transpose()?;
    let input = File::open(path).map_err(folder::unreadable(path))?;
    let example = Example::new(problem, escape::path(path), input, output.as_deref());
    example.map_err(|flaw| Message::new("error-case").with("path", escape::path(path)).nesting("flaw", flaw))
}

fn read_text(path: &Path) -> io::Result<String> {
    let (mut input, mut text) = (Input::new(File::open(path)?.take(MOST_BYTES), None)?, String::new());
    while input.read_line(&mut text, usize::MAX - 1)? > 0 {
        text.push('\n');
    }
    Ok(text)
}
