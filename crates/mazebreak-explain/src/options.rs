//! How a page opens. Its reader can change the count.

/// What a caller chooses about a page.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// The maze's name, which may be any text.
    pub title: &'a str,
    /// With none, the page follows the browser, and its reader can switch.
    pub language: Option<Language>,
    /// What distances count.
    pub count: Count,
}

/// A language of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// English.
    English,
    /// Korean.
    Korean,
}

/// What the length of a route counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Count {
    /// Its moves, so that the start is at 0.
    #[default]
    Steps,
    /// Its cells, so that the start is at 1.
    Cells,
}

/// The formats whose judges count cells. The last two are the reader's names for their layouts, when it has to guess.
const COUNTED_IN_CELLS: [&str; 6] = [
    "boj-2178",
    "boj-2206",
    "boj-14442",
    "leetcode-1091",
    "0/1 grid under ROWS COLS",
    "0/1 grid under ROWS COLS K",
];

impl Count {
    /// The count of a format's judge, or steps if it has none. `format` is a name that `mazebreak::format::Reader`
    /// takes, or a map's `summary`, which begins with its format.
    pub fn for_format(format: &str) -> Count {
        let name = format.split_once(',').map_or(format, |(name, _)| name);
        let counts_cells = COUNTED_IN_CELLS.iter().any(|known| known.eq_ignore_ascii_case(name));
        if counts_cells { Count::Cells } else { Count::Steps }
    }
}
