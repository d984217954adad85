//! Each simd kernel by itself. The files are included, since kernels are not public API.

#[path = "../solutions/colorsplit.rs"]
#[allow(dead_code)]
mod colorsplit;
#[path = "../solutions/simd.rs"]
#[allow(dead_code)]
mod simd;

use crate::common::{published, random::Random, say_skipped};
use simd::{count_share, kernels, Scratch, Share, Split, Weights, EVEN, ODD};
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

#[test]
fn every_kernel_agrees_with_colorsplit_on_large_row_sets() {
    let mut random = Random(9663);
    for (n, samples) in [(18, 24), (19, 16), (20, 8), (21, 4), (22, 2), (23, 1), (24, 1)] {
        let (mut tally, mut solutions_seen) = (vec![0; 1 << n], 0);
        for sample in 0..samples {
            // Only splits of about half and half hold solutions.
            let split = Split::new(n, [n / 4, n / 4 + 1, n / 4, n / 4 - 1][sample % 4]);
            let [even, odd] = [EVEN, ODD].map(|parity| random.below(split.sets[parity].len()));
            let rows = |set: u16, parity| {
                (0..12).map(move |bit| u32::from((set >> bit) & 1) << (2 * bit + parity))
            };
            let light_rows =
                rows(split.sets[EVEN][even], EVEN).chain(rows(split.sets[ODD][odd], ODD)).sum();
            let expected = colorsplit::count_row_set(n, light_rows, &mut tally);
            solutions_seen += expected;

            // Every set of columns counts, where a full count would let symmetry skip most.
            let limits = [EVEN, ODD].map(|parity| split.sets[parity].len());
            let columns = [split.mirror_images.clone(), vec![u16::MAX; limits[ODD]]];
            let weights = Weights { rows: 1, columns, cells: split.roomy_cells(even, odd, limits) };
            let (even_half, odd_half) = (split.half(EVEN, even), split.half(ODD, odd));
            for (name, kernel) in kernels() {
                let found = kernel(&even_half, &odd_half, &weights, &mut Scratch::default());
                assert_eq!(found, expected, "{name}, n = {n}, rows {light_rows:b}");
            }
        }
        assert!(solutions_seen > 0, "the samples for n = {n} show nothing");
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
