//! Keeps a program's output and a user's file names from acting on a terminal or a shell.

use std::ffi::OsStr;
use std::path::Path;

use clap::error::{ContextKind, ContextValue};
pub use mazebreak::internal::visible;

/// As [`visible`], but line breaks and tabs stay.
pub fn visible_lines(text: &str) -> String {
    let line = |line: &str| line.split('\t').map(visible).collect::<Vec<_>>().join("\t");
    text.replace("\r\n", "\n").split('\n').map(line).collect::<Vec<_>>().join("\n")
}

pub fn path(path: &Path) -> String {
    visible(&path.to_string_lossy())
}

/// The error, with the arguments that it repeats made visible.
pub fn in_usage_error(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand] {
        if let Some(ContextValue::String(typed)) = error.get(kind) {
            error.insert(kind, ContextValue::String(visible(typed)));
        }
    }
    error
}

/// One word of a command, as a POSIX shell would need it typed, or on Windows PowerShell and, if it can be, cmd.
pub fn for_shell(word: &OsStr) -> String {
    let signs = if cfg!(windows) { r"_-+./:\" } else { "_-+./:," };
    let is_plain = |letter: char| letter.is_alphanumeric() || signs.contains(letter);
    match word.to_str().filter(|text| visible(text) == *text) {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.to_owned(),
        // cmd knows only double quotes, within which one shell or the other acts on these.
        Some(text) if cfg!(windows) && !text.contains(['"', '$', '`', '%']) && !text.ends_with('\\') => {
            format!("\"{text}\"")
        }
        Some(text) => format!("'{}'", text.replace('\'', if cfg!(windows) { "''" } else { r"'\''" })),
        None => {
            let spell = |&byte: &u8| match byte.is_ascii() && is_plain(byte.into()) {
                true => char::from(byte).to_string(),
                false => format!("\\{byte:03o}"),
            };
            format!("$'{}'", word.as_encoded_bytes().iter().map(spell).collect::<String>())
        }
    }
}

#[test]
fn control_characters_are_spelled_out() {
    assert_eq!(visible_lines("\u{1b}[2J답\r\n\u{9b}\r\u{202e}\0"), "\\u{1b}[2J답\n\\u{9b}\\r\\u{202e}\\u{0}");
}

#[cfg(unix)]
#[test]
fn a_shell_reads_each_word_back() {
    for word in ["a.py", "미로.py", "", "my file", "it's", "$(echo x) `echo y` *;~", "a\nb\u{1b}'\\1"] {
        let quoted = for_shell(word.as_ref());
        let printed =
            std::process::Command::new("bash").args(["-c", &format!("printf '<%s>' {quoted}")]).output();
        assert_eq!(String::from_utf8_lossy(&printed.unwrap().stdout), format!("<{word}>"));
        assert_eq!(visible(&quoted), quoted);
    }
}

#[cfg(windows)]
#[test]
fn a_word_is_quoted_for_both_shells_if_it_can_be() {
    for (word, typed) in
        [(r"반\a.py", r"반\a.py"), ("it's mine", r#""it's mine""#), ("it's $5", "'it''s $5'")]
    {
        assert_eq!(for_shell(word.as_ref()), typed);
    }
}
