//! The bytes of a file as every reader gets them: buffered, in UTF-8, and without a byte order mark.

use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::{ReadError, decode, only_lines, phrase};

/// How much of a file detection sees, and the size of each later read.
const BUFFER: usize = 1 << 16;

/// A stream may be endless, so it is refused past this many bytes, unless its header has announced more.
const LONGEST_STREAM: u64 = 1 << 30;

/// A buffered stream, which can look ahead.
pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    path: Option<&'a Path>,
    buffer: Vec<u8>,
    consumed: usize,
    is_drained: bool,
    /// How many more bytes may come.
    allowance: u64,
    /// The number of the head's first line, before anything is consumed.
    pub(super) first_line: usize,
}

impl<'a> Input<'a> {
    /// `path` is the file that `source` reads, if any.
    pub fn new(source: impl Read + 'a, path: Option<&'a Path>) -> io::Result<Self> {
        let (source, buffer) = (Box::new(decode::reader(source)?), Vec::with_capacity(BUFFER));
        let mut input = Input {
            source,
            path,
            buffer,
            consumed: 0,
            is_drained: false,
            allowance: LONGEST_STREAM,
            first_line: 1,
        };
        input.peek(1)?;
        Ok(input)
    }

    /// Accepts so many more bytes.
    pub fn allow(&mut self, bytes: u64) {
        self.allowance = self.allowance.saturating_add(bytes);
    }

    /// Before anything is consumed, the first 64 KiB, or the whole input if that is shorter.
    pub(super) fn head(&self) -> &[u8] {
        &self.buffer[self.consumed..]
    }

    /// Whether nothing follows the head. If something does, the head's last line is cut short.
    pub(super) fn head_is_all(&self) -> bool {
        self.is_drained
    }

    /// The place of another file that this one names.
    pub(super) fn beside(&self, name: &str) -> PathBuf {
        self.path.and_then(Path::parent).unwrap_or(Path::new("")).join(name)
    }

    /// The head, first extended if it is shorter than `count` bytes and more follows.
    #[inline]
    pub(super) fn peek(&mut self, count: usize) -> io::Result<&[u8]> {
        if self.head().len() < count && !self.is_drained {
            self.extend(count)?;
        }
        Ok(self.head())
    }

    #[cold]
    fn extend(&mut self, count: usize) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.consumed));
        // Twice the need, so that peeking far ahead at every step still takes linear time.
        let wanted = BUFFER.max(2 * count) - self.buffer.len();
        self.buffer.try_reserve_exact(wanted)?;
        self.fill(wanted)
    }

    fn fill(&mut self, wanted: usize) -> io::Result<()> {
        let count = (&mut self.source).take(wanted as u64).read_to_end(&mut self.buffer)?;
        let too_long =
            || io::Error::new(io::ErrorKind::FileTooLarge, "the stream goes on past its limit of 1 GiB");
        self.allowance = self.allowance.checked_sub(count as u64).ok_or_else(too_long)?;
        self.is_drained = count < wanted;
        Ok(())
    }

    /// Passes `count` bytes of the head.
    #[inline]
    pub(super) fn consume(&mut self, count: usize) {
        self.consumed += count;
    }

    /// Adds the next line to `text` without its line end, and stops early once `text` is longer than `longest`.
    /// Gives the bytes consumed, which are none at the end.
    pub fn read_line(&mut self, text: &mut String, longest: usize) -> io::Result<usize> {
        let mut count = 0;
        while text.len() <= longest {
            let bytes = self.peek(4)?;
            let plain = bytes
                .iter()
                .take(longest + 1 - text.len())
                .take_while(|byte| (b' '..=b'~').contains(byte))
                .count();
            text.try_reserve(plain + 4)?;
            let (symbol, length) = match decode::first_char(bytes) {
                Some(_) if plain > 0 => {
                    text.push_str(&String::from_utf8_lossy(&bytes[..plain]));
                    (decode::NOTHING, plain)
                }
                Some(next) => next,
                None => break,
            };
            self.consume(length);
            count += length;
            match symbol {
                '\n' => break,
                decode::NOTHING => {}
                _ => text.push(symbol),
            }
        }
        Ok(count)
    }

    /// Leaves only these lines of a text.
    pub(super) fn keep_lines(&mut self, lines: &RangeInclusive<usize>) -> Result<(), ReadError> {
        let (first, last, mut text) = (*lines.start(), *lines.end(), String::new());
        let bad_lines = |why: String, remedy: String| {
            ReadError::bad_setting(phrase!("{} {}", only_lines(first, last), why), remedy)
        };
        if first == 0 || lines.is_empty() {
            return Err(bad_lines(
                "names no lines".into(),
                "give the first and the last, counted from 1".into(),
            ));
        }
        for number in 1..=last {
            if self.read_line(&mut text, usize::MAX - 1)? == 0 {
                return Err(bad_lines(
                    "runs past the end of the text".into(),
                    format!("use 1 to {}", number - 1),
                ));
            }
            if number < first { text.clear() } else { text.push('\n') }
        }
        let source = Box::new(io::Cursor::new(text));
        *self = Input {
            source,
            path: self.path,
            buffer: Vec::new(),
            consumed: 0,
            is_drained: false,
            allowance: u64::MAX,
            first_line: first,
        };
        Ok(self.extend(1)?)
    }

    /// All that is left.
    pub(super) fn bytes(&mut self) -> Result<Vec<u8>, ReadError> {
        self.buffer.drain(..std::mem::take(&mut self.consumed));
        while !self.is_drained {
            self.fill(BUFFER * 16)?;
        }
        Ok(std::mem::take(&mut self.buffer))
    }
}

/// Opens a file for `read`, and names it in any error.
pub(super) fn with_file<T>(
    path: &Path,
    read: impl FnOnce(&mut Input<'_>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let open_and_read = || {
        let file = File::open(path)?;
        // On Windows a device, such as NUL or CON, has no metadata.
        let length = file.metadata().map_or(0, |file| file.len());
        let mut input = Input::new(file, Some(path))?;
        // UTF-16 may grow by half.
        input.allow(length.saturating_mul(2));
        read(&mut input)
    };
    open_and_read().map_err(|error| error.in_file(path))
}
