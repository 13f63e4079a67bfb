//! Keys `a` to `f`, which open the doors `A` to `F`. A layer has a bit for each key that is held.

use crate::answer::Answer;
use crate::board::{Board, FLOOR, SPECIAL as EXIT, Tile, WALL};
use crate::draft::{Draft, Family, Pattern};
use crate::mistakes;
use crate::models::Models;
use crate::search::{Fault, Layers, Search, State, Visited};

pub const LETTERS: &[u8] = b"abcdefABCDEF";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    AnyExit,
    AllKeys,
}

fn bit(letter: Tile) -> usize {
    1 << (letter.to_ascii_lowercase() - b'a')
}

/// The keys that are held after entering a tile, if it can be entered.
fn enter(tile: Tile, keys: usize) -> Option<usize> {
    match tile {
        WALL => None,
        b'a'..=b'f' => Some(keys | bit(tile)),
        b'A'..=b'F' if keys & bit(tile) == 0 => None,
        _ => Some(keys),
    }
}

impl Aim {
    pub fn solve(self, board: &Board, search: &mut Search<'_>) -> Answer {
        self.solve_by(board, search, enter)
    }

    fn solve_by(
        self,
        board: &Board,
        search: &mut Search<'_>,
        enter: impl Fn(Tile, usize) -> Option<usize>,
    ) -> Answer {
        let all =
            board.tiles.iter().filter(|tile| tile.is_ascii_lowercase()).fold(0, |all, &key| all | bit(key));
        let rule = |here: State, cell: usize, _| {
            Some(State { layer: enter(board.tiles[cell], here.layer)?, ..here.step(cell) })
        };
        let is_goal = |state: State| match self {
            Aim::AnyExit => board.tiles[state.cell] == EXIT,
            Aim::AllKeys => state.layer == all,
        };
        search.run(board, Layers::Distinct(all + 1), [State::at(board.start)], rule, is_goal).into()
    }

    pub fn add_mistakes(self, models: &mut Models) {
        let as_doors =
            |new| move |board: Board| board.mapped(|tile| if tile.is_ascii_uppercase() { new } else { tile });
        models.misread(mistakes::DOORS_IGNORED, as_doors(FLOOR));
        models.misread(mistakes::DOORS_SHUT, as_doors(WALL));
        models.in_any_order(mistakes::VISITED_IGNORES_KEYS, Fault { visited: Visited::Cell, ..Fault::NONE });
        models.in_any_order(mistakes::VISITED_COUNTS_KEYS, Fault { visited: Visited::Bits, ..Fault::NONE });
        let losses: [fn(Tile, usize) -> Option<usize>; 3] = [
            |tile, keys| if tile.is_ascii_lowercase() { Some(keys ^ bit(tile)) } else { enter(tile, keys) },
            |tile, keys| if tile.is_ascii_lowercase() { Some(bit(tile)) } else { enter(tile, keys) },
            |tile, keys| {
                enter(tile, keys).map(|keys| if tile.is_ascii_uppercase() { keys ^ bit(tile) } else { keys })
            },
        ];
        for enter in losses {
            models.add(mistakes::KEY_LOST, move |board, search| self.solve_by(board, search, enter));
        }
        models.misplaced_layer(mistakes::SHARED_STATE, mistakes::LEAKING_STATE);
    }
}

/// The first few keys and their doors, as many as there is room for.
pub fn with_pairs(draft: Draft, count: usize) -> Draft {
    let count = count.min(draft.board.cells() / 4).max(1);
    draft.scatter(&LETTERS[..count]).scatter(&LETTERS[6..6 + count])
}

pub fn random(mut draft: Draft) -> Draft {
    let count = draft.rng.pick(&[1, 2, 2, 3, 3, 6]);
    let walls: [Family; 3] =
        [|it| it.sprinkle(WALL, 0.2), |it| it.pattern(Pattern::Maze, 0.85), Draft::any_walls];
    with_pairs(draft.either(&walls).any_ends(), count)
}
