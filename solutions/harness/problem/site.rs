//! How each site builds and runs a solution: its flags, its allowances and its habits.

use crate::language::Language;

pub struct Site {
    /// False if the site keeps its limits to itself, so that we had to choose.
    pub publishes_limits: bool,
    /// Whether it includes or imports the standard library for a solution.
    pub has_prelude: bool,
    /// Whether it has popular libraries too, and Python 2.
    pub has_extras: bool,
    /// Whether it runs C and C++ under AddressSanitizer.
    pub is_sanitized: bool,
    /// If it runs all the cases in one process, the sizes that it starts with.
    pub one_process_from: Option<[usize; 2]>,
    /// The languages that it has. `None` is all of ours.
    languages: Option<&'static [&'static str]>,
    /// By language. One that is not named gets `Terms::PLAIN`.
    terms: &'static [(&'static str, Terms)],
}

pub struct Terms {
    /// For the compiler, or for the interpreter or virtual machine if there is one.
    pub flags: &'static [&'static str],
    /// Whether a solution is a free function, where the language could have a method of `Solution`.
    pub wants_function: bool,
    pub(super) seconds: Allowance,
    pub(super) memory_mb: Allowance,
}

pub(super) struct Allowance {
    times: u64,
    plus: u64,
}

impl Allowance {
    pub(super) fn applied_to(&self, limit: u64) -> u64 {
        self.times * limit + self.plus
    }
}

impl Terms {
    pub const PLAIN: Terms = flags(&[]);

    const fn function(self) -> Terms {
        Terms { wants_function: true, ..self }
    }

    const fn seconds(self, times: u64, plus: u64) -> Terms {
        Terms { seconds: Allowance { times, plus }, ..self }
    }

    const fn memory_mb(self, times: u64, plus: u64) -> Terms {
        Terms { memory_mb: Allowance { times, plus }, ..self }
    }
}

const fn flags(flags: &'static [&'static str]) -> Terms {
    const NONE: Allowance = Allowance { times: 1, plus: 0 };
    Terms { flags, wants_function: false, seconds: NONE, memory_mb: NONE }
}

impl Site {
    pub(super) fn offers(&self, language: &Language) -> bool {
        self.languages.is_none_or(|names| names.contains(&language.name))
    }

    pub fn terms(&self, language: &Language) -> &'static Terms {
        let named = self.terms.iter().find(|(name, _)| *name == language.name);
        named.map_or(&Terms::PLAIN, |(_, terms)| terms)
    }
}

const RUST_2021: Terms = flags(&["--edition", "2021", "-O"]);
const OPTIMISED_C: Terms = flags(&["-O2", "-DONLINE_JUDGE"]);
const BOJ_C: Terms = flags(&["-O2", "-DONLINE_JUDGE", "-DBOJ"]);
const BOJ_JAVA: &[&str] = &[
    "-Xms1024m",
    "-Xmx1920m",
    "-Xss512m",
    "-Dfile.encoding=UTF-8",
    "-XX:+UseSerialGC",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
];
const BOJ_PYTHON: Terms = flags(&["-W", "ignore"]).seconds(3, 2);
/// Where we do not know the flags, garbage is collected early and so does not count as memory.
const JAVA: Terms = flags(&["-Xmx1920m", "-Xmn32m", "-Xss256m", "-XX:+UseSerialGC"]);

/// A site that wants whole programs, and gives no language more time than another.
const PLAIN: Site = Site {
    publishes_limits: true,
    has_prelude: false,
    has_extras: false,
    is_sanitized: false,
    one_process_from: None,
    languages: None,
    terms: &[("rust", RUST_2021), ("c", OPTIMISED_C), ("cpp", OPTIMISED_C), ("java", JAVA)],
};

pub static LUOGU: Site = PLAIN;
pub static CSES: Site = PLAIN;

pub static BOJ: Site = Site {
    terms: &[
        ("rust", RUST_2021),
        ("c", BOJ_C),
        ("cpp", BOJ_C),
        ("java", flags(BOJ_JAVA).seconds(2, 1).memory_mb(2, 16)),
        ("python", BOJ_PYTHON.memory_mb(2, 32)),
        ("pypy", BOJ_PYTHON.memory_mb(2, 128)),
        ("javascript", flags(&["--stack-size=65536"]).seconds(3, 2).memory_mb(2, 0)),
    ],
    ..PLAIN
};

/// It publishes no allowances, so it borrows BOJ's.
pub static LEETCODE: Site = Site {
    publishes_limits: false,
    has_prelude: true,
    has_extras: true,
    is_sanitized: true,
    one_process_from: Some([4, 1]),
    terms: &[
        ("rust", flags(&["--edition", "2024", "-C", "opt-level=2"])),
        ("c", OPTIMISED_C),
        ("cpp", OPTIMISED_C),
        ("java", JAVA.seconds(2, 1).memory_mb(2, 16)),
        ("python", Terms::PLAIN.seconds(3, 2).memory_mb(2, 32)),
        ("pypy", Terms::PLAIN.seconds(3, 2).memory_mb(2, 128)),
        ("javascript", Terms::PLAIN.function().seconds(3, 2).memory_mb(2, 0)),
    ],
    ..PLAIN
};

const FOUR_LANGUAGES: Option<&[&str]> = Some(&["cpp", "java", "python", "javascript"]);

pub static PROGRAMMERS: Site = Site {
    publishes_limits: false,
    languages: FOUR_LANGUAGES,
    terms: &[
        ("cpp", OPTIMISED_C.function()),
        ("java", JAVA),
        ("python", Terms::PLAIN.function()),
        ("javascript", Terms::PLAIN.function()),
    ],
    ..PLAIN
};

/// It borrows BOJ's allowances too.
pub static GEEKSFORGEEKS: Site = Site {
    publishes_limits: false,
    has_prelude: true,
    one_process_from: Some([4, 1]),
    languages: FOUR_LANGUAGES,
    terms: &[
        ("cpp", OPTIMISED_C),
        ("java", JAVA.seconds(2, 1).memory_mb(2, 16)),
        ("python", Terms::PLAIN.seconds(3, 2).memory_mb(2, 32)),
        ("javascript", Terms::PLAIN.seconds(3, 2).memory_mb(2, 0)),
    ],
    ..PLAIN
};
