//! Finds and measures a running child's family through /proc.

use std::ffi::{c_long, c_ulong};
use std::fs;
use std::time::Duration;

pub type Microseconds = c_long;
pub const PEAK_UNITS_PER_KB: u64 = 1;

const PR_SET_PDEATHSIG: i32 = 1;
const PR_SET_CHILD_SUBREAPER: i32 = 36;
const SIGKILL: c_ulong = 9;
const SC_PAGESIZE: i32 = 30;
/// The unit of CPU time in /proc.
const CLOCK_TICK: Duration = Duration::from_millis(10);

extern "C" {
    fn prctl(option: i32, ...) -> i32;
    fn sysconf(name: i32) -> c_long;
}

/// Makes orphans our children, so that no descendant gets out of sight.
pub fn adopt_orphans() {
    // SAFETY: this option takes one integer and touches no memory.
    unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
}

pub fn die_with_parent() {
    // SAFETY: this option takes one integer and touches no memory.
    unsafe { prctl(PR_SET_PDEATHSIG, SIGKILL) };
}

/// All our descendants. A kernel that does not list children leaves just the leader.
pub fn members(leader: i32) -> Vec<i32> {
    if fs::metadata("/proc/thread-self/children").is_err() {
        return vec![leader];
    }
    let mut family = vec![std::process::id() as i32];
    let mut searched = 0;
    while let Some(parent) = family.get(searched) {
        for thread in fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten() {
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            family.extend(children.split_whitespace().filter_map(|pid| pid.parse::<i32>().ok()));
        }
        searched += 1;
    }
    family.split_off(1)
}

/// The CPU time so far, with that of finished children, and the resident memory in KB.
pub fn measure(pid: i32) -> Option<(Duration, u64)> {
    let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // The name may hold spaces. What follows it starts at field 3 of proc_pid_stat(5).
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u32>().ok();
    let ticks = (14..=17).map(field).sum::<Option<u32>>()?;
    // SAFETY: the call touches no memory.
    let page_kb = unsafe { sysconf(SC_PAGESIZE) } as u64 / 1024;
    Some((CLOCK_TICK * ticks, u64::from(field(24)?) * page_kb))
}

/// The resident memory in KB, with each shared page divided among those who share it.
pub fn fair_share_kb(pid: i32) -> Option<u64> {
    let Ok(totals) = fs::read_to_string(format!("/proc/{pid}/smaps_rollup")) else {
        return measure(pid).map(|(_, resident_kb)| resident_kb);
    };
    totals.split_whitespace().skip_while(|&word| word != "Pss:").nth(1)?.parse().ok()
}
