//! Picks one solution out of each family of turned and flipped images.

/// Whether `queens`, the column of each row's queen, sorts first among its eight images.
/// That needs no memory of earlier solutions, so they can stream.
pub fn is_first_of_family(queens: &[usize]) -> bool {
    let n = queens.len();
    let mut image = queens.to_vec();
    // Taking turns, a flip about the diagonal and a flip upside down pass through all eight.
    for flip in 1..8 {
        if flip % 2 == 1 {
            let mut transposed = vec![0; n];
            for (row, &column) in image.iter().enumerate() {
                transposed[column] = row;
            }
            image = transposed;
        } else {
            image.reverse();
        }
        if image.as_slice() < queens {
            return false;
        }
    }
    true
}
