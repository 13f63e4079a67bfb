//! The inputs that a program is tried on. Every one is valid for its problem.

use std::collections::HashSet;
use std::iter;
use std::ops::RangeInclusive;

use mazebreak_generate::Rng;

use crate::board::{Board, Shape, Tile, WALL};
use crate::case::Case;
use crate::draft::{Draft, Family};
use crate::layout::Tests;
use crate::problem::Problem;

/// Past these there are too many boards of one shape to list.
const MOST_TINY_CELLS: u32 = 25;
const MOST_TINY_BOARDS: u64 = 1 << 21;
/// The sides of the squares that lead up to the largest. A slow program fails sooner on these.
const RAMP: [usize; 3] = [32, 100, 320];

/// Every valid shape with this many cells.
pub fn shapes(problem: &Problem, cells: usize) -> impl Iterator<Item = Shape> {
    let divisors = |number: usize| (1..=number).filter(move |&divisor| number.is_multiple_of(divisor));
    let all = divisors(cells).flat_map(move |floors| {
        divisors(cells / floors).map(move |rows| [floors, rows, cells / floors / rows])
    });
    all.filter(|&shape| problem.promises.allows(shape))
}

/// Every case in order of cells, with at most two of the problem's letters and no more budget than could matter.
pub fn tiny(problem: &Problem) -> impl Iterator<Item = Case> + Send {
    let layout = &problem.layout;
    let is_used =
        |tile: &Tile| layout.letters.iter().position(|letter| letter == tile).is_none_or(|at| at % 6 == 0);
    let palette: Vec<Tile> = layout.symbols().map(|(tile, _)| tile).filter(is_used).collect();
    let blanks = (1..=MOST_TINY_CELLS).flat_map(|cells| shapes(problem, cells as usize)).map(Board::open);
    let boards = blanks.flat_map(move |blank| {
        let (palette, cells) = (palette.clone(), blank.cells() as u64);
        let [starts, goals] = layout.ends.map(|end| if end.is_free() { cells } else { 1 });
        let count = (palette.len() as u64).pow(cells as u32).saturating_mul(starts * goals);
        (0..count).take_while(move |_| count <= MOST_TINY_BOARDS).map(move |mut number| {
            let mut digit = |base: u64| (number % base, number /= base).0 as usize;
            let (goal, start) = (blank.goal - digit(goals), digit(starts));
            Board { start, goal, ..blank.clone().mapped(|_| palette[digit(palette.len() as u64)]) }
        })
    });
    let with_budgets = boards.flat_map(|board| {
        let (least, most) = problem.promises.budgets_of(board.shape).into_inner();
        (least..=board.count(WALL).max(1).clamp(least, most))
            .map(move |budget| Board { budget, ..board.clone() })
    });
    with_budgets.filter(|board| problem.admit(board.clone()).as_ref() == Some(board)).map(Case::from)
}

/// `None` if the family makes no valid board of this shape.
fn build(problem: &Problem, family: Family, shape: Shape, seed: u64) -> Option<Case> {
    let budgets = problem.promises.budgets_of(shape);
    let draft = problem.promises.allows(shape).then(|| family(Draft::new(shape, budgets, seed)))?;
    problem.mend(draft.board).map(Case::from)
}

pub fn random_of_shape(problem: &Problem, shape: Shape, seed: u64) -> Option<Case> {
    build(problem, problem.random, shape, seed)
}

/// An endless stream of random cases, whose sides are as near to a range as the problem allows.
pub fn random(
    problem: &Problem,
    sides: RangeInclusive<usize>,
    seed: u64,
) -> impl Iterator<Item = Case> + Send {
    let (promises, mut rng) = (&problem.promises, Rng::new(seed));
    let [least, most] = [*sides.start(), *sides.end()]
        .map(|side| side.clamp(*promises.sides.start(), promises.longest_side()));
    let draw = move || {
        let floors = rng.between(1, most.div_ceil(2).min(*promises.floors.end()));
        let [rows, cols] = [(); 2].map(|()| rng.between(least, most));
        random_of_shape(problem, [floors, rows, if promises.is_square { rows } else { cols }], rng.bits())
    };
    iter::repeat_with(draw).flatten()
}

/// A case of each of the problem's families.
pub fn extremes(problem: &Problem, shape: Shape) -> impl Iterator<Item = Case> + Send {
    problem.families.iter().zip(0..).filter_map(move |(&family, seed)| build(problem, family, shape, seed))
}

/// One row and one column of this length, or the thinnest that are allowed.
fn lines(problem: &Problem, length: usize) -> [Shape; 2] {
    let (length, width) = (length.min(problem.promises.longest_side()), *problem.promises.sides.start());
    [[1, width, length], [1, length, width]]
}

pub fn small_extremes(problem: &Problem) -> impl Iterator<Item = Case> + Send {
    let shapes = lines(problem, 24).into_iter().chain([5, 9, 13].map(|side| problem.promises.square(side)));
    shapes.flat_map(|shape| extremes(problem, shape))
}

/// Where an input may hold several tests: inputs of `count`, each made of the next cases of a stream.
fn bundles(
    problem: &Problem,
    count: usize,
    mut cases: impl Iterator<Item = Case>,
) -> impl Iterator<Item = Case> {
    let is_allowed = problem.layout.tests != Tests::One;
    iter::from_fn(move || {
        is_allowed.then(|| Case::of(cases.by_ref().take(count).flat_map(|case| case.boards)))
    })
}

/// The cases that every test runs whole. A language that starts slowly affords only a few hundred, so they are
/// chosen with care. `revealing` are those on which the typical mistakes show.
pub fn fixed(problem: &'static Problem, revealing: Vec<Case>) -> impl Iterator<Item = Case> + Send {
    let (promises, largest) = (&problem.promises, problem.promises.largest());
    let small = tiny(problem).take(12).chain(revealing).chain(small_extremes(problem));
    let varied = random(problem, 2..=8, 1)
        .take(40)
        .chain(tiny(problem).take(40))
        .chain(random(problem, 8..=20, 2).take(12));
    let several = bundles(problem, 3, random(problem, 2..=6, 3)).take(12);
    let ramp = RAMP.into_iter().filter(move |&side| 2 * side < largest[1]);
    let ramp = ramp.flat_map(move |side| extremes(problem, promises.square(side)));
    // These cheaply expose arrays that are too short.
    let longest =
        lines(problem, usize::MAX).into_iter().flat_map(move |shape| extremes(problem, shape).take(2));
    let tenth = largest[1] / 10;
    let many = bundles(problem, 100, random(problem, tenth / 2..=tenth, 4)).take(1);
    let after_largest =
        bundles(problem, 3, extremes(problem, largest).take(1).chain(random(problem, 4..=9, 5))).take(1);
    let mut seen = HashSet::new();
    let all = small.chain(varied).chain(several).chain(ramp).chain(longest).chain(many);
    all.chain(extremes(problem, largest))
        .chain(after_largest)
        .filter(move |case| seen.insert(case.fingerprint()))
}

/// The endless search that follows them: every tiny case, in turn with random ones.
pub fn extra(problem: &Problem, seed: u64) -> impl Iterator<Item = Case> + Send {
    let mut rng = Rng::new(seed);
    let mut random = |sides| random(problem, sides, rng.bits());
    let (mut tiny, mut several) = (tiny(problem), bundles(problem, 5, random(2..=8)));
    let mut streams = [2..=8, 3..=14, 8..=40].map(random);
    iter::repeat_with(move || {
        let mut round: Vec<_> = tiny.next().into_iter().chain(several.next()).collect();
        round.extend(streams.iter_mut().filter_map(Iterator::next));
        round
    })
    .flatten()
}
