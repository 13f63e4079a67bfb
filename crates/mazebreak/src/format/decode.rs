//! Bytes to text.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Turns UTF-16 into UTF-8, and drops a byte order mark. Other bytes pass as they are, since they may be a picture.
pub fn reader(mut source: impl Read) -> io::Result<impl Read> {
    const SAMPLE: usize = 4096;
    let mut first = Vec::with_capacity(SAMPLE);
    // A terminal would wait for more if it were read again after its end.
    let more = if (&mut source).take(SAMPLE as u64).read_to_end(&mut first)? < SAMPLE { 0 } else { u64::MAX };
    let unmarked = unmarked_utf16(&first);
    let source = Cursor::new(first).chain(source.take(more));
    Ok(DecodeReaderBytesBuilder::new().encoding(unmarked).utf8_passthru(true).strip_bom(true).build(source))
}

/// UTF-16 without a mark is known by the zero bytes that pad ASCII, among the characters that draw boxes and blocks.
fn unmarked_utf16(first: &[u8]) -> Option<&'static Encoding> {
    let is_usual = |unit| matches!(unit, 9 | 10 | 13 | 32..127 | 0x2500..0x2600);
    let fits =
        |unit: fn([u8; 2]) -> u16| first.as_chunks().0.iter().take(16).all(|&pair| is_usual(unit(pair)));
    let orders = [(UTF_16LE, fits(u16::from_le_bytes)), (UTF_16BE, fits(u16::from_be_bytes))];
    orders.into_iter().find(|&(_, fits)| fits && first.contains(&0)).map(|(encoding, _)| encoding)
}

/// Stands for any character that shows nothing.
pub const NOTHING: char = '\u{200b}';

/// The first character of what [`reader`] gave, and its length in bytes. Every reader of text gets its characters here.
/// A line end is `'\n'`, and any other character that has a twin in ASCII is that twin.
#[inline]
pub fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    Some(match *bytes {
        [] => return None,
        [b'\r', b'\n', ..] => ('\n', 2),
        [b'\r', ..] => ('\n', 1),
        [0x0b | 0x0c, ..] => (' ', 1),
        // The end-of-file mark of old Windows tools.
        [0x1a, ..] => (NOTHING, 1),
        [byte @ ..0x80, ..] => (char::from(byte), 1),
        // A no-break space in the single-byte encodings of Windows.
        [0xa0, ..] => (' ', 1),
        // The replacement for half a character at the end of UTF-16, such as a line end that `echo` added.
        [0xef, 0xbf, 0xbd] => ('\n', 3),
        _ => {
            let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
            let valid = chunk.valid().chars().next().map(|symbol| (plain_twin(symbol), symbol.len_utf8()));
            valid.unwrap_or((char::REPLACEMENT_CHARACTER, chunk.invalid().len()))
        }
    })
}

fn plain_twin(symbol: char) -> char {
    match symbol {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => NOTHING,
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{2212}' => '-',
        '\u{ff01}'..='\u{ff5e}' => char::from((symbol as u32 - 0xfee0) as u8),
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

#[inline]
pub fn is_blank(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | NOTHING)
}
