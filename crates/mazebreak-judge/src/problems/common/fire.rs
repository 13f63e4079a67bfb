//! A runner who must reach each cell before something that spreads does.

use std::collections::VecDeque;
use std::iter;

use super::spread;
use crate::answer::Answer;
use crate::board::{Board, Delta, FLOOR, SPECIAL as FIRE, WALL};
use crate::draft::{Draft, Family, Pattern};
use crate::mistakes;
use crate::models::Models;
use crate::search::moves::STRAIGHT;
use crate::search::{Layers, Search, State, Stencil, UNREACHED};

/// Where the runner is safe.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Refuge {
    /// One step beyond the border.
    Outside,
    Border,
    /// The goal, which the fire cannot enter.
    Den,
}

impl Refuge {
    pub fn solve(self, board: &Board, search: &mut Search<'_>) -> Answer {
        self.flee(board, &self.burning(board, search), search, is_ahead)
    }

    /// As [`Refuge::solve`], in half the time.
    pub fn answer_quickly(self, board: &Board) -> Answer {
        self.answer(self.race(board).map(|route| route.len() - 1))
    }

    /// The cells of a shortest safe route, from its end back to the start.
    ///
    /// One search serves both: a cell goes to whichever gets there first, and the fire moves first. It need not pass
    /// through the runner's cells, since the runner would be ahead of it beyond them too.
    pub fn race(self, board: &Board) -> Option<Vec<usize>> {
        let (stencil, mut tiles) = (Stencil::new(board, &STRAIGHT), board.tiles.clone());
        let den = if self == Refuge::Den { board.goal } else { usize::MAX };
        // A cell that the runner has taken holds the move that led there, which is no other tile.
        let code = |[_, down, right]: Delta| (3 * down + right + 4) as u8;
        let mut queue: VecDeque<u32> =
            board.find(FIRE).chain([board.start]).map(|cell| cell as u32).collect();
        tiles[board.start] = code([0; 3]);
        let end = loop {
            let cell = queue.pop_front()? as usize;
            let is_fire = tiles[cell] == FIRE;
            if !is_fire && self.is_at(board, cell) {
                break cell;
            }
            stencil.around(cell, |next, delta| {
                if tiles[next] == FLOOR && !(is_fire && next == den) {
                    tiles[next] = if is_fire { FIRE } else { code(delta) };
                    queue.push_back(next as u32);
                }
            });
        };
        let before = |&cell: &usize| {
            let (down, right) = (usize::from(tiles[cell] / 3), usize::from(tiles[cell] % 3));
            (cell != board.start).then(|| cell + board.shape[2] + 1 - down * board.shape[2] - right)
        };
        Some(iter::successors(Some(end), before).collect())
    }

    /// When each cell catches fire.
    pub fn burning(self, board: &Board, search: &mut Search<'_>) -> Vec<i32> {
        let den = (self == Refuge::Den).then_some(board.goal);
        search.distances(board, board.find(FIRE), |cell| !board.is_wall(cell) && Some(cell) != den)
    }

    fn flee(
        self,
        board: &Board,
        burning: &[i32],
        search: &mut Search<'_>,
        is_safe: impl Fn(usize, i32) -> bool,
    ) -> Answer {
        self.answer(run(board, burning, search, is_safe, |state| self.is_at(board, state.cell)))
    }

    fn is_at(self, board: &Board, cell: usize) -> bool {
        if self == Refuge::Den { cell == board.goal } else { board.is_on_border(cell) }
    }

    fn answer(self, steps: Option<usize>) -> Answer {
        steps.map(|steps| steps + usize::from(self == Refuge::Outside)).into()
    }

    pub fn add_mistakes(self, models: &mut Models) {
        let mut add = |mistake, is_safe: fn(usize, i32) -> bool| {
            models.add(mistake, move |board, search| {
                self.flee(board, &self.burning(board, search), search, is_safe)
            });
        };
        add(mistakes::TIE_WON, |time, fire| is_ahead(time - 1, fire));
        add(mistakes::TOO_CAUTIOUS, |time, fire| is_ahead(time + 1, fire));
        add(mistakes::DANGER_STILL, |_, fire| fire != 0);
        models.add(mistakes::UNREACHED_BURNS, move |board, search| {
            let mut burning = self.burning(board, search);
            if self == Refuge::Den {
                burning[board.goal] = i32::MAX;
            }
            self.flee(board, &burning, search, |time, fire| (time as i32) < fire)
        });
        spread::one_source(models, WALL);
        spread::one_source(models, FLOOR);
        models.add(mistakes::SOURCES_IN_TURN, move |board, search| {
            let with_den = board
                .clone()
                .with_tile(board.goal, if self == Refuge::Den { WALL } else { board.tiles[board.goal] });
            self.flee(board, &spread::times_in_turn(&with_den, search), search, is_ahead)
        });
        models.add(mistakes::DANGER_THROUGH_WALLS, move |board, search| {
            self.flee(board, &self.burning(&board.clone().replacing(WALL, FLOOR), search), search, is_ahead)
        });
        models.add(mistakes::DEN_FLOODED, move |board, search| {
            self.flee(board, &spread::times(board, search), search, is_ahead)
        });
        models.add(mistakes::START_ON_BORDER, move |board, search| {
            let is_goal = |state: State| state.cost > 0 && self.is_at(board, state.cell);
            self.answer(run(board, &self.burning(board, search), search, is_ahead, is_goal))
        });
    }
}

pub fn is_ahead(time: usize, fire: i32) -> bool {
    fire == UNREACHED || (time as i32) < fire
}

/// `is_safe` takes the runner's time at a cell, and the fire's.
fn run(
    board: &Board,
    burning: &[i32],
    search: &mut Search<'_>,
    is_safe: impl Fn(usize, i32) -> bool,
    is_goal: impl FnMut(State) -> bool,
) -> Option<usize> {
    let rule = |here: State, cell, _| {
        (!board.is_wall(cell) && is_safe(here.cost + 1, burning[cell])).then(|| here.step(cell))
    };
    search.run(board, Layers::ONE, [State::at(board.start)], rule, is_goal)
}

/// For a runner who makes for the border.
pub fn random(draft: Draft) -> Draft {
    let indoors = |draft: Draft| {
        let room = draft.inside_ring(|it| {
            it.either(&[|it| it, |it| it.sprinkle(WALL, 0.2), Draft::any_walls]).any_ends()
        });
        room.sprinkle(FLOOR, 0.15)
    };
    draft
        .either(&[
            indoors,
            indoors,
            |it| it.sprinkle(WALL, 0.3).start_in_middle(),
            |it| it.any_walls().any_ends(),
        ])
        .scatter_some(FIRE, 0..=3)
}

pub const FAMILIES: &[Family] = &[
    |draft| draft.start_in_middle().on_goal(FIRE),
    |draft| draft.paint(FIRE, |_| true).start_in_middle(),
    // The whole room is searched, and there is no way out.
    |draft| draft.inside_ring(Draft::start_in_middle),
    |draft| draft.inside_ring(|room| room.on_goal(FIRE)),
    // The longest way out, with the fire just behind.
    |draft| with_door(draft.inside_ring(|room| chased(room.pattern(Pattern::Snake, 1.0)))),
    |draft| with_door(draft.inside_ring(|room| room.pattern(Pattern::Maze, 1.0))),
    // Each fire is nearer than all before it to much of the grid, which undoes a search per fire.
    |draft| with_door(draft.inside_ring(|room| room.paint(FIRE, |[_, row, _]| row == 0).start_in_middle())),
];

pub fn chased(draft: Draft) -> Draft {
    draft.on_start(FIRE).edit(|board| Board { start: 1 % board.cells(), ..board })
}

/// Opens the wall below the goal.
fn with_door(draft: Draft) -> Draft {
    let [_, row, col] = draft.board.spot(draft.board.goal);
    draft.paint(FLOOR, |at| at == [0, row + 1, col])
}
