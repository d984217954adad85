//! The system's own limits on a process.

const RLIMIT_STACK: i32 = 3;
const RLIMIT_CORE: i32 = 4;

extern "C" {
    /// The two numbers are the limit in force, and the ceiling that it may be raised to.
    fn getrlimit(resource: i32, limits: *mut [u64; 2]) -> i32;
    fn setrlimit(resource: i32, limits: *const [u64; 2]) -> i32;
}

pub fn forbid_core_files() {
    // SAFETY: the pointer is to a value with the layout of `struct rlimit`.
    unsafe { setrlimit(RLIMIT_CORE, &[0, 0]) };
}

/// In bytes. `ulimit -s` lowers it for good.
pub fn stack_ceiling() -> u64 {
    let mut limits = [0, 0];
    // SAFETY: the pointer is to a value with the layout of `struct rlimit`.
    unsafe { getrlimit(RLIMIT_STACK, &mut limits) };
    limits[1]
}

/// Lets the stack grow this far, or to the ceiling. 0 changes nothing.
pub fn allow_stack(kb: u64) {
    if kb > 0 {
        let ceiling = stack_ceiling();
        // SAFETY: the pointer is to a value with the layout of `struct rlimit`.
        unsafe { setrlimit(RLIMIT_STACK, &[ceiling.min(kb * 1024), ceiling]) };
    }
}
