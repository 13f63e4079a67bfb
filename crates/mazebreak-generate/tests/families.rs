//! What each family promises, and the very mazes that must never change.

use mazebreak::{Cell, Grid, Minimize, Pos, Query, Solver};
use mazebreak_generate::{Family, Recipe, Rng, connect};

fn across(grid: &Grid) -> Query {
    Query::new(Pos::new(0, 0), Pos::new(grid.rows() - 1, grid.cols() - 1))
}

fn walls(grid: &Grid) -> usize {
    grid.to_string().matches('#').count()
}

fn fnv1a(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn random_numbers_are_splitmix64() {
    let mut rng = Rng::new(0);
    assert_eq!([rng.bits(), rng.bits()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
}

/// Users keep seeds in place of mazes. If this fails, mend the code and not these numbers.
#[test]
fn mazes_never_change() {
    let fingerprint = |kind| {
        let usual = Recipe::new(kind, 61, 84);
        let recipes = [usual, Recipe { seed: u64::MAX, rows: 40, cols: 7, density: 0.6, ..usual }];
        fnv1a(&recipes.map(|recipe| recipe.build().unwrap().to_string()).concat())
    };
    assert_eq!(
        Family::ALL.map(fingerprint),
        [0x51ef61ac76dbdb8e, 0xcd8fc4b4a2b0b333, 0xd55e7104a7b532a5, 0xa8ec0d9fa5190b8e, 0x33d8d58496f96fff]
    );
}

#[test]
fn corners_are_open_and_joined_at_every_small_size() {
    for kind in Family::ALL {
        for (rows, cols) in (1..=14).flat_map(|rows| (1..=14).map(move |cols| (rows, cols))) {
            let grid =
                Recipe { seed: (rows * cols) as u64, ..Recipe::new(kind, rows, cols) }.build().unwrap();
            let query = across(&grid);
            assert_eq!([query.starts()[0], query.goals()[0]].map(|end| grid.get(end)), [Some(Cell::Open); 2]);
            assert!(
                kind == Family::Random || Solver::new().cost(&grid, &query).unwrap().is_some(),
                "{kind:?}\n{grid}"
            );
        }
    }
}

#[test]
fn a_maze_is_a_tree() {
    let grid = Recipe::new(Family::Maze, 21, 31).build().unwrap();
    let junctions = 11 * 16;
    assert_eq!(21 * 31 - walls(&grid), junctions + (junctions - 1));
    let reached = Solver::new()
        .field(&grid, &across(&grid))
        .unwrap()
        .costs()
        .iter()
        .filter(|cost| cost.is_finite())
        .count();
    assert_eq!(reached, 2 * junctions - 1);
}

#[test]
fn density_is_the_chance_of_a_wall() {
    let count = |kind, density| walls(&Recipe { density, ..Recipe::new(kind, 100, 100) }.build().unwrap());
    assert_eq!(Family::ALL.map(|kind| count(kind, 0.0)), [0; 5]);
    assert_eq!(count(Family::Random, 1.0), 100 * 100 - 2);
    assert!((2300..2700).contains(&count(Family::Random, 0.25)));
}

#[test]
fn connecting_opens_the_fewest_walls() {
    for seed in 0..100 {
        let mut grid = Recipe { seed, density: 0.6, ..Recipe::new(Family::Random, 9, 12) }.build().unwrap();
        let query = across(&grid);
        let best = Solver::new().solve(&grid, &query.clone().with_minimize(Minimize::Breaks)).unwrap();
        let before = walls(&grid);
        connect(&mut grid, query.starts()[0], query.goals()[0]).unwrap();
        assert_eq!(before - walls(&grid), best.unwrap().breaks());
        assert!(Solver::new().cost(&grid, &query).unwrap().is_some());
    }
}

#[test]
fn impossible_sizes_are_errors() {
    for kind in Family::ALL {
        assert!(Recipe::new(kind, 0, 5).build().is_err());
        assert!(Recipe::new(kind, 1 << 20, 1 << 20).build().is_err());
    }
}
