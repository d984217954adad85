//! How each site builds and runs a solution. Each is stated whole, to be read beside its page.
//! README.md in this folder has the source and the date of each fact.

use super::libraries::{self, Library};
use crate::language::LanguageId::{self, Cpp, Go, Java, JavaScript, Pypy, Python, Rust, C};
use crate::language::Options;
use crate::language::OtherVersion::{Cpp11, Cpp14, Cpp17, Java15, Rust2015, Rust2018, Rust2024};
use crate::language::Version::{Held, Noted};

pub struct Site {
    /// False if the site keeps its limits to itself, so that we had to choose.
    pub publishes_limits: bool,
    /// Whether its form is reported to refuse a text that looks like HTML.
    pub refuses_html: bool,
    /// If it runs all the cases in one process, the sizes that it starts with.
    pub one_process_from: Option<[usize; 2]>,
    /// `None` for a language that it lacks. Each site names every language, so none is forgotten.
    pub(super) options: fn(LanguageId) -> Option<Options>,
    pub(super) allowance: fn(LanguageId) -> Allowance,
    /// What it has beyond the standard library.
    pub libraries: fn(LanguageId) -> &'static [Library],
}

/// What a language gets beyond the limits of the problem. They are multiplied first.
pub(super) struct Allowance {
    pub time_factor: u64,
    pub more_seconds: u64,
    pub memory_factor: u64,
    pub more_mb: u64,
}

pub(super) const NO_ALLOWANCE: Allowance =
    Allowance { time_factor: 1, more_seconds: 0, memory_factor: 1, more_mb: 0 };

/// BOJ's, which the sites that publish none borrow.
fn for_slow_languages(language: LanguageId) -> Allowance {
    match language {
        Rust | C | Cpp | Go => NO_ALLOWANCE,
        Java => Allowance { time_factor: 2, more_seconds: 1, memory_factor: 2, more_mb: 16 },
        Python => Allowance { time_factor: 3, more_seconds: 2, memory_factor: 2, more_mb: 32 },
        Pypy => Allowance { time_factor: 3, more_seconds: 2, memory_factor: 2, more_mb: 128 },
        JavaScript => Allowance { time_factor: 3, more_seconds: 2, memory_factor: 2, more_mb: 0 },
    }
}

/// Where we do not know the flags, garbage is collected early and so does not count as memory.
const JAVA_FLAGS: &[&str] = &["-Xmx1920m", "-Xmn32m", "-Xss256m", "-XX:+UseSerialGC"];

pub static BOJ: Site = Site {
    publishes_limits: true,
    refuses_html: true,
    one_process_from: None,
    options: |language| {
        Some(match language {
            Rust => Options {
                flags: &["--edition=2021", "-O"],
                version: Noted("1.73"),
                other_versions: &[Rust2024, Rust2018, Rust2015],
                lacks_packages: true,
                ..Options::PLAIN
            },
            C | Cpp => Options {
                flags: &["-O2", "-DONLINE_JUDGE", "-DBOJ"],
                version: Noted("11"),
                other_versions: &[Cpp17, Cpp14],
                ..Options::PLAIN
            },
            Java => Options {
                flags: &[
                    "-Xms1024m",
                    "-Xmx1920m",
                    "-Xss512m",
                    "-Dfile.encoding=UTF-8",
                    "-XX:+UseSerialGC",
                    "-DONLINE_JUDGE=1",
                    "-DBOJ=1",
                ],
                version: Held("11"),
                other_versions: &[Java15],
                ..Options::PLAIN
            },
            Python | Pypy => Options {
                flags: &["-W", "ignore"],
                version: Noted(if language == Python { "3.11" } else { "3.10" }),
                lacks_packages: true,
                ..Options::PLAIN
            },
            JavaScript => Options {
                // node.exe is built with a stack of 8 MB, and dies without a word beyond it.
                flags: if cfg!(windows) { &["--stack-size=7168"] } else { &["--stack-size=65536"] },
                version: Held("16"),
                lacks_packages: true,
                ..Options::PLAIN
            },
            Go => Options::PLAIN,
        })
    },
    allowance: |language| match language {
        Rust => Allowance { more_mb: 16, ..NO_ALLOWANCE },
        Go => Allowance { more_seconds: 2, more_mb: 512, ..NO_ALLOWANCE },
        _ => for_slow_languages(language),
    },
    libraries: |_| &[],
};

pub static LEETCODE: Site = Site {
    publishes_limits: false,
    refuses_html: false,
    one_process_from: Some([4, 1]),
    options: |language| {
        let for_all = Options { has_prelude: true, ..Options::PLAIN };
        let c_flags = &["-O2", "-DONLINE_JUDGE", "-Werror=return-type"];
        Some(match language {
            Rust => Options {
                flags: &["--edition=2024", "-Copt-level=2"],
                version: Held("1.88"),
                ..for_all
            },
            C => Options {
                flags: c_flags,
                version: Noted("14"),
                is_sanitized: true,
                has_glib: true,
                ..for_all
            },
            Cpp => Options {
                flags: c_flags,
                version: Noted("19"),
                is_sanitized: true,
                prefers_clang: true,
                ..for_all
            },
            Java => {
                Options { flags: JAVA_FLAGS, version: Noted("25"), has_previews: true, ..for_all }
            }
            Python | Pypy => Options { version: Noted("3.14"), ..for_all },
            JavaScript => Options { version: Noted("22"), wants_function: true, ..for_all },
            Go => Options { version: Noted("1.23"), ..for_all },
        })
    },
    allowance: for_slow_languages,
    libraries: |language| match language {
        Rust => &[libraries::LEETCODE_CRATES],
        C => &[libraries::UTHASH, libraries::GLIB],
        Cpp => &[libraries::FORMAT_HEADER, libraries::PRINT_HEADER],
        Java => &[],
        Python | Pypy => &[libraries::PYTHON_2, libraries::SORTED_CONTAINERS],
        JavaScript => &[libraries::LODASH, libraries::DATA_STRUCTURES],
        Go => &[libraries::GODS],
    },
};

/// Other processors spell this otherwise. There we repeat a flag.
const NATIVE: &str = if cfg!(target_arch = "x86_64") { "-march=native" } else { "-O2" };

pub static LUOGU: Site = Site {
    publishes_limits: true,
    refuses_html: false,
    one_process_from: None,
    options: |language| {
        let for_all = Options { variables: &[("ONLINE_JUDGE", "luogu")], ..Options::PLAIN };
        Some(match language {
            Rust => Options {
                flags: &["--edition=2024", "-Copt-level=2"],
                version: Held("1.88"),
                ..for_all
            },
            C => Options {
                flags: &["-std=c99", "-O2", "-DONLINE_JUDGE", "-fno-asm", NATIVE],
                version: Noted("15"),
                forbids_optimize: true,
                ..for_all
            },
            Cpp => Options {
                flags: &["-O2", "-DONLINE_JUDGE", "-fno-asm", "-fPIC", NATIVE],
                version: Noted("15"),
                other_versions: &[Cpp17, Cpp14],
                forbids_optimize: true,
                ..for_all
            },
            Java => Options {
                flags: &["-Xmx1920m", "-Xmn32m", "-Xss256m", "-XX:+UseSerialGC", "-DONLINE_JUDGE"],
                version: Noted("21"),
                ..for_all
            },
            Python => Options { version: Noted("3.13"), ..for_all },
            Pypy => Options { version: Noted("3.10"), lacks_packages: true, ..for_all },
            JavaScript => Options { version: Noted("22"), ..for_all },
            Go => Options { version: Noted("1.24"), ..for_all },
        })
    },
    allowance: |_| NO_ALLOWANCE,
    libraries: |language| match language {
        Cpp => &[libraries::FORMAT_HEADER, libraries::PRINT_HEADER],
        Python => &[libraries::NUMPY],
        _ => &[],
    },
};

pub static CSES: Site = Site {
    publishes_limits: true,
    refuses_html: false,
    one_process_from: None,
    options: |language| match language {
        Rust => Some(Options {
            flags: &["--edition=2021", "-Copt-level=3"],
            version: Held("1.75"),
            other_versions: &[Rust2018],
            ..Options::PLAIN
        }),
        C => Some(Options { flags: &["-std=c99", "-O2"], version: Noted("13"), ..Options::PLAIN }),
        Cpp => Some(Options {
            flags: &["-O2"],
            version: Noted("13"),
            other_versions: &[Cpp17, Cpp11],
            ..Options::PLAIN
        }),
        Java => Some(Options {
            flags: JAVA_FLAGS,
            version: Held("11"),
            takes_any_class: true,
            ..Options::PLAIN
        }),
        Python => Some(Options { version: Noted("3.12"), lacks_packages: true, ..Options::PLAIN }),
        Pypy => Some(Options { version: Noted("3.9"), lacks_packages: true, ..Options::PLAIN }),
        JavaScript => Some(Options { version: Held("18"), lacks_packages: true, ..Options::PLAIN }),
        Go => None,
    },
    allowance: |_| NO_ALLOWANCE,
    libraries: |language| match language {
        Rust => &[libraries::RAND],
        Cpp => &[libraries::FORMAT_HEADER],
        Python | Pypy => &[libraries::PYTHON_2],
        _ => &[],
    },
};

pub static PROGRAMMERS: Site = Site {
    publishes_limits: false,
    refuses_html: false,
    one_process_from: None,
    options: |language| match language {
        Cpp => Some(Options {
            flags: &["-O2", "-DONLINE_JUDGE"],
            wants_function: true,
            prefers_clang: true,
            ..Options::PLAIN
        }),
        Java => Some(Options { flags: JAVA_FLAGS, ..Options::PLAIN }),
        Python | JavaScript => Some(Options { wants_function: true, ..Options::PLAIN }),
        Rust | C | Pypy | Go => None,
    },
    allowance: |_| NO_ALLOWANCE,
    libraries: |_| &[],
};

pub static GEEKSFORGEEKS: Site = Site {
    publishes_limits: false,
    refuses_html: false,
    one_process_from: Some([4, 1]),
    options: |language| match language {
        Cpp => {
            Some(Options { flags: &["-O2", "-DONLINE_JUDGE"], has_prelude: true, ..Options::PLAIN })
        }
        Java => Some(Options { flags: JAVA_FLAGS, has_prelude: true, ..Options::PLAIN }),
        Python | JavaScript => Some(Options::PLAIN),
        Rust | C | Pypy | Go => None,
    },
    allowance: for_slow_languages,
    libraries: |_| &[],
};
