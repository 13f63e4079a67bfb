//! Larger agents against a look at every cell of every footprint.

use super::cases::{Dice, cells};
use crate::{Agent, Cell, Error, Grid, Pos};

/// The cells of the footprint, or `None` if it leaves the grid.
fn footprint(grid: &Grid, agent: Agent, at: Pos) -> Option<Vec<Pos>> {
    let (offsets, is_round) = match agent {
        Agent::Size(size) => (0..=size as isize - 1, None),
        Agent::Radius(radius) => (-(radius.ceil() as isize)..=radius.ceil() as isize, Some(radius)),
    };
    let all = offsets.clone().flat_map(|row| offsets.clone().map(move |col| (row, col)));
    all.filter(|&(row, col)| {
        is_round.is_none_or(|radius| (row as f64).hypot(col as f64) <= radius * (1.0 + 1e-9))
    })
    .map(|(row, col)| Pos::new(at.row.wrapping_add_signed(row), at.col.wrapping_add_signed(col)))
    .map(|at| grid.get(at).map(|_| at))
    .collect()
}

#[test]
fn a_position_has_the_worst_of_what_it_covers() {
    let (mut dice, mut walls) = (Dice::new(0), 0);
    for case in 0..400 {
        let (rows, cols, rarity) = (1 + dice.below(45), 1 + dice.below(45), dice.pick(&[3, 30, 300]));
        let cell = |_| match dice.below(4 * rarity) {
            0 => Cell::Solid,
            1..5 => Cell::Wall,
            _ => Cell::Open,
        };
        let mut grid = Grid::from_fn(rows, cols, cell).unwrap();
        dice.harden(&mut grid, if case % 3 == 0 { &[1] } else { &[1, 2, 7, 255] });
        let cost = |at: Pos| [1.0, dice.below(99) as f64 / 7.0, (3 * at.row + at.col) as f64][case / 3 % 3];
        grid.set_costs(cells(&grid).map(cost).collect()).unwrap();
        let radius = dice.pick(&[0.0, 0.9, 1.0, 2f64.sqrt(), 0.3 / 0.1, 2.5, 5.0, 5.0 - 1e-8, 9.7, 17.0]);
        let agent =
            if case % 2 == 0 { Agent::Size(dice.pick(&[1, 2, 3, 4, 7, 16])) } else { Agent::Radius(radius) };

        let Ok(wider) = grid.for_agent(agent) else {
            assert!(cells(&grid).all(|at| footprint(&grid, agent, at).is_none()), "{agent:?}");
            continue;
        };
        for at in cells(&grid) {
            let covered = footprint(&grid, agent, at)
                .filter(|cells| cells.iter().all(|&at| grid.cell(at) != Cell::Solid));
            let expected = covered.map_or((0, f64::INFINITY), |cells| {
                let hardness = cells.iter().filter_map(|&at| grid.hardness(at)).max().unwrap();
                (hardness, cells.iter().filter_map(|&at| grid.cost(at)).fold(0.0, f64::max))
            });
            assert_eq!(wider.hardness(at).zip(wider.cost(at)), Some(expected), "\n{grid}{agent:?} at {at}");
            walls += usize::from(expected.0 > 0);
        }
    }
    assert!(walls > 10_000, "only {walls} walls");
}

#[test]
fn an_agent_must_fit_the_grid() {
    let grid = Grid::new(3, 9).unwrap();
    let radii = [-1.0, f64::NAN, 2.0, f64::INFINITY].map(Agent::Radius);
    for agent in [0, 4, usize::MAX].map(Agent::Size).into_iter().chain(radii) {
        assert!(matches!(grid.for_agent(agent), Err(Error::Agent { .. })), "{agent:?}");
    }
    assert!(grid.for_agent(Agent::Size(3)).is_ok() && grid.for_agent(Agent::Radius(1.99)).is_ok());
}
