//! The symbols of a format whose cells are single characters, and rows of them packed into bits.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::format::ReadError;
use crate::format::interpret::{Meaning, Names, Spelling, Symbol};
use crate::model::Cell;

/// Cells packed at a time.
pub const BLOCK: usize = 64;

/// A block's walls, as `GridBuilder::push_bits` takes them.
pub type Packed = [u16; BLOCK / 16];

pub struct Alphabet {
    pub symbols: Vec<char>,
    pub meanings: Vec<Meaning>,
    /// The symbols that [`Alphabet::pack`] knows: those of one byte that are only open, or only walls.
    open: Vec<u8>,
    walls: Vec<u8>,
}

impl Alphabet {
    /// A format's `own` symbols, and any others that the user has named.
    pub fn new(own: &[(char, Meaning)], names: &Names) -> Result<Self, ReadError> {
        let (mut symbols, mut meanings): (Vec<_>, Vec<_>) = own.iter().copied().unzip();
        let own: Vec<_> = own.iter().map(|&(symbol, meaning)| (Symbol::from_char(symbol), meaning)).collect();
        meanings = if names.0.is_empty() { meanings } else { names.overrule(&own, Spelling::Chars)? };
        for symbol in names.0.iter().flat_map(|(_, list, _)| list.chars()) {
            if symbol != ',' && !symbol.is_whitespace() && !symbols.contains(&symbol) {
                meanings.push(
                    names.meaning(&Symbol::from_char(symbol), Spelling::Chars)?.or(Meaning::of(Cell::Open)),
                );
                symbols.push(symbol);
            }
        }
        let is_plain = !meanings.iter().any(Meaning::has_values);
        let bytes = |cell| {
            let plain = symbols.iter().zip(&meanings).filter(|(symbol, meaning)| {
                is_plain && symbol.is_ascii_graphic() && meaning.cell == Some(cell) && meaning.role.is_none()
            });
            plain.map(|(&symbol, _)| symbol as u8).collect()
        };
        Ok(Alphabet { open: bytes(Cell::Open), walls: bytes(Cell::Wall), symbols, meanings })
    }

    /// Leaves a wall's symbol to the careful reader, which can say where it stands.
    pub fn watch(&mut self, symbol: u8) {
        self.walls.retain(|&wall| wall != symbol);
    }

    /// The symbols that bar the way, for the summary of a map.
    pub fn describe_walls(&self) -> String {
        let quoted = |wanted| self.quoted(|cell| cell == wanted);
        match (quoted(Cell::Wall), quoted(Cell::Solid)) {
            (walls, solid) if solid.is_empty() => walls,
            (walls, solid) if walls.is_empty() => format!("{solid} (solid)"),
            (walls, solid) => format!("{walls}, solid {solid}"),
        }
    }

    /// The symbols whose meaning is wanted, for a message.
    pub fn quoted(&self, is_wanted: impl Fn(Cell) -> bool) -> String {
        let wanted = self
            .symbols
            .iter()
            .zip(&self.meanings)
            .filter(|(_, meaning)| meaning.cell.is_some_and(&is_wanted));
        wanted.map(|(symbol, _)| format!("{symbol:?}")).collect::<Vec<_>>().join(" ")
    }

    /// Packs a row of plain symbols, with one `separator` between each two if that is given.
    /// Returns false if `text` is anything else.
    #[inline]
    pub fn pack(&self, level: Level, text: &[u8], separator: Option<u8>, packed: &mut [Packed]) -> bool {
        let Some(&filler) = self.open.first() else { return false };
        dispatch!(level, simd => match separator {
            None => self.pack_tight(simd, text, filler, packed),
            Some(separator) => self.pack_spaced(simd, text, [filler, separator], packed),
        })
    }

    #[inline(always)]
    fn pack_tight<S: Simd>(&self, simd: S, text: &[u8], filler: u8, packed: &mut [Packed]) -> bool {
        let (blocks, rest) = text.as_chunks::<BLOCK>();
        let mut last = [filler; BLOCK];
        last[..rest.len()].copy_from_slice(rest);
        for (bits, block) in packed.iter_mut().zip(blocks.iter().chain([&last])) {
            if !self.pack_block(u8x64::load_array_ref(simd, block), bits) {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn pack_spaced<S: Simd>(&self, simd: S, text: &[u8], filler: [u8; 2], packed: &mut [Packed]) -> bool {
        let (blocks, rest) = text.as_chunks::<{ 2 * BLOCK }>();
        let mut last: [u8; 2 * BLOCK] = std::array::from_fn(|index| filler[index % 2]);
        last[..rest.len()].copy_from_slice(rest);
        for (bits, block) in packed.iter_mut().zip(blocks.iter().chain([&last])) {
            let (low, high) = block.split_at(BLOCK);
            let (symbols, gaps) = u8x64::from_slice(simd, low).deinterleave(u8x64::from_slice(simd, high));
            if !gaps.simd_eq(filler[1]).all_true() || !self.pack_block(symbols, bits) {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn pack_block<S: Simd>(&self, symbols: u8x64<S>, bits: &mut Packed) -> bool {
        let walls = any_of(symbols, &self.walls);
        *bits = [walls as u16, (walls >> 16) as u16, (walls >> 32) as u16, (walls >> 48) as u16];
        walls | any_of(symbols, &self.open) == u64::MAX
    }
}

/// A bit for each of `symbols` that is one of `wanted`.
#[inline(always)]
fn any_of<S: Simd>(symbols: u8x64<S>, wanted: &[u8]) -> u64 {
    let [first, others @ ..] = wanted else { return 0 };
    let mut found = symbols.simd_eq(*first);
    for &other in others {
        found |= symbols.simd_eq(other);
    }
    found.to_bitmask()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// At every length round the block size, with a foreign byte at each place in turn.
    #[test]
    fn packing_agrees_with_a_plain_loop_on_every_level() {
        let usual = [('.', Cell::Open), ('G', Cell::Open), ('@', Cell::Wall), ('T', Cell::Wall)];
        let alphabet =
            Alphabet::new(&usual.map(|(symbol, cell)| (symbol, Meaning::of(cell))), &Names::default())
                .unwrap();
        for level in [Level::new(), Level::baseline(), Level::fallback()] {
            for (cols, separator) in (1..=130usize).flat_map(|cols| [(cols, None), (cols, Some(b' '))]) {
                let row: Vec<u8> = (0..cols).map(|col| b".@GT..@"[(col * col + cols) % 7]).collect();
                let mut text: Vec<u8> =
                    row.iter().flat_map(|&cell| separator.into_iter().chain([cell])).collect();
                let text = &mut text[usize::from(separator.is_some())..];
                let mut packed = vec![Packed::default(); cols.div_ceil(BLOCK)];
                assert!(alphabet.pack(level, text, separator, &mut packed));
                for (col, cell) in row.iter().enumerate() {
                    assert_eq!(packed.as_flattened()[col / 16] >> (col % 16) & 1 == 1, b"@T".contains(cell));
                }
                for place in 0..text.len() {
                    let kept = std::mem::replace(&mut text[place], b'?');
                    assert!(
                        !alphabet.pack(level, text, separator, &mut packed),
                        "{cols} columns, at {place}"
                    );
                    text[place] = kept;
                }
            }
        }
    }
}
