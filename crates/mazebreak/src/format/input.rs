//! The bytes of a file as every reader gets them: buffered, in UTF-8, and without a byte order mark.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{ReadError, decode};

/// How much of a file detection sees, and the size of each later read.
const BUFFER: usize = 1 << 16;

/// A buffered stream, which can look ahead.
pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    path: Option<&'a Path>,
    buffer: Vec<u8>,
    consumed: usize,
    is_drained: bool,
}

impl<'a> Input<'a> {
    /// `path` is the file that `source` reads, if any.
    pub fn new(source: impl Read + 'a, path: Option<&'a Path>) -> io::Result<Self> {
        let (source, buffer) = (Box::new(decode::reader(source)?), Vec::with_capacity(BUFFER));
        let mut input = Input { source, path, buffer, consumed: 0, is_drained: false };
        input.peek(1)?;
        Ok(input)
    }

    /// Before anything is consumed, the first 64 KiB, or the whole input if that is shorter.
    pub(super) fn head(&self) -> &[u8] {
        &self.buffer[self.consumed..]
    }

    /// Whether nothing follows the head. If something does, the head's last line is cut short.
    pub(super) fn head_is_all(&self) -> bool {
        self.is_drained
    }

    #[cfg_attr(not(feature = "images"), allow(dead_code, reason = "only a ROS map names another file"))]
    pub(super) fn path(&self) -> Option<&'a Path> {
        self.path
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
        self.is_drained = (&mut self.source).take(wanted as u64).read_to_end(&mut self.buffer)? < wanted;
        Ok(())
    }

    /// Passes `count` bytes of the head.
    #[inline]
    pub(super) fn consume(&mut self, count: usize) {
        self.consumed += count;
    }

    /// Adds the next line to `text`, with a space for each blank but a tab, and stops early once `text` is longer
    /// than `longest`. Gives the bytes consumed, which are none at the end.
    pub fn read_line(&mut self, text: &mut String, longest: usize) -> io::Result<usize> {
        let (bytes, mut count) = (self.peek(4 * longest + 8)?, 0);
        while let Some((symbol, length)) =
            decode::first_char(&bytes[count..]).filter(|_| text.len() <= longest)
        {
            count += length;
            match symbol {
                '\n' => break,
                '\t' | '!'..='~' => text.push(symbol),
                _ => text.push(if decode::is_blank(symbol) { ' ' } else { symbol }),
            }
        }
        self.consume(count);
        Ok(count)
    }

    /// All that is left.
    pub(super) fn bytes(&mut self) -> Result<Vec<u8>, ReadError> {
        let mut bytes = self.buffer.split_off(self.consumed);
        if !self.is_drained {
            self.source.read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }
}

/// Opens a file for `read`, and names it in any error.
pub(super) fn with_file<T>(
    path: &Path,
    read: impl FnOnce(&mut Input<'_>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let open_and_read = || read(&mut Input::new(File::open(path)?, Some(path))?);
    open_and_read().map_err(|error| error.in_file(path))
}
