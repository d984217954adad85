//! The test suite. Every expected answer is published, or is a naive search's or CaDiCaL's.

mod common;

mod chart;
mod checkers;
mod checkout;
mod compare;
mod count;
mod environment;
mod exports;
mod hints;
mod judge;
mod kernels;
mod layers;
mod libraries;
mod limits;
mod messages;
mod methods;
mod mistakes;
mod ours;
mod placing;
mod ports;
mod problems;
mod reader;
mod running;
mod show;
mod sites;
mod sizes;
mod solve;
mod submissions;
mod trace;
mod usage;
mod versions;
mod warm_up;
mod which_problem;
mod work;

// These need signals, `ulimit`, a pseudo-terminal or the permissions of Unix, or play a tool with a
// shell script.
#[cfg(unix)]
mod cache;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod toolchain;
