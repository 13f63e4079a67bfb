//! Costs given all at once, against the same costs given a cell at a time.

use std::iter::zip;

use super::cases::{Dice, cells};
use crate::internal::{copy_costs, finite_costs, make_solid};
use crate::{Cell, Grid};

const PALETTES: [&[f32]; 5] =
    [&[1.0], &[1.0, f32::INFINITY], &[2.0, 3.5], &[0.0, -0.0, 0.25, 1.0], &[0.1, 7.0, f32::INFINITY]];

/// Mostly from one palette, with a few from any, so that the least may be anywhere.
fn any_costs(dice: &mut Dice, grid: &Grid) -> Vec<f32> {
    let usual = dice.pick(&PALETTES);
    let mut cost = |_| {
        let palette = if dice.below(1000) == 0 { dice.pick(&PALETTES) } else { usual };
        dice.pick(palette)
    };
    cells(grid).map(&mut cost).collect()
}

fn assert_same(grid: &Grid, expected: &Grid) {
    let bits = |grid| finite_costs(grid).map(|costs| Vec::from_iter(costs.iter().map(|cost| cost.to_bits())));
    assert_eq!((grid, bits(grid)), (expected, bits(expected)));
    let least = cells(grid).filter_map(|at| grid.cost(at)).fold(f64::INFINITY, f64::min);
    assert!(least.is_infinite() || grid.least_cost() == least);
}

#[test]
fn all_costs_at_once_match_one_at_a_time() {
    let mut dice = Dice::new(1);
    for _ in 0..400 {
        let mut copied = dice.grid(70);
        let (mut moved, mut expected) = (copied.clone(), copied.clone());
        let costs = any_costs(&mut dice, &copied);
        zip(cells(&copied), &costs).for_each(|(at, &cost)| expected.set_cost(at, cost.into()).unwrap());
        copy_costs(&mut copied, &costs).unwrap();
        moved.set_costs(costs.into_iter().map(f64::from).collect()).unwrap();
        assert_same(&copied, &expected);
        assert_same(&moved, &expected);

        let mask: Vec<u8> = cells(&moved).map(|at| 7 * u8::from(moved.cost(at) < Some(0.3))).collect();
        for (at, _) in zip(cells(&moved), &mask).filter(|&(_, &byte)| byte != 0) {
            expected.set(at, Cell::Solid).unwrap();
        }
        make_solid(&mut copied, &mask).unwrap();
        assert_same(&copied, &expected);
    }
}

#[test]
fn a_bad_cost_is_named_and_changes_nothing() {
    let mut dice = Dice::new(2);
    for _ in 0..200 {
        let mut grid = dice.grid(70);
        let (before, at) = (grid.clone(), dice.pos(&grid));
        let bad = dice.pick(&[-1.0, -5e-324, 1.1e280, f64::NEG_INFINITY, f64::NAN, -f64::NAN]);
        let mut costs: Vec<f64> = any_costs(&mut dice, &grid).into_iter().map(f64::from).collect();
        costs[at.row * grid.cols() + at.col] = bad;
        if bad.is_nan() && grid.get(at) == Some(Cell::Solid) {
            assert_eq!((grid.set_costs(costs), grid.cost(at)), (Ok(()), Some(f64::INFINITY)));
            continue;
        }
        let expected = grid.set_cost(at, bad).unwrap_err().to_string();
        assert_eq!(copy_costs(&mut grid, &costs).unwrap_err().to_string(), expected);
        assert_eq!(grid.set_costs(costs).unwrap_err().to_string(), expected);
        assert_same(&grid, &before);
    }
}
