//! Reads text files, however an editor saved them.

use crate::error::{refuse, Context, Result};
use std::path::Path;

const MAX_FILE_MB: u64 = 64;

/// The text of a UTF-8 or UTF-16 file, without a byte-order mark and with `\n` line ends.
pub fn read(path: &Path) -> Result<String> {
    let action = format!("read '{}'", path.display());
    let metadata = path.metadata().or_cannot(&action)?;
    // Reading a pipe or a device might never end.
    if !metadata.is_file() {
        refuse!("cannot {action}: it is not a file");
    }
    if metadata.len() > MAX_FILE_MB << 20 {
        refuse!("cannot {action}: it is larger than {MAX_FILE_MB} MB");
    }
    Ok(decode(&std::fs::read(path).or_cannot(&action)?))
}

fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=127, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=127, ..] => utf16(u16::from_be_bytes),
        // Lossy, so that comments in an older encoding such as CP949 do no harm.
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}
