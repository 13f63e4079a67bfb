//! Cases as pairs of texts, as teachers keep them.

use std::io::Read;

use crate::case::Case;
use crate::cases;
use crate::catalogue::Message;
use crate::check::check;
use crate::problem::Problem;
use crate::promises::require;
use crate::suspects::Suspects;

/// A valid input that the user supplies.
pub struct Example {
    pub(crate) name: String,
    pub(crate) case: Case,
}

impl Example {
    /// Refuses an input that is not valid, and an `output` that is not a right answer to it.
    pub fn new(
        problem: &Problem,
        name: String,
        input: impl Read,
        output: Option<&str>,
    ) -> Result<Example, Message> {
        let case = problem.read(input)?;
        let is_right = |output| check(problem, &case, &problem.answers(&case), output).is_ok();
        require(output.is_none_or(is_right), "flaw-wrong-output").map(|()| Example { name, case })
    }
}

/// The input and the output of each case that every test runs.
pub fn fixed_cases(problem: &'static Problem) -> impl Iterator<Item = [String; 2]> {
    let cases = cases::fixed(problem, Suspects::of(problem).revealing.clone());
    cases.map(|case| [problem.input(&case), problem.expected(&case) + "\n"])
}
