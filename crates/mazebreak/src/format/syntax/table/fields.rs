//! Splits the lines of a table into fields.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::format::interpret::Symbol;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Separator {
    Tab = b'\t',
    Semicolon = b';',
    Comma = b',',
    /// Any run of spaces and tabs.
    Space = b' ',
}

/// The text of a field without its quotes, and the column at which it starts.
#[derive(Clone, Copy)]
pub struct TableField<'a> {
    pub text: &'a str,
    pub column: usize,
}

impl Separator {
    /// A semicolon comes before a comma, because its files may have decimal commas.
    pub const EXPLICIT: [Separator; 3] = [Separator::Semicolon, Separator::Tab, Separator::Comma];

    pub fn char(self) -> char {
        char::from(self as u8)
    }

    pub fn table_name(self) -> &'static str {
        match self {
            Separator::Tab => "TSV table",
            Separator::Semicolon => "semicolon table",
            Separator::Comma => "CSV table",
            Separator::Space => "space-separated table",
        }
    }

    pub fn fields(self, line: &str) -> impl Iterator<Item = TableField<'_>> + Clone {
        let mut column = 1;
        let mut parts = line.split(move |symbol| self == Separator::Space && symbol == '\t');
        let mut rest = None;
        let fields = std::iter::from_fn(move || {
            let text = rest.or_else(|| parts.next())?;
            // People put a space after a comma, and a quote counts only at the start of a field.
            let padding =
                text.bytes().take_while(|&byte| byte.is_ascii_whitespace() && byte != self as u8).count();
            let end = self.field_length(&text[padding..]).map(|length| padding + length);
            rest = end.map(|end| &text[end + 1..]);
            let whole = &text[..end.unwrap_or(text.len())];
            let field = TableField { text: unquoted(whole.trim_ascii()), column: column + padding };
            column += whole.chars().count() + 1;
            Some(field)
        });
        fields.filter(move |field| self != Separator::Space || !field.text.is_empty())
    }

    /// The length of the first field, or `None` if it is the last.
    fn field_length(self, text: &str) -> Option<usize> {
        thread_local! {
            /// Building a parser takes far longer than reading a field.
            static PARSER: RefCell<(Separator, csv_core::Reader)> = (Separator::Comma, csv_core::Reader::new()).into();
        }
        PARSER.with_borrow_mut(|(separator, parser)| {
            if std::mem::replace(separator, self) != self {
                *parser = ReaderBuilder::new().delimiter(self as u8).build();
            }
            parser.reset();
            let mut length = 0;
            loop {
                let (result, read, _) = parser.read_field(&text.as_bytes()[length..], &mut [0; 64]);
                length += read;
                match result {
                    ReadFieldResult::Field { record_end: false } => return Some(length - 1),
                    ReadFieldResult::OutputFull => {}
                    _ => return None,
                }
            }
        })
    }

    pub fn symbol(self, field: TableField<'_>) -> Symbol {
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
