//! Splits the lines of a table into fields.

use crate::format::sheet::Symbol;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Separator {
    Tab,
    Semicolon,
    Comma,
    /// Any run of spaces and tabs.
    Space,
}

/// The text of a field without its quotes, and the column at which it starts.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub text: &'a str,
    pub column: usize,
}

impl Separator {
    /// A semicolon comes before a comma, because its files may have decimal commas.
    pub const EXPLICIT: [Separator; 3] = [Separator::Semicolon, Separator::Tab, Separator::Comma];

    pub fn char(self) -> char {
        match self {
            Separator::Tab => '\t',
            Separator::Semicolon => ';',
            Separator::Comma => ',',
            Separator::Space => ' ',
        }
    }

    pub fn table_name(self) -> &'static str {
        match self {
            Separator::Tab => "TSV table",
            Separator::Semicolon => "semicolon table",
            Separator::Comma => "CSV table",
            Separator::Space => "space-separated table",
        }
    }

    pub fn fields(self, line: &str) -> impl Iterator<Item = Field<'_>> + Clone {
        let mut rest = Some(line);
        let mut column = 1;
        let fields = std::iter::from_fn(move || {
            let text = rest?;
            let mut is_quoted = false;
            let end = text.bytes().position(|byte| {
                is_quoted ^= byte == b'"';
                !is_quoted && (byte == self.char() as u8 || (self == Separator::Space && byte == b'\t'))
            });
            rest = end.map(|end| &text[end + 1..]);
            let whole = &text[..end.unwrap_or(text.len())];
            let field = Field {
                text: unquoted(whole.trim_ascii()),
                column: column + whole.len() - whole.trim_ascii_start().len(),
            };
            column += whole.chars().count() + 1;
            Some(field)
        });
        fields.filter(move |field| self != Separator::Space || !field.text.is_empty())
    }

    pub fn symbol(self, field: Field<'_>) -> Symbol {
        // Elsewhere `1,000` may be a thousand.
        let has_decimal_comma = self == Separator::Semicolon && field.text.contains(',');
        match has_decimal_comma.then(|| Symbol::parse(&field.text.replacen(',', ".", 1))) {
            Some(number @ Symbol::Number(_)) => number,
            _ => Symbol::parse(field.text),
        }
    }
}

fn unquoted(field: &str) -> &str {
    let inside = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(field, str::trim_ascii)
}
