//! What std does not tell about the console.

use std::io::{stderr, stdout};
use std::os::windows::io::{AsRawHandle, RawHandle};

const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 4;

#[link(name = "kernel32")]
extern "system" {
    fn GetConsoleScreenBufferInfo(console: RawHandle, info: *mut [i16; 11]) -> i32;
    fn GetConsoleMode(console: RawHandle, mode: *mut u32) -> i32;
    fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
}

extern "C" {
    fn _getch() -> i32;
}

/// The rows and the columns.
pub fn size() -> Option<(usize, usize)> {
    let mut info = [0; 11];
    // SAFETY: a `CONSOLE_SCREEN_BUFFER_INFO` is eleven shorts.
    unsafe { GetConsoleScreenBufferInfo(stdout().as_raw_handle(), &mut info) };
    let [columns, _, _, _, _, _, top, _, bottom, _, _] = info;
    (columns > 0).then_some(((bottom - top + 1) as usize, columns as usize))
}

/// Gets the console ready for escape sequences, and says whether it takes them.
pub fn enable_escapes() -> bool {
    [stdout().as_raw_handle(), stderr().as_raw_handle()].into_iter().any(|console| {
        let mut mode = 0;
        // SAFETY: `mode` outlives the call, and a handle that is no console only makes it fail.
        unsafe {
            GetConsoleMode(console, &mut mode) != 0
                && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
        }
    })
}

/// Waits for one key, without Enter and without echo.
pub fn read_key() -> Option<u8> {
    // SAFETY: the call touches none of our memory.
    u8::try_from(unsafe { _getch() }).ok()
}
