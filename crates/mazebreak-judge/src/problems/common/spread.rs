//! Something that spreads from many sources at once.

use crate::answer::Answer;
use crate::board::{Board, FLOOR, SPECIAL as SOURCE, WALL};
use crate::draft::{Draft, Family, Pattern};
use crate::mistakes;
use crate::models::Models;
use crate::search::{Search, UNREACHED};

/// When each cell is reached.
pub fn times(board: &Board, search: &mut Search<'_>) -> Vec<i32> {
    search.distances(board, board.find(SOURCE), |cell| !board.is_wall(cell))
}

/// The same, if each source spreads in its turn over what the earlier ones have left.
pub fn times_in_turn(board: &Board, search: &mut Search<'_>) -> Vec<i32> {
    let mut times = vec![UNREACHED; board.cells()];
    for source in board.find(SOURCE) {
        let own =
            search.distances(board, [source], |cell| board.tiles[cell] == FLOOR && times[cell] == UNREACHED);
        times.iter_mut().zip(own).for_each(|(time, own)| *time = own.max(*time));
    }
    times
}

/// Keeps only the first source or only the last. The others become `rest`.
pub fn one_source(models: &mut Models, rest: u8) {
    for is_first in [true, false] {
        models.misread(mistakes::ONE_SOURCE, move |board| board.keeping_one(SOURCE, is_first, rest));
    }
}

/// The days until all of the floor is reached.
pub fn days(board: &Board, search: &mut Search<'_>) -> Answer {
    last_day(board, &times(board, search), FLOOR)
}

/// There is no answer if a cell with the tile `needed` is never reached.
fn last_day(board: &Board, times: &[i32], needed: u8) -> Answer {
    let is_missed = board.tiles.iter().zip(times).any(|(&tile, &time)| tile == needed && time == UNREACHED);
    if is_missed { Answer::NoRoute } else { Answer::Number(times.iter().copied().fold(0, i32::max) as usize) }
}

pub fn random(draft: Draft) -> Draft {
    let walls: [Family; 4] =
        [|it| it, |it| it.sprinkle(WALL, 0.1), |it| it.sprinkle(WALL, 0.25), Draft::any_walls];
    let sources: [Family; 4] = [
        |it| it.scatter_some(SOURCE, 0..=2),
        |it| it.scatter_some(SOURCE, 1..=4),
        |it| it.sprinkle(SOURCE, 0.15),
        |it| it.sprinkle(SOURCE, 0.7),
    ];
    draft.either(&walls).either(&sources)
}

pub const FAMILIES: &[Family] = &[
    // The most days, with and without walls.
    |draft| draft.on_start(SOURCE),
    |draft| draft.pattern(Pattern::Snake, 1.0).on_goal(SOURCE),
    // Each source is nearer than all before it to much of the grid, which undoes a search per source.
    |draft| draft.paint(SOURCE, |[_, row, col]| row == col),
    |draft| draft.paint(SOURCE, |_| true),
    |draft| draft.sprinkle(SOURCE, 0.5),
    |draft| draft.sealed(1).on_start(SOURCE),
    |draft| draft.pattern(Pattern::Rooms, 1.0).scatter_some(SOURCE, 5..=5),
    |draft| draft,
];

pub fn days_mistakes(models: &mut Models) {
    models.add(mistakes::UNREACHED_IGNORED, |board, search| last_day(board, &times(board, search), SOURCE));
    models.add(mistakes::EMPTY_COUNTED, |board, search| match board.count(WALL) {
        0 => days(board, search),
        _ => Answer::NoRoute,
    });
    models.add(mistakes::SOURCES_IN_TURN, |board, search| {
        last_day(board, &times_in_turn(board, search), FLOOR)
    });
    one_source(models, WALL);
    models.misread(mistakes::WALLS_IGNORED, |board| board.replacing(WALL, FLOOR));
    type IsIdle = fn(&Board) -> bool;
    let idle: [(IsIdle, Option<usize>); 5] = [
        (|board| board.count(SOURCE) == 0, None),
        (|board| board.count(SOURCE) == 0, Some(0)),
        (|board| board.count(FLOOR) == 0, None),
        (|board| board.count(FLOOR) == 0, Some(1)),
        (|board| board.count(FLOOR) == 0 && board.count(SOURCE) > 0, Some(1)),
    ];
    for (is_idle, answer) in idle {
        models.add(mistakes::NOTHING_TO_SPREAD, move |board, search| {
            if is_idle(board) { answer.into() } else { days(board, search) }
        });
    }
}
