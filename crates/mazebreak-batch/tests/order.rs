//! The runner on more threads than this machine may have.

use mazebreak::{Grid, Pos, Query, Solver};
use mazebreak_batch::{Batch, Trip};

#[test]
fn answers_come_in_order_and_a_failed_delivery_ends_an_endless_batch() {
    let (grid, rules) = (Grid::new(1, 100).unwrap(), Query::between([], []));
    let batch = Batch { grid: &grid, rules: &rules, answer: Solver::cost, largest_chunk: 7 };
    for threads in [1, 2, 5] {
        let trips =
            (0..).map(|index| Trip { start: Pos::new(0, 0), goal: Pos::new(0, index % 100), breaks: None });
        let (mut solvers, mut costs) = ((0..threads).map(|_| Solver::new()).collect::<Vec<_>>(), Vec::new());
        let outcome = batch.run(&mut solvers, trips, |answers| {
            costs.extend(answers.into_iter().map(|(_, cost)| cost.unwrap().unwrap() as usize));
            if costs.len() < 5000 { Ok(()) } else { Err("enough") }
        });
        assert_eq!(outcome, Err("enough"));
        assert!(costs.iter().enumerate().all(|(index, &cost)| cost == index % 100));
    }
}
