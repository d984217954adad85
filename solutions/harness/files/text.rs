//! Reads text files, however an editor saved them.

use crate::error::{refuse, Context, Result};
use std::fs::File;
use std::io::{BufRead, Read, Seek, Write};
use std::path::Path;

const MAX_FILE_MB: u64 = 64;
pub const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// The text of a UTF-8 or UTF-16 file, without a byte-order mark and with `\n` line ends.
pub fn read(path: &Path) -> Result<String> {
    read_bytes(path).map(decode)
}

/// As `read_bytes`, for what may be a pipe or a device, and so has no size to ask for.
pub fn read_stream(name: &str, stream: std::io::Result<impl Read>) -> Result<Vec<u8>> {
    let action = format!("read {name}");
    let mut bytes = Vec::new();
    let mut stream = stream.or_cannot(&action)?.take((MAX_FILE_MB << 20) + 1);
    stream.read_to_end(&mut bytes).or_cannot(&action)?;
    if stream.limit() == 0 {
        refuse!("cannot {action}: it is larger than {MAX_FILE_MB} MB");
    }
    Ok(bytes)
}

/// Copies stdin as it arrives, without a byte-order mark. UTF-16 is read whole, and sent as UTF-8.
pub fn pass_on_stdin(pipe: &mut dyn Write) -> Result<()> {
    let mut stdin = std::io::stdin().lock();
    let start = stdin.fill_buf().or_cannot("read stdin")?;
    // A program need not read its input, so an error in writing is none of ours.
    if from_utf16(start).is_some() {
        pipe.write_all(decode(read_stream("stdin", Ok(stdin))?).as_bytes()).ok();
    } else {
        let mark = length_of_mark(start);
        stdin.consume(mark);
        std::io::copy(&mut stdin, pipe).ok();
    }
    Ok(())
}

/// Moves past a byte-order mark. False if the file is in UTF-16, and then it does not move.
pub fn seek_utf8_text(file: &mut File) -> std::io::Result<bool> {
    let mut start = Vec::new();
    file.take(BYTE_ORDER_MARK.len() as u64).read_to_end(&mut start)?;
    let too_far = start.len() - length_of_mark(&start);
    file.seek_relative(-(too_far as i64))?;
    Ok(from_utf16(&start).is_none())
}

fn length_of_mark(start: &[u8]) -> usize {
    if start.starts_with(BYTE_ORDER_MARK.as_bytes()) {
        BYTE_ORDER_MARK.len()
    } else {
        0
    }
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

/// What is not text is replaced, so that comments in an older encoding such as CP949 do no harm.
pub fn decode(bytes: Vec<u8>) -> String {
    let mut text = from_utf16(&bytes).unwrap_or_else(|| from_utf8(bytes));
    let marks = text.len() - text.trim_start_matches(BYTE_ORDER_MARK).len();
    text.drain(..marks);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    text
}

/// `None` unless the bytes start as UTF-16 does.
pub fn from_utf16(bytes: &[u8]) -> Option<String> {
    let unit = match bytes {
        [0xFF, 0xFE, ..] | [1..=127, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=127, ..] => u16::from_be_bytes,
        _ => return None,
    };
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    Some(String::from_utf16_lossy(&units))
}

/// Makes no copy of a valid text, which may be large.
pub fn from_utf8(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}
