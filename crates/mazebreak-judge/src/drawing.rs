//! A picture of a right answer, made from the trace of the search that finds it.

use std::iter;

use crate::answer::Answer;
use crate::board::{Board, SPECIAL, WALL};
use crate::catalogue::Message;
use crate::layout::End;
use crate::problem::Problem;
use crate::search::{Search, State, Trace};

/// The most rows or columns that are drawn.
const MOST_SIDE: usize = 24;

/// A right route if there is one, and else the cost of every cell that can be reached.
#[derive(Debug)]
pub struct Drawing {
    /// Which of those it is.
    pub title: Message,
    /// The rows of each floor.
    pub floors: Vec<Vec<Vec<Glyph>>>,
    /// What each symbol means.
    pub legend: Vec<Message>,
}

/// One cell of a drawing.
#[derive(Debug)]
pub struct Glyph {
    /// What is in the cell, unless that is only floor.
    pub symbol: Option<char>,
    /// The cost so far at each visit.
    pub costs: Vec<usize>,
}

impl Drawing {
    /// `None` if the board is too large, or its answer takes no search.
    pub(crate) fn new(problem: &Problem, board: &Board) -> Option<Drawing> {
        let [floors, rows, cols] = board.shape;
        (floors * rows <= MOST_SIDE && cols <= MOST_SIDE).then_some(())?;
        let mut search = Search { trace: Some(Trace::default()), ..Search::right(problem.moves) };
        let has_answer = (problem.solve)(board, &mut search) != Answer::NoRoute;
        let Trace { visited, parents, arrival } = search.trace.filter(|trace| !trace.visited.is_empty())?;
        let mut glyphs: Vec<_> = (0..board.cells())
            .map(|cell| Glyph { symbol: symbol(problem, board, cell), costs: Vec::new() })
            .collect();
        let arrival = arrival.filter(|_| has_answer);
        for state in iter::successors(arrival, |state| parents.get(state).copied()) {
            glyphs[state.cell].costs.insert(0, state.cost);
        }
        for &State { cell, cost, .. } in visited.iter().rev().filter(|_| arrival.is_none()) {
            glyphs[cell].costs = vec![cost];
        }
        let title = match (arrival, has_answer) {
            (Some(_), _) => "label-route",
            (None, true) => "label-distances",
            (None, false) => "label-no-route",
        };
        let legend = legend(problem, &glyphs);
        let mut glyphs = glyphs.into_iter();
        let mut row = |_| glyphs.by_ref().take(cols).collect();
        let floors = (0..floors).map(|_| (0..rows).map(&mut row).collect()).collect();
        Some(Drawing { title: Message::new(title), floors, legend })
    }
}

fn symbol(problem: &Problem, board: &Board, cell: usize) -> Option<char> {
    match board.tiles[cell] {
        _ if cell == board.start && problem.layout.ends[0] != End::Absent => Some('S'),
        _ if cell == board.goal && problem.has_goal() => Some('G'),
        tile @ (WALL | SPECIAL | b'a'..=b'f' | b'A'..=b'F') => Some(tile.into()),
        _ => None,
    }
}

fn legend(problem: &Problem, glyphs: &[Glyph]) -> Vec<Message> {
    let special = problem.layout.special.map_or("", |(_, name)| name);
    let entries = [
        ("S", "legend-start"),
        ("G", "legend-goal"),
        ("#", "legend-wall"),
        ("*", special),
        ("abcdefABCDEF", "legend-keys"),
    ];
    let is_drawn =
        |symbols: &str| glyphs.iter().filter_map(|glyph| glyph.symbol).any(|symbol| symbols.contains(symbol));
    let ids = entries.into_iter().filter(|(symbols, _)| is_drawn(symbols)).map(|(_, id)| id);
    ids.chain(["legend-numbers"]).map(Message::new).collect()
}
