/// The size of the terminal to draw for, and whether it shows colour.
#[derive(Clone, Copy, Debug)]
pub struct Terminal {
    /// The most characters in a line.
    pub columns: usize,
    /// The most lines in a map. Its legend takes a few more.
    pub rows: usize,
    /// Whether to colour it with escape sequences.
    pub colour: bool,
}

impl Terminal {
    /// For a file or a pipe.
    pub const PLAIN: Terminal = Terminal { columns: 100, rows: 50, colour: false };
}
