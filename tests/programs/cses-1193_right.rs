use std::collections::VecDeque;

fn main() {
    let mut grid: Vec<Vec<u8>> = std::io::stdin().lines().skip(1).map(|line| line.unwrap().into()).collect();
    let (rows, cols) = (grid.len(), grid[0].len());
    let find = |mark| (0..rows * cols).map(|i| (i / cols, i % cols)).find(|&(r, c)| grid[r][c] == mark).unwrap();
    let (start, goal) = (find(b'A'), find(b'B'));
    let moves = [(b'U', -1, 0), (b'L', 0, -1), (b'R', 0, 1), (b'D', 1, 0)];
    let mut queue = VecDeque::from([start]);
    while let Some((r, c)) = queue.pop_front() {
        for (letter, dr, dc) in moves {
            let (y, x) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
            if y < rows && x < cols && b".B".contains(&grid[y][x]) {
                grid[y][x] = letter;
                queue.push_back((y, x));
            }
        }
    }
    let (mut at, mut route) = (goal, String::new());
    while let Some(&(letter, dr, dc)) = moves.iter().find(|it| it.0 == grid[at.0][at.1]) {
        route.push(letter.into());
        at = (at.0.wrapping_add_signed(-dr), at.1.wrapping_add_signed(-dc));
    }
    if route.is_empty() {
        println!("NO");
    } else {
        println!("YES\n{}\n{}", route.len(), route.chars().rev().collect::<String>());
    }
}
