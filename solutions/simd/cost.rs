//! Estimates how long a job takes.

use super::cells::{Job, Shape};
use super::lines::{members, Half};
use super::vector::{CHUNK, LANE_BITS};

/// For each set of a quarter's rows, about how many placements it has on one set of columns.
pub fn placements_in_a_cell(side: usize) -> Vec<f64> {
    let mut placements = vec![1.0];
    for rows in 1..1 << side {
        let (last, above) = (Half::ilog2(rows), rows ^ (1 << Half::ilog2(rows)));
        // Of the pairs of different columns, 2 (side - d) put two queens d rows apart on one diagonal.
        let clashes =
            |row: usize| 2.0 * (side + row - last as usize) as f64 / (side * (side - 1)) as f64;
        let peace: f64 = members(above).map(|row| 1.0 - clashes(row)).product();
        placements.push(placements[above as usize] * f64::from(rows.count_ones()) * peace);
    }
    placements
}

/// In proportion to the instructions that the hot loop takes.
pub fn cost(job: &Job, placements: &[f64]) -> u64 {
    let of_shape = |shape: &Shape| {
        let [listed, sliced] = shape.quarters;
        // The last chunk and the last lane of a half are half empty, on average.
        let chunks = placements[listed as usize] / CHUNK as f64 + 0.5;
        let lanes = placements[sliced as usize] / LANE_BITS as f64 + 0.5;
        // A group takes about 16 instructions, counting the bits 64, and looking for any 8.
        let finish = if shape.is_crowded(job.split.n) { 8 } else { 64 };
        chunks * lanes * f64::from(16 * listed.count_ones().div_ceil(2) + finish)
    };
    let [evens, odds] = &job.window.halves;
    let in_a_cell: f64 = job.shapes().map(|shapes| shapes.iter().map(of_shape).sum::<f64>()).sum();
    // The unit is large enough for all the jobs of `MAX_N` to fit 64 bits.
    (in_a_cell * (evens.len() * odds.len()) as f64 / 4096.0) as u64 + 1
}
