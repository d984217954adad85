//! Each simd kernel by itself. The file is included, since kernels are not public API.

#[allow(dead_code)]
mod simd {
    include!("../solutions/simd.rs");

    use cells::{Job, Split, Window};
    use lines::Parity::{Even, Odd};
    use lines::{half_of, Lines};
    pub use share::kernels;
    use worker::{Kernel, Worker};

    /// The solutions whose light queens are on these rows and in these columns.
    pub fn count_cell(n: usize, rows: Lines, columns: Lines, kernel: Kernel) -> u64 {
        let mut split = Split::new(n, half_of(rows, Odd).count_ones() as usize);
        // An odd board has dropped some even halves for their mirror images.
        if !split.halves[0].contains(&half_of(columns, Even)) {
            split.halves[0].push(half_of(columns, Even));
        }
        let halves = [Even, Odd].map(|parity| {
            let halves = &split.halves[parity as usize];
            let index = halves.iter().take_while(|&&half| half != half_of(columns, parity)).count();
            index..index + 1
        });
        let window = &Window { halves, weights: [vec![1], vec![1]] };
        (kernel.0)(
            &mut Worker::default(),
            &Job { split: &split, window, rows, turns: 1, weight: 1 },
        )
    }
}

use crate::common::{naive, published, random::Random, say_skipped};
use simd::{count_cell, count_share, kernels, Share};
use std::sync::Mutex;

#[test]
fn every_kernel_matches_the_published_counts() {
    for missing in
        ["avx512", "avx2"].iter().filter(|&name| kernels().iter().all(|it| it.0 != *name))
    {
        say_skipped(&format!("the {missing} kernel, which this processor or build lacks"));
    }
    for (name, kernel) in kernels() {
        for n in 1..=18 {
            assert_eq!(
                count_share(n, &Share { kernel, ..Share::whole() }),
                published::count(n),
                "{name}, n = {n}"
            );
        }
    }
}

/// Random lines for the light queens: this many odd ones, and as many even ones as balance them.
fn light_lines(random: &mut Random, n: usize, odd: usize) -> u32 {
    let mut lines = 0u32;
    for (parity, count) in [(0, odd + n % 2), (1, odd)] {
        let mut left: Vec<usize> = (parity..n).step_by(2).collect();
        (0..count).for_each(|_| lines |= 1 << left.swap_remove(random.below(left.len())));
    }
    lines
}

fn naive_cell(n: usize, rows: u32, columns: u32) -> u64 {
    let tally = |colour: usize| {
        let has = |lines: u32, line: usize| (lines >> line) as usize & 1 != colour;
        let (rows, mut ways): (Vec<usize>, _) = ((0..n).filter(|&row| has(rows, row)).collect(), 0);
        let allows = |(row, column)| (row + column) % 2 == colour && has(columns, column);
        naive::placements(n, &rows, &allows, &mut |_| ways += 1);
        ways
    };
    tally(0) * tally(1)
}

#[test]
fn every_kernel_agrees_with_a_naive_search_on_cells_of_large_boards() {
    let mut random = Random(9663);
    for n in 19..=simd::MAX_N {
        // Most solutions have about half of their queens on each colour.
        let (mut odd_queens, mut cells_with_solutions) =
            ([n / 4, n / 4 + 1].into_iter().cycle(), 0);
        while cells_with_solutions < 2 {
            let odd = odd_queens.next().unwrap();
            let [rows, columns] = [0; 2].map(|_| light_lines(&mut random, n, odd));
            let expected = naive_cell(n, rows, columns);
            cells_with_solutions += usize::from(expected > 0);
            for (name, kernel) in kernels() {
                let found = count_cell(n, rows, columns, kernel);
                assert_eq!(found, expected, "{name}, n = {n}, rows {rows:b}, columns {columns:b}");
            }
        }
    }
}

#[test]
fn shares_do_not_depend_on_the_kernel_or_the_threads() {
    for n in [15, 16] {
        let shares = |kernel, threads| -> Vec<u64> {
            (0..5)
                .map(|part| {
                    count_share(n, &Share { part, parts: 5, threads, kernel, ..Share::whole() })
                })
                .collect()
        };
        let first = shares(kernels()[0].1, Some(1));
        assert_eq!(first.iter().sum::<u64>(), published::count(n));
        for (_, kernel) in kernels() {
            assert_eq!(shares(kernel, Some(3)), first);
        }
    }
}

#[test]
fn small_sizes_start_no_thread_and_progress_reaches_the_end() {
    let (caller, reports) = (std::thread::current().id(), Mutex::new(Vec::new()));
    let progress = &|done| reports.lock().unwrap().push((std::thread::current().id(), done));
    count_share(14, &Share { threads: Some(8), progress, ..Share::whole() });
    let reports = reports.into_inner().unwrap();
    assert!(reports.iter().all(|&(thread, _)| thread == caller));
    assert!(reports.is_sorted_by_key(|&(_, done)| done));
    assert_eq!(reports.last().unwrap().1, 1.0);
}
