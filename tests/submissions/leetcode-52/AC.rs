impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        let mut level = vec![(0, 0, 0)];
        for _ in 0..n {
            let children = |(columns, rising, falling): (u32, u32, u32)| {
                let queens = (0..n).map(|column| 1 << column);
                let free = queens.filter(move |queen| (columns | rising | falling) & queen == 0);
                free.map(move |it| (columns | it, (rising | it) >> 1, (falling | it) << 1))
            };
            level = level.into_iter().flat_map(children).collect();
        }
        level.len() as i32
    }
}
