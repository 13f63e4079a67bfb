//! How much evidence a diagnosis takes, and how outputs are compared loosely.

/// How many wrong answers a mistake must have predicted before it is named.
pub const EVIDENCE: usize = 5;
/// How many right answers it takes to say that a program is right on some sort of input.
pub const RIGHT_ANSWERS: usize = 20;

/// The words and numbers of an output, without its punctuation.
pub fn words(output: &str) -> Vec<&str> {
    let words = output.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
    words.filter(|word| !word.is_empty()).collect()
}
