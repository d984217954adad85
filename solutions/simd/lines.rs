//! Sets of rows and of columns as bits, and whether queens can have room on them.

use std::iter::successors;

/// Some rows or columns: bit i is line i.
pub type Lines = u32;
/// Some rows or columns of one parity: bit i is line `2 * i + parity`.
pub type Half = u32;

pub const EVEN_LINES: Lines = 0x5555_5555;

#[derive(Clone, Copy, PartialEq)]
pub enum Parity {
    Even,
    Odd,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    Light,
    Dark,
}

/// How many lines have this parity.
pub fn width(n: usize, parity: Parity) -> usize {
    (n + 1 - parity as usize) / 2
}

/// The lines of a colour, given those of light.
pub fn of_colour(colour: Colour, light: Lines, width: usize) -> Lines {
    match colour {
        Colour::Light => light,
        Colour::Dark => light ^ ((1 << width) - 1),
    }
}

pub fn reversed(lines: Lines, width: usize) -> Lines {
    lines.reverse_bits() >> (32 - width)
}

/// `lines`, and then again and again with the first line moved to the end.
pub fn rotations(lines: Lines, width: usize) -> impl Iterator<Item = Lines> {
    successors(Some(lines), move |lines| Some((lines >> 1) | ((lines & 1) << (width - 1))))
}

pub fn members(lines: Lines) -> impl Iterator<Item = usize> {
    let rests = successors(Some(lines), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

pub fn lines_of(half: Half, parity: Parity) -> Lines {
    members(half).map(|bit| 1 << (2 * bit + parity as usize)).sum()
}

pub fn half_of(lines: Lines, parity: Parity) -> Half {
    // Close the gaps between the bits, then between pairs of them, and so on.
    let mut half = (lines >> parity as usize) & EVEN_LINES;
    for (gap, kept) in [(1, 0x3333_3333), (2, 0x0F0F_0F0F), (4, 0x00FF_00FF), (8, 0xFFFF)] {
        half = (half | (half >> gap)) & kept;
    }
    half
}

/// The sum of the lines' squared distances from their mean, in half squares and rounded up.
pub fn spread(lines: Lines) -> usize {
    let (sum, squares) =
        members(lines).fold((0, 0), |(sum, squares), it| (sum + it, squares + it * it));
    4 * squares - 4 * sum * sum / (lines.count_ones() as usize).max(1)
}

/// That of k neighbouring lines.
const fn least_spread(k: usize) -> usize {
    (k.pow(3) - k) / 3
}

/// Whether k queens of one colour may fit on rows of this spread.
///
/// From the means, `(r + c)^2 + (r - c)^2 = 2 (r^2 + c^2)`. The queens need k diagonals of each
/// direction, two squares apart, so their rows and columns together need a spread of at least
/// `4 * least_spread(k)`. The columns have most when the other colour has the middle ones.
pub const fn has_room(n: usize, k: usize, spread: usize) -> bool {
    spread + least_spread(n) - least_spread(n - k) >= 4 * least_spread(k)
}

/// Whether they may fit on any rows.
pub const fn may_have_room(n: usize, k: usize) -> bool {
    has_room(n, k, least_spread(n) - least_spread(n - k))
}
