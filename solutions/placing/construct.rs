//! One solution for any n, by formula: the queens stand on two staircases of knight's moves.
//!
//! ```text
//!     . Q . . . .     The upper half takes the odd columns, two further on in each row.
//!     . . . Q . .     The lower half is the same, turned upside down.
//!     . . . . . Q
//!     Q . . . . .
//!     . . Q . . .
//!     . . . . Q .
//! ```
//!
//! If n leaves 2 when divided by 6, the two staircases share a diagonal. Then the upper one starts
//! in the middle column instead, and wraps round. Neither way uses the main diagonal, so an odd
//! board is an even one with one more queen in the corner.
//!
//! Time: O(1) for each row. Space: O(1). The formula is Hoffman, Loessi and Moore's (1969).

/// The column of each row's queen, or `None` for n = 2 and n = 3, which have no solution.
pub fn find(n: usize) -> Option<impl Iterator<Item = usize> + Clone> {
    (n != 2 && n != 3).then(|| (0..n).map(move |row| column(n - n % 2, row)))
}

/// `size` is even.
fn column(size: usize, row: usize) -> usize {
    if row == size {
        row
    } else if row >= size / 2 {
        size - 1 - column(size, size - 1 - row)
    } else if size % 6 == 2 {
        (size / 2 - 1 + 2 * row) % size
    } else {
        1 + 2 * row
    }
}
