use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let [n, m, k] = [(); 3].map(|()| words.next().unwrap().parse::<usize>().unwrap());
    let rows: Vec<&[u8]> = words.map(str::as_bytes).collect();
    let mut best = vec![vec![i32::MAX; m]; n];
    let mut heap = BinaryHeap::from([Reverse((1, 0, 0usize, 0usize))]);
    best[0][0] = 1;
    while let Some(Reverse((length, used, r, c))) = heap.pop() {
        for (y, x) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
            let Some(&cell) = rows.get(y).and_then(|row| row.get(x)) else { continue };
            let used = used + usize::from(cell == b'1');
            if used <= k && length + 1 < best[y][x] {
                best[y][x] = length + 1;
                heap.push(Reverse((length + 1, used, y, x)));
            }
        }
    }
    println!("{}", if best[n - 1][m - 1] == i32::MAX { -1 } else { best[n - 1][m - 1] });
}
