//! The runner on more threads than this machine may have.

use mazebreak::{Error, Grid, Pos, Query, Solver};
use mazebreak_batch::{Batch, Trip};

#[test]
fn answers_come_in_order_and_a_failed_delivery_ends_an_endless_batch() {
    let (mut grid, rules) = (Grid::new(1, 100).unwrap(), Query::between([], []));
    grid.set(Pos::new(0, 90), mazebreak::Cell::Wall).unwrap();
    // Some have a common start, some a common goal and some neither, on two budgets.
    let ends = |index: usize| [(0, index % 100), (index % 89, 99), (index % 83, index % 97)][index % 3];
    let cost = |index: usize| {
        let (start, goal) = ends(index);
        (goal < 90 || index % 2 == 1).then_some(start.abs_diff(goal) as f64)
    };
    for (threads, window) in [(1, 50), (2, 1), (2, 300), (5, 4000)] {
        let answer_group = Some(Solver::distances as _);
        let batch = Batch {
            grid: &grid,
            rules: &rules,
            answer: Solver::cost,
            answer_group,
            window,
            largest_chunk: 7,
        };
        let trips = (0..).map(|index| Trip {
            start: Pos::new(0, ends(index).0),
            goal: Pos::new(0, ends(index).1),
            breaks: Some(index % 2),
        });
        let (mut solvers, mut costs) = ((0..threads).map(|_| Solver::new()).collect::<Vec<_>>(), Vec::new());
        let outcome = batch.run(&mut solvers, trips, |answers| {
            costs.extend(answers.into_iter().map(|(_, cost)| cost.unwrap()));
            if costs.len() < 5000 { Ok(()) } else { Err(Error::Cancelled) }
        });
        assert_eq!(outcome, Err(Error::Cancelled));
        assert!(costs.iter().enumerate().all(|(index, &found)| found == cost(index)));
    }
}
