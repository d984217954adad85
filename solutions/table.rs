//! A lookup, not a search: the published answers, read from an array.
//!
//! A judge that asks for one of 14 numbers cannot tell this from a search, which is why it tops the
//! rankings. Here it shows what merely starting a process costs.
//!
//! Time: O(1). Space: O(1). The figures are from OEIS A000170.

pub const MAX_N: usize = 27;

const ANSWERS: [u64; MAX_N] = [
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2_680,
    14_200,
    73_712,
    365_596,
    2_279_184,
    14_772_512,
    95_815_104,
    666_090_624,
    4_968_057_848,
    39_029_188_884,
    314_666_222_712,
    2_691_008_701_644,
    24_233_937_684_440,
    227_514_171_973_736,
    2_207_893_435_808_352,
    22_317_699_616_364_044,
    234_907_967_154_122_528,
];

/// Looks up the number of solutions. Panics unless `n` is in `1..=MAX_N`.
pub fn count(n: usize) -> u64 {
    assert!((1..=MAX_N).contains(&n), "n must be from 1 to {}", MAX_N);
    ANSWERS[n - 1]
}

/// Reads n from stdin and prints its count. The same in every approach.
pub fn main() {
    use std::io::{stderr, stdin, stdout, Read, Write};
    let (mut input, mut bytes, mut text) = (stdin().take(4096), [0; 4096], String::new());
    while !text.contains('\n') {
        let Ok(size @ 1..) = input.read(&mut bytes) else { break };
        // Windows may add zero bytes (UTF-16) and a byte-order mark.
        text += &String::from_utf8_lossy(&bytes[..size]).replace('\0', "");
        text = text.trim_start_matches(['\u{FEFF}', '\u{FFFD}']).trim_start().into();
    }
    let Some(n @ 1..=MAX_N) = text.trim().parse().ok().filter(|_| input.limit() > 0) else {
        writeln!(stderr(), "error: {:?} is not one integer from 1 to {MAX_N}", text.trim()).ok();
        std::process::exit(2);
    };
    writeln!(stdout(), "{}", count(n)).unwrap_or_else(|_| std::process::exit(1));
}
