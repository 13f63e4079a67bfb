//! Each guess about a text is reported, and what the user names replaces it.

use std::io::Read;

use mazebreak::format::Reader;

use crate::{assert_reads, assert_refused, assert_says, assert_warns, drawn, ends_of, read};

#[test]
fn a_refusal_lists_every_unknown_symbol_and_options_that_settle_it() {
    let file = "#####\n#P~~#\n#..K#\n#####\n";
    assert_refused("", file, &["'P'", "'~' (2 cells)", "'K' (1 cell)", "--open P~K", "--start-symbols P"]);
    assert_reads("--open P~K", file, "##### #...# #...# #####");
    assert_reads("--open ~ --start-symbols P --goal-symbols K", file, "##### #S..# #..E# #####");
}

#[test]
fn a_named_end_displaces_the_usual_letters() {
    let file = "%%%%%%\n%P G.%\n%%%%%%\n";
    assert_reads("--start-symbols P --goal-symbols . --open G", file, "###### #S..E# ######");
    assert_refused("--start-symbols P --goal-symbols .", file, &["'G'"]);
    assert_refused("--start-symbols P --walls P", file, &["one meaning"]);
}

#[test]
fn whatever_is_left_out_is_noted_with_the_lines_that_would_keep_it() {
    for (file, guessed, lines, kept) in [
        (" # #\n # #\n   #\n", "#.# #.# ..#", "--lines 1:3", ".#.# .#.# ...#"),
        (",0,1,2\n0,0,1,0\n1,0,0,0\n", ".#. ...", "--lines 1:3", ""),
        ("Cellar\n#.#\n...\n", "#.# ...", "--lines 1:3", ""),
    ] {
        assert_reads("", file, guessed);
        assert_warns(&read("", file), lines);
        if !kept.is_empty() {
            assert_reads(lines, file, kept);
        }
    }
}

#[test]
fn an_empty_column_is_noted() {
    assert_warns(&read("", "0,1,\n0,0,\n"), "left out: add --open _");
    assert_reads("--open _", "0,1,\n0,0,\n", ".#. ...");
}

#[test]
fn named_lines_are_the_grid() {
    let file = "2 5\n#.#\n...\nthe end\n";
    assert_reads("--lines 2:3", file, "#.# ...");
    assert_refused("--lines 2:4", file, &["line 4"]);
    assert_refused("--lines 2:9", file, &["use 1 to 4"]);
    assert_refused("--lines 0:3", file, &["from 1"]);
    assert_reads("--lines 1:2", "0 1\n0 0\n", ".# ..");
}

#[test]
fn named_symbols_are_cells_wherever_they_stand() {
    assert_reads("--walls TR", "TRTRT\n.....\n", "##### .....");
    assert_reads("--solid _", "0 00\n0100\n", ".X.. .#..");
    assert_reads("--open ,", "#,,#\n.,,.\n", "#..# ....");
    assert_reads("--open 4,-1", "7,2147483652,-1\n-1,-2147483644,7\n", "#.. ..#");
}

#[test]
fn a_reading_without_floor_or_wall_earns_a_warning() {
    assert_warns(&read("", "+--+\n-++-\n----\n"), "--open -");
    assert_warns(&read("--open 255", "255,0\n255,255\n"), "--walls 0");
}

#[test]
fn a_default_end_on_a_wall_asks_for_the_ends() {
    let map = read("", "####\n#..#\n####\n");
    assert_warns(&map, "only a default: give it, as with --starts 1,1");
    assert_warns(&map, "only a default: give it, as with --goals 1,2");
}

#[test]
fn only_an_object_s_own_keys_count() {
    let map = read("", r#"{"meta": {"k": 3, "start": [0, 1]}, "grid": [[0, 1, 0]]}"#);
    assert_eq!((map.query().breaks(), &ends_of(&map)[..]), (0, "0,0 > 0,2"));
    assert_eq!(read("", r#"{"k": 3, "grid": [[0, 1, 0]]}"#).query().breaks(), 3);
}

#[test]
fn an_option_of_another_format_is_reported() {
    let map = read("--threshold 9", ".#\n..\n");
    assert_warns(&map, "--threshold is ignored");
    assert_eq!(drawn(&map), ".# ..");
}

/// The same bytes for ever.
struct Endless(&'static [u8]);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let whole = buffer.chunks_exact_mut(self.0.len());
        Ok(whole.map(|chunk| chunk.copy_from_slice(self.0)).count() * self.0.len())
    }
}

#[test]
fn endless_input_is_refused_at_a_limit() {
    for (bytes, limit) in [(&b".\n"[..], "1048576"), (b".", "1048576")] {
        let error = Reader::new().read(std::io::BufReader::new(Endless(bytes))).unwrap_err();
        assert_says(&error, &[limit]);
    }
}
