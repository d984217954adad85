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
    let (mut input, mut size, mut text) = ([0; 4096], 0, String::new());
    // Reading ends with the first line of text, so Enter is enough at a terminal.
    while size < input.len() && !text.trim_start().contains('\n') {
        let Ok(more @ 1..) = stdin().read(&mut input[size..]) else { break };
        size += more;
        // Without its byte-order mark and its zero bytes, UTF-16 reads as ASCII.
        let bytes = input[..size].iter().skip_while(|byte| b"\xEF\xBB\xBF\xFE\xFF".contains(byte));
        text = bytes.filter(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect();
    }
    let cause = match text.trim().parse::<i128>() {
        _ if size == input.len() => "is too long",
        Ok(n) if (1..=MAX_N as i128).contains(&n) => {
            std::process::exit(writeln!(stdout(), "{}", count(n as usize)).map_or(1, |()| 0))
        }
        _ if text.trim().is_empty() => "is empty",
        _ if text.split_whitespace().count() > 1 => "has more than one value",
        Err(error) if *error.kind() == std::num::IntErrorKind::InvalidDigit => "is not an integer",
        _ => "is out of range",
    };
    writeln!(stderr(), "error: the input {cause}; expected one integer from 1 to {MAX_N}").ok();
    std::process::exit(2);
}
