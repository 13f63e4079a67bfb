//! Damages files of every format at random. Reading may fail, but never panics.
//!
//! `MAZEBREAK_FUZZ_ROUNDS=1000000` makes a longer search of it.

use image::ImageFormat;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::arrays::npy;
use crate::pictures::{colour, encoded, painted};
use crate::{editors, reader, scratch};

const TEXTS: &[&str] = &[
    "Title\n\n#####\n#S  #\n\n# #E\n#####\n",
    "```\n  2 3\n  A#.\n  ..B\n```\n",
    "2 3 1\n010\n000\n",
    "██  ██████\n██S ██ E██\n██████  ██\n",
    "# # # # #\n# S # E #\n# # # # #\n",
    "+   +---+\n| S |   |\n+   +   +\n|     E |\n+---+---+\n",
    "╷ ┌─┐\n│ ╵ │\n└───┘\n",
    ",0,1\n0,0,1\n1,0,0\n",
    "\"\";V1;V2\n1;-1;17\n2;0,0;-1\n",
    "S\t#\t\n\t\tE\n",
    "grid = np.array([[0, 1], # top\n [0., True]], dtype=int), k = 1",
    "{\"a\": [\"\\u2588 \", \"S \"], \"start\": [0]}",
    "[0, 1]\n[0, 0]\n",
    "image: a.pgm\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.6\nfree_thresh: 0.2\n",
    "type octile\nheight 2\nwidth 2\nmap\n.@\n..\n",
    " _ _\n|_ S|\n|_ _|\n",
    "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n",
    editors::TMX,
    editors::TMJ,
    editors::LDTK,
    "P2 3 2 255 0 255 0 255 255 205\n",
];

const PIECES: &[&str] = &[
    "\n",
    "\r",
    " ",
    "\t",
    ",",
    ";",
    "\"",
    "'",
    "[",
    "]",
    "(",
    ")",
    "{",
    "#",
    "+",
    "|",
    "-",
    "0",
    "1",
    "-1",
    "S",
    "█",
    "⬛",
    "\u{a0}",
    "\\",
    "```\n",
    "word",
    "=",
    ":",
    "99999999999",
    "\0",
];

const OPTIONS: &[&str] = &[
    "--lattice",
    "--lattice --no-margin --threshold 0",
    "--lines 2:3",
    "--start-symbols #,Hero --goal-symbols 1",
    "--format underscore",
    "--format pyamaze",
    "--format tiled",
    "--walls 0",
    "--open _",
    "--format text",
    "--format doubled",
    "--format thin-wall",
    "--format table",
    "--format json",
    "--format ros",
];

fn samples() -> Vec<Vec<u8>> {
    let image =
        painted("....... .#.###. .#S.E#. .###.#. .......", colour).resize(21, 15, image::imageops::Nearest);
    let pictures = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp];
    let pictures = pictures.map(|format| encoded(image.to_rgb8(), format));
    let arrays = [npy("<f2", true, "2, 2", &[0; 8]), npy("<c32", false, "1, 1", &[0; 32])];
    let utf16 = TEXTS[0].encode_utf16().flat_map(u16::to_le_bytes).collect();
    let raw_picture = [&b"P5 21 15 255 "[..], &image.to_luma8()].concat();
    TEXTS.iter().map(|&text| text.into()).chain(pictures).chain(arrays).chain([utf16, raw_picture]).collect()
}

#[test]
fn damaged_files_never_panic() {
    let rounds = std::env::var("MAZEBREAK_FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
    let mut random = ChaCha8Rng::seed_from_u64(rounds);
    let mut below = |count: usize| random.next_u32() as usize % count;
    let samples = samples();
    let mut read = 0;
    for _ in 0..rounds {
        let mut file = samples[below(samples.len())].clone();
        for _ in 0..=below(5) {
            let start = below(file.len() + 1);
            let end = file.len().min(start + below(12));
            match below(6) {
                0 => drop(file.drain(start..end)),
                1 => drop(file.splice(start..start, file[start..end].to_vec())),
                2 => file[start..end].iter_mut().take(1).for_each(|byte| *byte = below(256) as u8),
                3 if below(4) == 0 => file.truncate(start),
                _ => drop(file.splice(start..start, PIECES[below(PIECES.len())].bytes())),
            }
        }
        let options = OPTIONS.get(below(2 * OPTIONS.len())).unwrap_or(&"");
        match std::panic::catch_unwind(|| reader(options).read(&file[..])) {
            Ok(Ok(map)) => {
                let query = map.query();
                assert!(query.starts().iter().chain(query.goals()).all(|&end| map.grid().get(end).is_some()));
                read += 1;
            }
            Ok(Err(error)) => assert!(!error.cause().is_empty() && !error.remedy().is_empty()),
            Err(_) => panic!("{options:?} panics on {:?}", scratch("panics", &file)),
        }
    }
    assert!(read * 20 > rounds, "only {read} files were still readable, so the damage is too heavy");
}
