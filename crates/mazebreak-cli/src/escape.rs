//! Keeps a program's output and a user's file names from acting on a terminal or a shell.

use std::ffi::OsStr;

/// Whether a character could move the cursor, or hide or reorder text.
fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// The text with every such character but a line break or a tab spelled out.
pub fn visible(text: &str) -> String {
    let spell = |letter: char| match is_invisible(letter) && !matches!(letter, '\n' | '\t') {
        true => letter.escape_default().to_string(),
        false => letter.to_string(),
    };
    text.replace("\r\n", "\n").chars().map(spell).collect()
}

/// One word of a command, as a POSIX shell or PowerShell would need it typed.
pub fn for_shell(word: &OsStr) -> String {
    let is_plain =
        |letter: char| letter.is_alphanumeric() || "_-+./:".contains(letter) || cfg!(unix) && letter == ',';
    match word.to_str().filter(|text| !text.contains(is_invisible)) {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.to_owned(),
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
    assert_eq!(visible("\u{1b}[2J답\r\n\u{9b}\r\u{202e}\0"), "\\u{1b}[2J답\n\\u{9b}\\r\\u{202e}\\u{0}");
}

#[cfg(unix)]
#[test]
fn a_shell_reads_each_word_back() {
    for word in ["a.py", "미로.py", "", "my file", "it's", "$(echo x) `echo y` *;~", "a\nb\u{1b}'\\1"] {
        let quoted = for_shell(word.as_ref());
        let printed =
            std::process::Command::new("bash").args(["-c", &format!("printf '<%s>' {quoted}")]).output();
        assert_eq!(String::from_utf8_lossy(&printed.unwrap().stdout), format!("<{word}>"));
        assert!(!quoted.contains(is_invisible));
    }
}
