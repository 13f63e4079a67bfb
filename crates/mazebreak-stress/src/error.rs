use std::io;

use mazebreak_judge::{Message, missing_library};

/// Why there is no verdict.
#[derive(Debug)]
pub enum Error {
    /// The program cannot be tested. The message gives the cause and the remedy.
    Refusal(Message),
    /// The compiler's errors, which [`test()`](crate::test) turns into a verdict.
    Compile(String),
    /// The test was asked to stop.
    Interrupted,
}

impl From<Message> for Error {
    fn from(message: Message) -> Error {
        Error::Refusal(message)
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Error {
        Message::new("error-temporary-folder").with("cause", cause).into()
    }
}

pub fn check_libraries(errors: &str) -> Result<(), Message> {
    missing_library(errors)
        .map_or(Ok(()), |name| Err(Message::new("error-missing-library").with("name", name)))
}
