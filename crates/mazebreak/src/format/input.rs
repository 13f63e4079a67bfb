//! The bytes of a file as every reader gets them: buffered, in UTF-8, and without a byte order mark.

use std::io::{self, BufRead, Cursor, Read};
use std::path::Path;

use super::ReadError;

/// How much of a file detection sees, and the size of each later read.
const BUFFER: usize = 1 << 16;

pub(crate) struct Input<'a> {
    source: Box<dyn Read + 'a>,
    path: Option<&'a Path>,
    buffer: Vec<u8>,
    consumed: usize,
    is_drained: bool,
}

impl<'a> Input<'a> {
    pub fn new(source: impl Read + 'a, path: Option<&'a Path>) -> io::Result<Self> {
        let mut input = Input::raw(Box::new(source), path)?;
        if let Some(to_unit) = utf16_order(input.head()) {
            let utf16 = Utf16 { source: input, to_unit, decoded: Cursor::default() };
            input = Input::raw(Box::new(utf16), path)?;
        }
        while input.head().starts_with("\u{feff}".as_bytes()) {
            input.consume(3);
        }
        Ok(input)
    }

    fn raw(source: Box<dyn Read + 'a>, path: Option<&'a Path>) -> io::Result<Self> {
        let buffer = Vec::with_capacity(BUFFER);
        let mut input = Input { source, path, buffer, consumed: 0, is_drained: false };
        input.refill()?;
        Ok(input)
    }

    /// Before anything is consumed, the first 64 KiB, or the whole input if that is shorter.
    pub fn head(&self) -> &[u8] {
        &self.buffer[self.consumed..]
    }

    /// Whether nothing follows the head. If something does, the head's last line is cut short.
    pub fn head_is_all(&self) -> bool {
        self.is_drained
    }

    #[cfg_attr(not(feature = "images"), allow(dead_code, reason = "only a ROS map names another file"))]
    pub fn path(&self) -> Option<&'a Path> {
        self.path
    }

    /// The head, first extended if it is shorter than `count` bytes and more follows.
    #[inline]
    pub fn peek(&mut self, count: usize) -> io::Result<&[u8]> {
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

    /// All that is left.
    pub fn bytes(&mut self) -> Result<Vec<u8>, ReadError> {
        let mut bytes = Vec::new();
        while let chunk @ [_, ..] = self.fill_buf()? {
            bytes.try_reserve(chunk.len())?;
            bytes.extend_from_slice(chunk);
            self.consumed = self.buffer.len();
        }
        Ok(bytes)
    }

    fn refill(&mut self) -> io::Result<()> {
        self.buffer.clear();
        self.consumed = 0;
        // A terminal would wait for more if it were read again after its end.
        if !self.is_drained {
            self.is_drained = (&mut self.source).take(BUFFER as u64).read_to_end(&mut self.buffer)? < BUFFER;
        }
        Ok(())
    }
}

impl Read for Input<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(out)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Input<'_> {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.consumed == self.buffer.len() {
            self.refill()?;
        }
        Ok(self.head())
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        self.consumed += count;
    }
}

type ToUnit = fn([u8; 2]) -> u16;

/// The byte order of UTF-16 text: by its mark, or else by the zero bytes that pad a line of ASCII.
fn utf16_order(head: &[u8]) -> Option<ToUnit> {
    let pairs = head.as_chunks().0;
    [u16::from_le_bytes as ToUnit, u16::from_be_bytes].into_iter().find(|to_unit| {
        let mut units = pairs.iter().take(16).map(|&pair| to_unit(pair)).peekable();
        // ASCII, and the characters that draw boxes and blocks.
        let is_usual = |unit| matches!(unit, 9 | 10 | 13 | 32..127 | 0x2500..0x2600);
        units.peek() == Some(&0xfeff) || (units.all(is_usual) && head.contains(&0))
    })
}

/// Turns UTF-16 into UTF-8, a buffer at a time.
struct Utf16<'a> {
    source: Input<'a>,
    to_unit: ToUnit,
    decoded: Cursor<String>,
}

impl Read for Utf16<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.decoded.fill_buf()?.is_empty() {
            let mut bytes = Vec::new();
            (&mut self.source).take(BUFFER as u64).read_to_end(&mut bytes)?;
            let ends_mid_character = |pair: &[u8; 2]| (0xd800..0xdc00).contains(&(self.to_unit)(*pair));
            if bytes.last_chunk().is_some_and(ends_mid_character) {
                (&mut self.source).take(2).read_to_end(&mut bytes)?;
            }
            let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| (self.to_unit)(pair)).collect();
            self.decoded = Cursor::new(String::from_utf16_lossy(&units));
        }
        self.decoded.read(out)
    }
}
