use mazebreak::format::{ReadError, read_costs};
use mazebreak::{Grid, Pos};

use crate::arrays::npy;
use crate::{assert_says, scratch};

fn costs(name: &str, cols: usize, file: impl AsRef<[u8]>) -> Result<Vec<f64>, ReadError> {
    let mut grid = Grid::new(2, cols).unwrap();
    read_costs(scratch(name, file), &mut grid)?;
    Ok((0..2 * cols).map(|index| grid.cost(Pos::new(index / cols, index % cols)).unwrap()).collect())
}

#[test]
fn costs_come_from_any_table_or_array() {
    let expected = [1.0, 2.5, 0.0, f64::INFINITY];
    let array = npy("<f8", false, "2, 2", expected.map(f64::to_le_bytes).as_flattened());
    for file in [
        &b"1,2.5\n0,inf\n"[..],
        b"\xef\xbb\xbfTerrain costs\r\n1;2,5;\r\n\r\n0;Infinity;\r\n",
        b"1e0 2.5e0\n0 inf",
        b",0,1\n0,1,2.5\n1,0,inf\n",
        b"[[1, 2.5], [0, Infinity]]",
        &array,
    ] {
        assert_eq!(costs("good-costs", 2, file).unwrap(), expected);
    }
}

#[test]
fn the_shape_tells_counting_costs_from_labels() {
    assert_eq!(costs("counting-costs", 4, "1,2,3,4\n9,9,9,9\n").unwrap()[..4], [1.0, 2.0, 3.0, 4.0]);
    assert_eq!(costs("counting-costs", 4, "0,1,2,3\n7,3,3,7\n9,9,9,9\n").unwrap()[..4], [7.0, 3.0, 3.0, 7.0]);
    assert_eq!(costs("counting-costs", 1, "5\n6\n").unwrap(), [5.0, 6.0]);
}

#[test]
fn bad_costs_are_refused() {
    for (file, parts) in [
        ("1,NaN\n1,1\n", &["bad-costs", "line 1, column 3", "NaN"][..]),
        ("1,1\n-2,1\n", &["line 2, column 1", "-2"]),
        ("1,1\n1,dear\n", &["line 2, column 3", "dear"]),
        ("1,1\n,1\n", &["line 2, column 1", "missing"]),
        ("1,1\n1\n", &["line 2", "1 cost"]),
        ("1,1,1,1\n", &["1 row and 4 columns", "2 rows and 2 columns"]),
        ("", &["0 rows"]),
    ] {
        assert_says(&costs("bad-costs", 2, file).unwrap_err(), parts);
    }
}

#[test]
fn unspaced_digits_are_a_cost_each() {
    let mut grid = mazebreak::Grid::new(2, 3).unwrap();
    mazebreak::format::read_costs(scratch("digit-costs.txt", "119\r\n072\r\n"), &mut grid).unwrap();
    let cost = |row, col| grid.cost(mazebreak::Pos::new(row, col)).unwrap();
    assert_eq!([cost(0, 2), cost(1, 0), cost(1, 1)], [9.0, 0.0, 7.0]);
}
