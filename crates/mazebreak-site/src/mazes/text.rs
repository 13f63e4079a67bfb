//! A maze as a text file. Its last line is the command that reads it, with the flags that explain its symbols.

use std::f64::consts::SQRT_2;

use super::maze::{FLOOR, Maze, Place, Rules, Tile, WALL};

const COMMAND: &str = "mazebreak solve maze.txt";

pub fn write(maze: &Maze) -> String {
    let mut flags = vec![COMMAND.to_owned(), format!("--format text --lines 1:{}", maze.rows)];
    let symbols = symbols(maze, &mut flags);
    let mut cells: Vec<char> = maze.cells.iter().map(|&cell| symbols[usize::from(cell)]).collect();
    for (ends, mark, flag) in [(&maze.starts, 'S', "--from"), (&maze.goals, 'E', "--to")] {
        let index = |end: &Place| end.row * maze.cols + end.col;
        // A mark would hide whatever else is in its cell.
        if ends.iter().all(|end| cells[index(end)] == '.') {
            ends.iter().for_each(|end| cells[index(end)] = mark);
        } else {
            flags.extend(ends.iter().map(|Place { row, col }| format!("{flag} {row},{col}")));
        }
    }
    flags.extend(rule_flags(&maze.rules));
    let rows: String = cells.chunks(maze.cols).flat_map(|row| row.iter().chain(&['\n'])).collect();
    format!("{rows}\n{}\n", flags.join(" "))
}

/// The flags that [`write`] has put in a file, or none.
pub fn saved_flags(file: &[u8]) -> &str {
    let last_line = file.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    str::from_utf8(last_line).ok().and_then(|line| line.strip_prefix(COMMAND)).unwrap_or_default()
}

/// A symbol for each tile of the palette. Those in use that need explaining add their flags.
fn symbols(maze: &Maze, flags: &mut Vec<String>) -> Vec<char> {
    let mut spare = "cijklmnpqruvyz".chars().chain('\u{100}'..);
    let mut symbol = |(index, &tile): (u8, &Tile)| {
        let symbol = match tile {
            _ if tile == FLOOR || !maze.cells.contains(&index) => return '.',
            WALL => return '#',
            Tile { cost: None, .. } => 'X',
            Tile { hardness: 2..=9, cost: Some(1.0) } => char::from(b'0' + tile.hardness),
            _ => spare.next().expect("there are more letters than tiles"),
        };
        flags.extend(tile.cost.is_none().then(|| format!("--solid {symbol}")));
        flags.extend((tile.hardness > 0).then(|| format!("--symbol-hardness {symbol}={}", tile.hardness)));
        flags.extend(
            tile.cost.filter(|&cost| cost != 1.0).map(|cost| format!("--symbol-cost {symbol}={cost}")),
        );
        symbol
    };
    (0..=u8::MAX).zip(&maze.palette).map(&mut symbol).collect()
}

fn rule_flags(rules: &Rules) -> impl Iterator<Item = String> {
    let limit = |count: Option<usize>| count.map_or("any".to_owned(), |count| count.to_string());
    let has_diagonals = rules.moves == 8;
    let flags = [
        (true, format!("--breaks {}", limit(rules.breaks))),
        (rules.break_depth != Some(1), format!("--break-depth {}", limit(rules.break_depth))),
        (has_diagonals, format!("--moves 8 --corners {}", rules.corners)),
        (has_diagonals && rules.diagonal_cost != SQRT_2, format!("--diagonal-cost {}", rules.diagonal_cost)),
        (rules.minimize != "cost", format!("--minimize {}", rules.minimize)),
    ];
    flags.into_iter().filter_map(|(is_needed, flag)| is_needed.then_some(flag))
}

#[cfg(test)]
mod tests {
    use mazebreak::{Corners, Grid, Minimize, Moves, Pos, Query};
    use mazebreak_generate::Rng;

    use super::*;
    use crate::mazes::read;

    #[test]
    fn any_maze_is_read_back_as_it_was() {
        let rng = &mut Rng::new(1);
        for _ in 0..3000 {
            let (rows, cols) = (rng.between(1, 6), rng.between(1, 6));
            let [start, goal] = [(); 2].map(|()| Pos::new(rng.below(rows), rng.below(cols)));
            let plain = Query::new(start, goal).with_breaks(rng.pick(&[0, 3, Query::UNLIMITED]));
            let diagonal =
                plain.clone().with_moves(Moves::Eight).with_corners(Corners::Cut).with_diagonal_cost(1.0);
            let deep = plain.clone().with_break_depth(Query::UNLIMITED).with_minimize(Minimize::Breaks);
            let query = [plain, diagonal, deep][rng.below(3)].clone();
            let mut maze = Maze::new(&Grid::new(rows, cols).unwrap(), &query).unwrap();
            let others = [(0, None), (2, Some(1.0)), (0, Some(3.0)), (200, Some(0.1)), (9, Some(1.0))];
            maze.palette.extend(others.map(|(hardness, cost)| Tile { hardness, cost }));
            let kinds = [(); 3].map(|()| rng.below(maze.palette.len()) as u8);
            maze.cells.fill_with(|| rng.pick(&kinds));

            let text = write(&maze);
            let opened =
                read(text.as_bytes(), None, "", None).unwrap_or_else(|refusal| panic!("{text}{refusal}"));
            let again = Maze::from_parts(&opened.json, opened.cells).unwrap();
            let tiles = |maze: &Maze| {
                maze.cells.iter().map(|&cell| maze.palette[usize::from(cell)]).collect::<Vec<_>>()
            };
            assert_eq!(tiles(&again), tiles(&maze), "{text}");
            assert_eq!(
                (again.cols, again.starts, again.goals, again.rules),
                (cols, maze.starts, maze.goals, maze.rules),
                "{text}"
            );
        }
    }
}
