use std::io::{self, Write};

use super::Finding;

pub fn write(out: &mut dyn Write, Finding { report, seed, replay, .. }: &Finding) -> io::Result<()> {
    let found = report.counterexample.as_ref();
    let text = |text: Option<&String>| text.map_or("null".to_owned(), |text| string(text));
    let diagnosis = report.diagnosis.as_ref().map_or("null".to_owned(), |diagnosis| {
        format!(r#"{{"kind": {}, "text": {}}}"#, string(diagnosis.kind), string(&diagnosis.text))
    });
    let notes: Vec<_> = report.notes.iter().map(|note| string(note)).collect();
    let fields = [
        ("schema", "1".to_owned()),
        ("verdict", string(report.verdict.code())),
        ("cases", report.cases.to_string()),
        ("seed", seed.to_string()),
        ("input", text(found.map(|found| &found.input))),
        ("expected", text(found.map(|found| &found.expected))),
        ("got", text(found.map(|found| &found.got))),
        ("diagnosis", diagnosis),
        ("reason", text(report.reason.as_ref())),
        ("message", text(report.message.as_ref())),
        ("notes", format!("[{}]", notes.join(", "))),
        ("replay", string(replay)),
    ];
    writeln!(out, "{{{}}}", fields.map(|(name, value)| format!(r#""{name}": {value}"#)).join(", "))
}

/// Escapes more than JSON demands, since the text may go straight to a terminal.
fn string(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' | '\n' => quoted.extend(letter.escape_default()),
            _ if letter.is_control() => quoted += &format!("\\u{:04x}", u32::from(letter)),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}
