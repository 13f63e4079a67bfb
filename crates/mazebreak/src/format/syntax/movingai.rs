//! The maps of the MovingAI pathfinding benchmarks.

use crate::Cell::{self, Open, Wall};
use crate::format::interpret::{Meaning, Spelling, Symbol};
use crate::format::syntax::Format;
use crate::format::syntax::stream::{Alphabet, Rows, Scanner, check_claim, read_side};
use crate::format::{Input, Notes, Parsed, ReadError, Setting, Settings};

pub const FORMAT: Format = Format { names: &["movingai"], takes: &[Setting::Lines], detect, read };

/// `G` and `S` are ground and swamp, not ends.
const TERRAIN: [(char, Cell); 7] =
    [('.', Open), ('G', Open), ('S', Open), ('@', Wall), ('O', Wall), ('T', Wall), ('W', Wall)];

const HEADER: &str = "begin with the lines `type octile`, `height ROWS`, `width COLS` and `map`";

/// Two of the header's words at the top, so that a damaged header gets a message about itself.
fn detect(input: &Input<'_>, _: &Settings) -> bool {
    let top = String::from_utf8_lossy(&input.head()[..input.head().len().min(200)]).to_ascii_lowercase();
    let words: Vec<_> = top.split_whitespace().take(7).collect();
    matches!(words[..], ["type", "octile", ..])
        || matches!(words[..], ["type" | "height" | "width", ..]) && words.contains(&"map")
}

fn read(input: &mut Input<'_>, settings: &Settings) -> Result<Parsed, ReadError> {
    let scanner = &mut Scanner::new(input);
    let (height, width) = read_header(scanner)?;
    let mut alphabet =
        Alphabet::new(&TERRAIN.map(|(symbol, cell)| (symbol, Meaning::of(cell))), &settings.names)?;
    let has_water = !settings.names.has(&Symbol::Char('W'), Spelling::Chars);
    if has_water {
        alphabet.watch(b'W');
    }
    let mut rows = Rows::new(&alphabet, width)?;
    rows.watched = has_water.then(|| ('W', Vec::new()));
    rows.read_to_end(scanner, height)?;
    let (marked, water) = (std::mem::take(&mut rows.marked), rows.watched.take().unwrap_or_default().1);
    let notes = Notes { marked, water, ..Notes::default() };
    Ok(Parsed {
        has_size_header: true,
        notes,
        ..Parsed::new(rows.finish()?, "MovingAI map", alphabet.describe_walls())
    })
}

fn read_header(scanner: &mut Scanner<'_, '_>) -> Result<(usize, usize), ReadError> {
    let (mut height, mut width) = (None, None);
    loop {
        scanner.peek()?;
        let key = scanner.word()?;
        match (key.text.to_ascii_lowercase().as_str(), height, width) {
            ("type", ..) => _ = scanner.word()?,
            ("height", None, _) => height = Some(read_side(scanner, "the height", || HEADER.into())?),
            ("width", _, None) => width = Some(read_side(scanner, "the width", || HEADER.into())?),
            ("map", Some(height), Some(width)) => {
                return check_claim(scanner, height, width).map(|()| (height, width));
            }
            ("map", None, _) => return Err(key.place.error("the header has no height", HEADER)),
            ("map", _, None) => return Err(key.place.error("the header has no width", HEADER)),
            _ => return Err(key.place.error("this is not a line of a MovingAI header", HEADER)),
        }
    }
}
