//! Reads the rows of a board, as lines or as JSON.

use super::read::Reader;
use super::{End, MINUS_ONE, Rows};
use crate::board::{Board, FLOOR, Shape, Tile};
use crate::catalogue::Message;
use crate::promises::{SIDE_NAMES, out_of_range};

/// In the table of tiles, a byte that is left to the careful reader.
const UNUSUAL: Tile = 0;

/// The rows so far.
struct Tiles {
    tiles: Vec<Tile>,
    /// The cells of the marks of the start and the goal.
    marks: [Option<usize>; 2],
}

impl Reader<'_, '_> {
    pub(super) fn text_rows(&mut self, shape @ [floors, rows, cols]: Shape) -> Result<Board, Message> {
        let mut table = [UNUSUAL; 256];
        self.layout.symbols().for_each(|(tile, symbol)| table[usize::from(symbol)] = tile);
        table[usize::from(MINUS_ONE)] = UNUSUAL;
        let mut read = Tiles { tiles: Vec::with_capacity(floors * rows * cols), marks: [None; 2] };
        for row in 1..=floors * rows {
            if self.scanner.peek()?.is_none() {
                return Err(self
                    .flaw(Message::new("flaw-few-rows").with("count", row - 1).with("rows", floors * rows)));
            }
            while self.usual_cells(&table, &mut read.tiles, row * cols)? {
                if self.scanner.peek_on_line()?.is_none() {
                    return Err(self.ragged("flaw-short-row", cols));
                }
                self.cell(&mut read)?;
            }
            if self.scanner.peek_on_line()?.is_some() {
                return Err(self.ragged("flaw-long-row", cols));
            }
        }
        self.finish(shape, read)
    }

    /// Reads cells quickly while they are in the table. Returns whether there are still fewer than `wanted`.
    fn usual_cells(
        &mut self,
        table: &[Tile; 256],
        tiles: &mut Vec<Tile>,
        wanted: usize,
    ) -> Result<bool, Message> {
        let bytes = self.scanner.bytes(1)?;
        let tile_of = |&byte: &u8| table[usize::from(byte)];
        // Most rows have only cells, and those are translated without a branch.
        let (before, run) = (tiles.len(), &bytes[..bytes.len().min(wanted - tiles.len())]);
        if self.layout.rows == Rows::Packed {
            tiles.extend(run.iter().map(tile_of));
            let usual = if tiles[before..].contains(&UNUSUAL) { 0 } else { run.len() };
            tiles.truncate(before + usual);
        }
        let mut used = tiles.len() - before;
        for byte in &bytes[used..] {
            match tile_of(byte) {
                _ if tiles.len() == wanted => break,
                UNUSUAL if *byte != b' ' => break,
                UNUSUAL => {}
                tile => tiles.push(tile),
            }
            used += 1;
        }
        self.scanner.pass_ascii(used);
        Ok(tiles.len() < wanted)
    }

    /// Also takes the form in a statement's examples: `Input: grid = [[0,1],[1,0]], k = 1`.
    pub(super) fn json_rows(&mut self) -> Result<Board, Message> {
        let (mut read, mut rows, mut cols) = (Tiles { tiles: Vec::new(), marks: [None; 2] }, 0, None);
        self.skip_label()?;
        self.expect('[')?;
        while rows == 0 || self.scanner.accept(',')? && self.scanner.peek()? != Some(']') {
            let length = self.json_row(&mut read)?;
            match *cols.get_or_insert(length) {
                cols if length < cols => return Err(self.ragged("flaw-short-row", cols)),
                cols if length > cols => return Err(self.ragged("flaw-long-row", cols)),
                _ => rows += 1,
            }
            self.check_size(1, rows)?;
        }
        self.expect(']')?;
        if !self.layout.footer.is_empty() {
            self.scanner.accept(',')?;
            self.skip_label()?;
        }
        self.finish([1, rows, read.tiles.len() / rows], read)
    }

    /// Returns the row's length.
    fn json_row(&mut self, read: &mut Tiles) -> Result<usize, Message> {
        let (open, close) = match self.layout.rows {
            Rows::JsonArrays => ('[', ']'),
            _ if self.scanner.peek()? == Some('\'') => ('\'', '\''),
            _ => ('"', '"'),
        };
        self.expect(open)?;
        let mut length = 0;
        loop {
            self.scanner.peek()?;
            self.cell(read)?;
            length += 1;
            self.check_size(2, length)?;
            if read.tiles.len() > *self.promises.cells.end() {
                return Err(self.flaw(out_of_range("field-cells", read.tiles.len(), &self.promises.cells)));
            }
            if self.scanner.accept(close)? {
                return Ok(length);
            } else if open == '[' {
                self.expect(',')?;
            }
        }
    }

    fn check_size(&self, axis: usize, size: usize) -> Result<(), Message> {
        let range = self.promises.side(axis);
        if size > *range.end() { Err(self.flaw(out_of_range(SIDE_NAMES[axis], size, range))) } else { Ok(()) }
    }

    fn skip_label(&mut self) -> Result<(), Message> {
        while self.scanner.peek()?.is_some_and(|next| next.is_ascii_alphabetic() || ":=".contains(next)) {
            self.scanner.pass()?;
        }
        Ok(())
    }

    fn expect(&mut self, sign: char) -> Result<(), Message> {
        let is_next = self.scanner.accept(sign)?;
        if is_next { Ok(()) } else { Err(self.unexpected(Message::new("field-sign").with("sign", sign))) }
    }

    fn cell(&mut self, read: &mut Tiles) -> Result<(), Message> {
        let symbol = self.scanner.peek_on_line()?.and_then(|next| u8::try_from(next).ok()).unwrap_or(0);
        let is_marked_by = |&end: &usize| self.layout.ends[end] == End::Marked(symbol);
        let tile = if let Some(end) = (0..2).filter(is_marked_by).find(|&end| read.marks[end].is_none()) {
            read.marks[end] = Some(read.tiles.len());
            FLOOR
        } else if (0..2).any(|end| is_marked_by(&end)) {
            return Err(self.flaw(Message::new("flaw-extra-mark").with("symbol", char::from(symbol))));
        } else {
            let known = self.layout.symbols().find(|&(_, known)| known == symbol);
            known.ok_or_else(|| self.not_a_cell())?.0
        };
        read.tiles.push(tile);
        self.scanner.pass()?;
        if symbol == MINUS_ONE { self.expect('1') } else { Ok(()) }
    }

    fn not_a_cell(&mut self) -> Message {
        let marks = self
            .layout
            .ends
            .iter()
            .filter_map(|&end| if let End::Marked(mark) = end { Some(mark) } else { None });
        let symbols = self.layout.symbols().map(|(_, symbol)| symbol).chain(marks);
        let mut symbols: Vec<_> =
            symbols.map(|symbol| char::from(symbol).to_string().replace('-', "-1")).collect();
        symbols.dedup();
        self.unexpected(Message::new("field-cell").with("symbols", symbols.join(" ")))
    }

    fn ragged(&self, flaw: &'static str, cols: usize) -> Message {
        self.flaw(Message::new(flaw).with("cols", cols))
    }

    fn finish(&self, shape: Shape, Tiles { tiles, marks }: Tiles) -> Result<Board, Message> {
        let end = |end: usize, corner| match self.layout.ends[end] {
            End::Marked(mark) => marks[end]
                .ok_or_else(|| self.flaw(Message::new("flaw-absent").with("symbol", char::from(mark)))),
            _ => Ok(corner),
        };
        Ok(Board { shape, start: end(0, 0)?, goal: end(1, tiles.len() - 1)?, tiles, budget: 0 })
    }
}
