use std::io;
use std::path::PathBuf;

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum Error {
    #[error("cannot read {}: {cause}: name the program's source file, or give a command after `--`", path.display())]
    Source { path: PathBuf, cause: io::Error },

    #[error(
        "cannot tell the language of {}: end its name in .py, .c, .cpp, .java, .rs or .js, or build it yourself \
         and give the command that runs it after `--`",
        .0.display()
    )]
    Language(PathBuf),

    #[error(
        "cannot find {} on the PATH, which this program needs: install it, or give a command that runs the \
         program after `--`",
        .0.join(" or ")
    )]
    MissingTool(&'static [&'static str]),

    #[error("cannot run `{command}`: {cause}: check the command, and write ./NAME for a file in this folder")]
    Command { command: String, cause: io::Error },

    #[error("{} has a `package` line, so a judge would not find its main class: remove that line", .0.display())]
    JavaPackage(PathBuf),

    #[error(
        "{} has no main function: only in Python can a LeetCode `class Solution` be tested as it is, so add one \
         that reads standard input and prints the answer",
        .0.display()
    )]
    BareClass(PathBuf),

    #[error(
        "{} has no method `{method}`, which {problem} calls: keep the name that the site gives, or check the problem",
        path.display()
    )]
    MissingMethod { path: PathBuf, problem: &'static str, method: &'static str },

    #[error(
        "the program opens the file {0:?}, but a judge uses standard input and output: remove the line that \
         opens it"
    )]
    StrayFile(String),

    /// [`test()`](crate::test) turns this into a verdict.
    #[error("the program does not compile: {0}")]
    Compile(String),

    #[error("interrupted")]
    Interrupted,

    #[error("cannot run the program: {0}: check that the temporary folder (TMPDIR) is writable and has room")]
    Io(#[from] io::Error),

    #[error(transparent)]
    Solver(#[from] mazebreak::Error),
}
