//! Parent bits: the whole breadth-first tree in four bits a label, read by rank and select.
//!
//! Labels are numbered as they are queued, from 0 for the start. Each records only which of its four steps
//! made a child. Children are queued in that same order, so label `n` is the `n`th set bit of the record,
//! and that bit's place gives its parent and its step.

use crate::model::{Error, Step};

/// How many labels are recorded a byte each before they are packed.
const BATCH: usize = 4096;

/// After this many steps alike, reading looks for more of them in bulk.
const STREAK: usize = 6;

/// Sixteen labels, the first in the lowest bits of the first byte.
type Nibbles = [u8; 8];

pub struct ParentBits {
    /// Without this, what is recorded is forgotten.
    kept: bool,
    words: Vec<Nibbles>,
    /// The `pending` labels after those, a byte each, and then room.
    bytes: Vec<u8>,
    pending: usize,
}

impl ParentBits {
    pub fn new(kept: bool) -> Self {
        ParentBits { kept, words: Vec::new(), bytes: Vec::new(), pending: 0 }
    }

    /// Room for at least `labels` more. Set bit `step as u8` of a label's byte if that step made a child.
    /// Higher bits are ignored.
    pub fn room(&mut self, labels: usize) -> Result<&mut [u8], Error> {
        let len = self.pending + labels.max(BATCH);
        if self.bytes.len() < len {
            self.bytes.try_reserve(len - self.bytes.len())?;
            self.bytes.resize(len, 0);
        }
        Ok(&mut self.bytes[self.pending..])
    }

    /// Takes the first `labels` of the room.
    pub fn commit(&mut self, labels: usize) -> Result<(), Error> {
        if self.kept {
            let end = self.pending + labels;
            let (whole, rest) = self.bytes[..end].as_chunks::<16>();
            self.words.try_reserve(whole.len())?;
            self.words.extend(whole.iter().map(|labels| pack(*labels)));
            self.pending = rest.len();
            self.bytes.copy_within(end - self.pending..end, 0);
        }
        Ok(())
    }

    /// Fills `steps`, which is of the right length, with those that lead to `label`. `last` is the last label
    /// that was made.
    pub fn read(&self, mut label: usize, last: usize, steps: &mut [Step]) {
        let mut pending = [0; 16];
        pending[..self.pending].copy_from_slice(&self.bytes[..self.pending]);
        let mut selector = Selector::new(64 * self.words.len() + 63, pack(pending), last);
        let (mut unread, mut last_bit, mut last_gap, mut streak) = (steps.len(), usize::MAX, 0, 0);
        while unread > 0 {
            let mut bit = selector.find(&self.words, label);
            let (step, gap) = (Step::STRAIGHT[bit % 4], last_bit - bit);
            unread -= 1;
            steps[unread] = step;
            streak = (streak + 1) * usize::from((gap == last_gap) & (gap % 4 == 0));
            // Along straight corridors the record repeats itself, and the same step with it.
            if streak == STREAK {
                let repeats = self.repeats_below(bit, gap).min(unread);
                if repeats > 0 {
                    steps[unread - repeats..unread].fill(step);
                    (unread, bit) = (unread - repeats, bit - repeats * gap);
                    selector = Selector::new(bit, self.words[bit / 64], (bit + gap) / 4);
                }
                streak = 0;
            }
            (label, last_bit, last_gap) = (bit / 4, bit, gap);
        }
    }

    /// At least how many times the `period` bits above `bit` are repeated below it.
    #[cold]
    fn repeats_below(&self, bit: usize, period: usize) -> usize {
        const CHUNK: usize = 16;
        // Two periods make whole bytes.
        let (bytes, shift, end) = (self.words.as_flattened(), period / 4, bit / 8 + 1);
        let Some(above) = bytes.get(shift..shift + end) else { return 0 };
        let chunks = bytes[..end].as_rchunks::<CHUNK>().1.iter().zip(above.as_rchunks::<CHUNK>().1);
        let alike = chunks.rev().take_while(|(chunk, above)| chunk == above).count();
        (8 * CHUNK * alike).saturating_sub(8) / period
    }
}

/// A word of the record, for finding labels whose numbers only fall.
struct Selector {
    index: usize,
    word: u64,
    counts: u64,
    /// The last label that the words before this one made.
    before: usize,
}

impl Selector {
    /// At the `word` that holds `bit`, up to which the record has made `labels`.
    fn new(bit: usize, word: Nibbles, labels: usize) -> Selector {
        let word = u64::from_le_bytes(word);
        let before = labels - (word << (63 - bit % 64)).count_ones() as usize;
        Selector { index: bit / 64, word, counts: running_counts(word), before }
    }

    /// The bit that made `label`.
    #[inline]
    fn find(&mut self, words: &[Nibbles], label: usize) -> usize {
        while label <= self.before {
            self.index -= 1;
            self.word = u64::from_le_bytes(words[self.index]);
            self.counts = running_counts(self.word);
            self.before -= (self.counts >> 56) as usize;
        }
        64 * self.index + select(self.word, self.counts, (label - self.before - 1) as u64)
    }
}

const EACH_BYTE: u64 = u64::MAX / 255;

/// In each byte, the number of set bits in that byte of `word` and those below it.
#[inline]
fn running_counts(word: u64) -> u64 {
    let pairs = word - (word >> 1 & (0x55 * EACH_BYTE));
    let nibbles = (pairs & (0x33 * EACH_BYTE)) + (pairs >> 2 & (0x33 * EACH_BYTE));
    ((nibbles + (nibbles >> 4)) & (0x0F * EACH_BYTE)).wrapping_mul(EACH_BYTE)
}

/// The place of the set bit that has `rank` set bits below it.
#[inline]
fn select(word: u64, counts: u64, rank: u64) -> usize {
    // A byte's top bit is set if its count is above the rank.
    let reached = (counts + (127 - rank) * EACH_BYTE) & (128 * EACH_BYTE);
    let first = reached.trailing_zeros() - 7;
    let skipped = rank - (counts << 8 >> first & 255);
    let rest = (0..skipped).fold(word >> first, |bits, _| bits & (bits - 1));
    (first + rest.trailing_zeros()) as usize
}

#[inline]
fn pack(labels: [u8; 16]) -> Nibbles {
    let pairs: [u16; 8] = bytemuck::cast(labels);
    pairs.map(|pair| u16::from_le(pair) & 0x0F0F).map(|pair| (pair | pair >> 4) as u8)
}
