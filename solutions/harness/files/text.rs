//! Reads text files, however an editor saved them.

use crate::error::{refuse, Context, Result};
use std::io::Read;
use std::path::Path;

const MAX_FILE_MB: u64 = 64;
/// ASCII's own stand-in for a byte that is no text.
const SUBSTITUTE: u8 = 0x1A;

/// The text of a UTF-8 or UTF-16 file, without a byte-order mark and with `\n` line ends.
pub fn read(path: &Path) -> Result<String> {
    read_bytes(path).map(decode)
}

pub fn read_stdin() -> Result<String> {
    let (mut bytes, mut input) = (Vec::new(), std::io::stdin().take((MAX_FILE_MB << 20) + 1));
    input.read_to_end(&mut bytes).or_cannot("read stdin")?;
    if input.limit() == 0 {
        refuse!("cannot read stdin: it is larger than {MAX_FILE_MB} MB");
    }
    Ok(decode(bytes))
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let action = format!("read '{}'", path.display());
    let metadata = path.metadata().or_cannot(&action)?;
    // Reading a pipe or a device might never end.
    if !metadata.is_file() {
        refuse!("cannot {action}: it is not a file");
    }
    if metadata.len() > MAX_FILE_MB << 20 {
        refuse!("cannot {action}: it is larger than {MAX_FILE_MB} MB");
    }
    std::fs::read(path).or_cannot(&action)
}

/// Works in place where it can, since a case may be large.
pub fn decode(mut bytes: Vec<u8>) -> String {
    if let Some(unit) = utf16_unit(&bytes) {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        let characters = char::decode_utf16(units).map(|it| it.unwrap_or(SUBSTITUTE.into()));
        bytes = String::from_iter(characters).into_bytes();
    }
    while bytes.starts_with("\u{FEFF}".as_bytes()) {
        bytes.drain(.."\u{FEFF}".len());
    }
    let mut previous = 0;
    bytes.retain_mut(|byte| {
        let ends_a_pair = (std::mem::replace(&mut previous, *byte), *byte) == (b'\r', b'\n');
        *byte = if *byte == b'\r' { b'\n' } else { *byte };
        !ends_a_pair
    });
    from_bytes(bytes)
}

/// How to read each two bytes, if the text is UTF-16.
pub fn utf16_unit(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=127, 0, ..] => Some(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=127, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// Replaces what is not UTF-8, so that comments in an older encoding such as CP949 do no harm.
/// Unlike `from_utf8_lossy`, it never makes a copy.
pub fn from_bytes(mut bytes: Vec<u8>) -> String {
    let mut checked = 0;
    while let Err(error) = std::str::from_utf8(&bytes[checked..]) {
        checked += error.valid_up_to();
        bytes[checked] = SUBSTITUTE;
    }
    String::from_utf8(bytes).unwrap_or_default()
}
