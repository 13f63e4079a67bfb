//! What a problem is made of. The problems themselves are in `problems`.

mod text;
mod validity;

use crate::answer::{Answer, Output};
use crate::board::{Board, Delta};
use crate::case::Case;
use crate::catalogue::Message;
use crate::draft::Family;
use crate::layout::{End, Layout};
use crate::maze::Maze;
use crate::models::{Models, Solve};
use crate::promises::Promises;
use crate::search::Search;
use crate::search::moves::STRAIGHT;

/// One problem of an online judge.
pub struct Problem {
    /// The name on the command line.
    pub id: &'static str,
    /// The time limit, before any allowance for the language.
    pub seconds: u64,
    /// Whether slower languages get more time.
    pub has_time_allowance: bool,
    /// The memory limit, likewise.
    pub megabytes: u64,
    /// The function that is submitted, where the judge takes no whole program.
    pub function: Option<&'static str>,
    /// The constraints on the judge's own inputs.
    pub promises: Promises,
    /// Present if the library answers the problem.
    pub maze: Option<Maze>,
    pub(crate) layout: Layout,
    pub(crate) output: Output,
    pub(crate) moves: &'static [Delta],
    pub(crate) solve: Solve,
    /// Gives the judge's answer in place of `solve`, where there is a faster way or a route to print.
    pub(crate) shortcut: Option<fn(&Board) -> Answer>,
    /// Small boards of every sort.
    pub(crate) random: Family,
    /// Extremes, which are tried at every size. The first two are also tried as one long row or column.
    pub(crate) families: &'static [Family],
    /// Adds the mistakes that are particular to the problem.
    pub(crate) mistakes: fn(&mut Models),
}

/// An online judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "these are the judges' names")]
pub enum Site {
    AtCoder,
    Baekjoon,
    Cses,
    LeetCode,
    Programmers,
}

impl Problem {
    /// The defaults, which each problem overrides. These limits are assumed where none is published.
    pub(crate) const USUAL: Problem = Problem {
        id: "",
        seconds: 2,
        has_time_allowance: true,
        megabytes: 512,
        function: None,
        promises: Promises::sides(1, 1000),
        maze: None,
        layout: Layout::DIGITS,
        output: Output::NUMBER,
        moves: &STRAIGHT,
        solve: |_, _| Answer::NoRoute,
        shortcut: None,
        random: |draft| draft,
        families: &[],
        mistakes: |_| {},
    };

    /// The judge that set the problem.
    pub fn site(&self) -> Site {
        match self.id.split('-').next() {
            Some("boj") => Site::Baekjoon,
            Some("cses") => Site::Cses,
            Some("leetcode") => Site::LeetCode,
            Some("programmers") => Site::Programmers,
            _ => Site::AtCoder,
        }
    }

    /// The question, in a few words.
    pub fn about(&self) -> Message {
        Message::new(format!("about-{}", self.id))
    }

    pub(crate) fn answer(&self, board: &Board) -> Answer {
        let Some(maze) = self.maze else {
            let plain = || (self.solve)(board, &mut Search::right(self.moves));
            return self.shortcut.map_or_else(plain, |shortcut| shortcut(board));
        };
        let query = maze.input.query(board.position(board.start), board.position(board.goal), board.budget);
        maze.answer(&board.grid(), &query).expect("a judge's largest input fits in memory")
    }

    pub(crate) fn has_goal(&self) -> bool {
        self.layout.ends[1] != End::Absent
    }

    /// Whether a case is near enough to the largest that a right program may need much of its time.
    pub(crate) fn is_large(&self, case: &Case) -> bool {
        case.cells() * 4 > self.promises.largest().iter().product()
    }
}
