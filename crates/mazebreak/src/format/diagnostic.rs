//! What reading has to tell the user. It names settings by type, so that each front end can use its own names.

use std::fmt;

/// What an error or a warning is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiagnosticKind {
    /// The file could not be opened or read.
    Io,
    /// The system refused the memory that reading needs.
    OutOfMemory,
    /// The file breaks the rules of its format, or a limit.
    Malformed,
    /// The file has two plausible readings, or a symbol without a sure meaning.
    Ambiguous,
    /// A setting does not fit the file, or another setting.
    BadSetting,
    /// Walls and floor may be the other way round.
    Inverted,
    /// The file states an end that could not be understood, or leaves in doubt where one is.
    UnclearEnd,
    /// An end lies on a wall or a solid cell.
    BlockedEnd,
    /// The likelier of two readings was taken.
    Guess,
    /// A part of the file was left out.
    Ignored,
    /// A picture's walls are several pixels thick. That matters only to a search that breaks them.
    ThickWalls,
}

/// An option of a [`Reader`](super::Reader), as a message may name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is the method of `Reader` with that name, or `read_costs`")]
pub enum Setting {
    Format,
    Walls,
    Open,
    Solid,
    Unknown,
    Lattice,
    Starts,
    Goals,
    Costs,
    SymbolHardness,
    SymbolCost,
    StartSymbols,
    GoalSymbols,
    Lines,
    Threshold,
    NoMargin,
    Layer,
    Level,
}

impl Setting {
    pub(super) fn set_to(self, value: &str) -> Phrase {
        Phrase(vec![Part::Setting(self, Some(value.to_owned()))])
    }

    /// The name that a Rust program knows it by.
    pub(super) fn in_rust(self, value: Option<&str>) -> String {
        let method = format!("with_{}", snake_case(self));
        match (self, value) {
            (Setting::Costs, _) => "read_costs".to_owned(),
            (Setting::Lattice | Setting::NoMargin, _) => format!("{method}(true)"),
            (Setting::Lines | Setting::Threshold, Some(value)) => {
                format!("{method}({})", value.replace(':', "..="))
            }
            (Setting::Starts | Setting::Goals, Some(at)) => {
                format!("{method}([Pos::new({}).into()])", at.replace(',', ", "))
            }
            (_, Some(value)) => format!("{method}({value:?})"),
            (_, None) => method,
        }
    }
}

pub(super) fn only_lines(first: usize, last: usize) -> Phrase {
    Setting::Lines.set_to(&format!("{first}:{last}"))
}

/// The text with every character spelled out that could move a terminal's cursor, or hide or reorder text.
pub fn visible(text: &str) -> String {
    let spell = |letter: char| match letter {
        '\0'..='\x1f'
        | '\x7f'..='\u{9f}'
        | '\u{200b}'..='\u{200f}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{feff}' => letter.escape_default().to_string(),
        _ => letter.to_string(),
    };
    text.chars().map(spell).collect()
}

/// A setting's name as `symbol_cost`, from which each front end makes its own.
pub fn snake_case(setting: Setting) -> String {
    let words = format!("{setting:?}")
        .chars()
        .flat_map(|letter| letter.is_uppercase().then_some('_').into_iter().chain([letter]))
        .skip(1)
        .collect::<String>();
    words.to_lowercase()
}

/// The kind, cause and remedy of an error or a warning. It displays with the names of Rust's methods.
///
/// ```
/// use mazebreak::format::{DiagnosticKind, Reader};
///
/// let map = Reader::new().read("000\n010\n000\n".as_bytes())?;
/// let warning = &map.diagnostics()[0];
/// assert_eq!(warning.kind(), DiagnosticKind::Inverted);
/// assert!(warning.to_string().contains(r#"add with_walls("0")"#));
/// # Ok::<(), mazebreak::format::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub(super) kind: DiagnosticKind,
    pub(super) cause: Phrase,
    pub(super) remedy: Option<Phrase>,
}

impl Diagnostic {
    /// What it is about.
    pub fn kind(&self) -> DiagnosticKind {
        self.kind
    }

    /// The message, in which `name` writes each setting, with the value to give it if there is one. It is for the
    /// project's own front ends, as `internal` is.
    #[doc(hidden)]
    pub fn worded(&self, name: impl Fn(Setting, Option<&str>) -> String) -> String {
        let parts = [Some(&self.cause), self.remedy.as_ref()].into_iter().flatten();
        parts.map(|phrase| phrase.worded(&name)).collect::<Vec<_>>().join(": ")
    }

    /// A cause and a remedy start in lower case and have no full stop. The remedy is an imperative.
    pub(super) fn new(kind: DiagnosticKind, cause: impl Into<Phrase>) -> Self {
        Diagnostic { kind, cause: cause.into(), remedy: None }
    }

    pub(super) fn guess(cause: impl Into<Phrase>) -> Self {
        Diagnostic::new(DiagnosticKind::Guess, cause)
    }

    pub(super) fn ignored(cause: impl Into<Phrase>) -> Self {
        Diagnostic::new(DiagnosticKind::Ignored, cause)
    }

    pub(super) fn with_remedy(self, remedy: impl Into<Phrase>) -> Self {
        Diagnostic { remedy: Some(remedy.into()), ..self }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Setting::in_rust))
    }
}

/// Text with settings in it. See [`phrase!`].
#[derive(Clone, Debug)]
pub struct Phrase(Vec<Part>);

#[derive(Clone, Debug)]
enum Part {
    Text(String),
    Setting(Setting, Option<String>),
}

/// Fills each `{}` of a template with a text or a setting: `phrase!("add {} if 0 is a wall", Walls.set_to("0"))`.
macro_rules! phrase {
    ($template:literal, $($part:expr),+ $(,)?) => {{
        // The compiler counts the parts.
        _ = format_args!($template, $(stringify!($part)),+);
        $crate::format::Phrase::filled($template, [$($part.into()),+])
    }};
}
pub(super) use phrase;

impl Phrase {
    pub(super) fn filled<const N: usize>(template: &str, fillings: [Phrase; N]) -> Phrase {
        let fillings = fillings.into_iter().map(|filling| filling.0).chain([Vec::new()]);
        let parts = template
            .split("{}")
            .zip(fillings)
            .map(|(text, filling)| [vec![Part::Text(text.into())], filling]);
        Phrase(parts.flatten().flatten().collect())
    }

    pub(super) fn worded(&self, name: impl Fn(Setting, Option<&str>) -> String) -> String {
        let word = |part: &Part| match part {
            Part::Text(text) => visible(text),
            Part::Setting(setting, value) => name(*setting, value.as_deref()),
        };
        self.0.iter().map(word).collect()
    }
}

impl<T: Into<String>> From<T> for Phrase {
    fn from(text: T) -> Self {
        Phrase(vec![Part::Text(text.into())])
    }
}

impl From<Setting> for Phrase {
    fn from(setting: Setting) -> Self {
        Phrase(vec![Part::Setting(setting, None)])
    }
}

/// "1 row", "2 rows".
pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
