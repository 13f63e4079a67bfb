//! Typical mistakes as small faulty solutions, which predict what a program with that mistake prints.

use crate::answer::Answer;
use crate::board::{Board, Delta};
use crate::mistakes::{self, Mistake};
use crate::search::moves::{KING, STRAIGHT, WITH_FLOORS, orders, shuffles};
use crate::search::{AtGoal, Carry, Charge, Choice, Fault, Marking, Order, Search, Visited};

/// Answers a board by following the problem's rules with a search, which may be a faulty one.
pub type Solve = fn(&Board, &mut Search<'_>) -> Answer;

/// A [`Solve`] that may hold a few settings.
pub trait Solution: Fn(&Board, &mut Search<'_>) -> Answer + Copy + Send + Sync + 'static {}
impl<F: Fn(&Board, &mut Search<'_>) -> Answer + Copy + Send + Sync + 'static> Solution for F {}

type Predict = dyn Fn(&Board) -> Option<Answer> + Send + Sync;

/// A learner's program with one mistake.
pub struct Model {
    pub mistake: Mistake,
    /// `None` where the answer depends on details that the model lacks.
    pub predict: Box<Predict>,
}

/// The models of one problem. Of two that give the same answers, the first is named.
pub struct Models {
    pub solve: Solve,
    pub moves: &'static [Delta],
    pub list: Vec<Model>,
}

impl Models {
    fn push(&mut self, mistake: Mistake, predict: impl Fn(&Board) -> Option<Answer> + Send + Sync + 'static) {
        self.list.push(Model { mistake, predict: Box::new(predict) });
    }

    /// A right search by wrong rules.
    pub fn add(
        &mut self,
        mistake: Mistake,
        solve: impl Fn(&Board, &mut Search<'_>) -> Answer + Send + Sync + 'static,
    ) {
        let moves = self.moves;
        self.push(mistake, move |board| Some(solve(board, &mut Search::right(moves))));
    }

    /// The right solution of what the program believes it has read.
    pub fn misread(&mut self, mistake: Mistake, misread: impl Fn(Board) -> Board + Send + Sync + 'static) {
        let solve = self.solve;
        self.add(mistake, move |board, search| solve(&misread(board.clone()), search));
    }

    pub fn misread_budget(&mut self, mistake: Mistake, misread: fn(usize) -> usize) {
        self.misread(mistake, move |board| Board { budget: misread(board.budget), ..board });
    }

    /// An end that falls off the grid makes the program do anything.
    pub fn misread_ends(&mut self, mistake: Mistake, misread: fn([usize; 3]) -> [usize; 3]) {
        let (solve, moves) = (self.solve, self.moves);
        self.push(mistake, move |board| {
            let [start, goal] = [board.start, board.goal].map(|end| board.cell(misread(board.spot(end))));
            Some(solve(&Board { start: start?, goal: goal?, ..board.clone() }, &mut Search::right(moves)))
        });
    }

    /// The right solution with only some of the moves.
    pub fn keeping_moves(&mut self, mistake: Mistake, keep: impl Fn(Delta) -> bool) {
        self.moving(mistake, self.moves.iter().copied().filter(|&delta| keep(delta)).collect());
    }

    fn moving(&mut self, mistake: Mistake, moves: Vec<Delta>) {
        let solve = self.solve;
        self.add(mistake, move |board, _| solve(board, &mut Search::right(&moves)));
    }

    /// A faulty search whose answers do not depend on the order of the moves.
    pub fn searching(&mut self, mistake: Mistake, fault: Fault) {
        self.in_orders(mistake, fault, self.solve, vec![self.moves.to_vec()]);
    }

    /// A faulty search whose answers do.
    pub fn in_any_order(&mut self, mistake: Mistake, fault: Fault) {
        self.solving_in_any_order(mistake, fault, self.solve);
    }

    /// Not every order can be listed, so a last model predicts only what very different orders agree on.
    pub fn solving_in_any_order(&mut self, mistake: Mistake, fault: Fault, solve: impl Solution) {
        orders(self.moves).into_iter().for_each(|order| self.in_orders(mistake, fault, solve, vec![order]));
        if !matches!(fault.order, Order::Stack) && fault.carry == Carry::InState {
            self.in_orders(mistake, fault, solve, shuffles(self.moves));
        }
    }

    fn in_orders(&mut self, mistake: Mistake, fault: Fault, solve: impl Solution, orders: Vec<Vec<Delta>>) {
        self.push(mistake, move |board| {
            let mut answers = orders
                .iter()
                .map(|moves| solve(board, &mut Search { fault: Some(fault), ..Search::right(moves) }));
            answers.next().filter(|first| answers.all(|other| other == *first))
        });
    }

    /// A layer that is kept in one variable for all routes, or changed in the loop over neighbours.
    pub fn misplaced_layer(&mut self, shared: Mistake, leaking: Mistake) {
        for visited in [Visited::Cell, Visited::State] {
            for carry in [Charge::Pushed, Charge::Allowed].map(Carry::Shared) {
                self.in_any_order(shared, Fault { visited, carry, ..Fault::NONE });
            }
        }
        for carry in [Charge::Pushed, Charge::Allowed, Charge::Always].map(Carry::Leaking) {
            self.in_any_order(leaking, Fault { carry, ..Fault::NONE });
        }
    }

    /// Goes on past the goal, and then picks an arrival there.
    pub fn choosing(&mut self, mistake: Mistake, choice: Choice) {
        for at_goal in [AtGoal::Expand, AtGoal::Skip] {
            self.searching(mistake, Fault { at_goal, choice, ..Fault::NONE });
        }
    }

    pub fn depth_first(&mut self, mistake: Mistake, visited: Visited, endings: &[AtGoal]) {
        for &at_goal in endings {
            for marking in [Marking::OnPush, Marking::OnPop] {
                self.in_any_order(
                    mistake,
                    Fault { order: Order::Stack, visited, marking, at_goal, ..Fault::NONE },
                );
            }
        }
    }

    pub fn wrong_moves(&mut self) {
        let (moves, solve) = (self.moves, self.solve);
        self.keeping_moves(mistakes::ONLY_FORWARD, |delta| delta.iter().all(|&step| step >= 0));
        for &missing in moves {
            self.keeping_moves(mistakes::MISSING_MOVE, |delta| delta != missing);
        }
        if moves == STRAIGHT {
            self.moving(mistakes::DIAGONALS, KING.into());
        } else if moves == KING {
            self.moving(mistakes::NO_DIAGONALS, STRAIGHT.into());
        } else if moves == WITH_FLOORS {
            self.moving(mistakes::NO_FLOOR_MOVES, STRAIGHT.into());
            for count in [STRAIGHT.len(), WITH_FLOORS.len()] {
                self.add(mistakes::FLOORS_STACKED, move |board, _| {
                    let [floors, rows, cols] = board.shape;
                    let moves = WITH_FLOORS.map(|[up, down, right]| [0, up * rows as isize + down, right]);
                    let flat = Board { shape: [1, floors * rows, cols], ..board.clone() };
                    solve(&flat, &mut Search::right(&moves[..count]))
                });
            }
        }
    }
}
