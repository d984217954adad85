//! The published counts (OEIS A000170 and A002562), the source of every expected answer.

pub fn count(n: usize) -> u64 {
    column(n, 1)
}

pub fn column(n: usize, column: usize) -> u64 {
    let line = include_str!("../../inputs/counts.txt").lines().nth(n).unwrap();
    let numbers: Vec<u64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    assert_eq!(numbers[0], n as u64);
    numbers[column]
}
