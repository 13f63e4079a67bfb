//! All the models of one problem, and small cases to compare them on.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use crate::answer::Answer;
use crate::board::{Board, FLOOR, WALL};
use crate::case::Case;
use crate::cases;
use crate::layout::End;
use crate::mistakes;
use crate::models::{Model, Models};
use crate::problem::Problem;
use crate::problems::PROBLEMS;
use crate::search::{AtGoal, Search, Visited};

pub struct Suspects {
    pub problem: &'static Problem,
    /// Those that are wrong on some case of the pool.
    pub models: Vec<Model>,
    /// Single boards, in order of size.
    pub pool: Vec<Case>,
    /// A few of those, in order of size, such that every model is wrong on at least one.
    pub revealing: Vec<Case>,
}

impl Suspects {
    /// They take a while to make, so they are kept for the next program.
    pub fn of(problem: &'static Problem) -> &'static Suspects {
        static ALL: LazyLock<HashMap<&str, OnceLock<Suspects>>> =
            LazyLock::new(|| PROBLEMS.iter().map(|problem| (problem.id, OnceLock::new())).collect());
        ALL[problem.id].get_or_init(|| Suspects::new(problem))
    }

    fn new(problem: &'static Problem) -> Suspects {
        let mut pool: Vec<Case> =
            cases::tiny(problem).take(300).chain(cases::small_extremes(problem)).collect();
        pool.extend(
            cases::random(problem, 1..=5, 0).take(600).chain(cases::random(problem, 3..=9, 0).take(900)),
        );
        // Some moves are needed only in a long, winding corridor.
        pool.extend(cases::random(problem, 10..=14, 0).take(200));
        pool.retain(Case::is_small);
        pool.sort_by_cached_key(|case| {
            (case.size(), case.last().tiles.clone(), case.last().start, case.last().goal)
        });
        pool.dedup();
        let mut suspects = Suspects { problem, models: Vec::new(), pool, revealing: Vec::new() };
        let right: Vec<_> = suspects.pool.iter().map(|case| suspects.right_answer(case.last())).collect();
        let mut chosen: Vec<usize> = Vec::new();
        for model in all_models(problem) {
            let shows = |&at: &usize| {
                suspects.answer(&model, suspects.pool[at].last()).is_some_and(|it| it != right[at])
            };
            if let Some(shown) = chosen.iter().copied().chain(0..right.len()).find(shows) {
                chosen.extend((!chosen.contains(&shown)).then_some(shown));
                suspects.models.push(model);
            }
        }
        chosen.sort_unstable();
        suspects.revealing = chosen.into_iter().map(|at| suspects.pool[at].clone()).collect();
        suspects
    }

    pub fn right_answer(&self, board: &Board) -> Answer {
        self.as_printed((self.problem.solve)(board, &mut Search::right(self.problem.moves)))
    }

    pub fn answer(&self, model: &Model, board: &Board) -> Option<Answer> {
        (model.predict)(board).map(|answer| self.as_printed(answer))
    }

    /// Drops a number that the output does not show.
    fn as_printed(&self, answer: Answer) -> Answer {
        match answer {
            Answer::Number(_) if !self.problem.output.shows_number() => Answer::Number(0),
            answer => answer,
        }
    }
}

/// The problem's own models, and then those of the mistakes that any grid search invites.
fn all_models(problem: &Problem) -> Vec<Model> {
    let mut models = Models { solve: problem.solve, moves: problem.moves, list: Vec::new() };
    (problem.mistakes)(&mut models);
    if problem.layout.wall.is_some() {
        models.misread(mistakes::WALLS_INVERTED, |board| {
            board.mapped(|tile| match tile {
                FLOOR => WALL,
                WALL => FLOOR,
                _ => tile,
            })
        });
    }
    if problem.layout.ends[1].is_free() {
        models.misread_ends(mistakes::ENDS_TRANSPOSED, |[floor, row, col]| [floor, col, row]);
    }
    if problem.layout.ends[1] == End::Stated(1) {
        models.misread_ends(mistakes::ENDS_FROM_ONE, |[floor, row, col]| [floor, row + 1, col + 1]);
    }
    models.wrong_moves();
    let endings = [AtGoal::Stop, AtGoal::SkipUnmarked];
    models.depth_first(
        mistakes::DEPTH_FIRST,
        Visited::Cell,
        &endings[..if problem.has_goal() { 2 } else { 1 }],
    );
    models.list
}
