//! How a site treats one language.

/// A site that has this edition has at least this version.
pub const FIRST_WITH_RUST_2024: &str = "1.85";

#[derive(Clone, Copy)]
pub struct Options {
    /// For the compiler, or for the interpreter or virtual machine if there is one.
    pub flags: &'static [&'static str],
    /// What a program finds in its environment: each name, and its value.
    pub variables: &'static [(&'static str, &'static str)],
    /// That of the site's compiler or interpreter.
    pub version: Version,
    /// What else the site offers, to be tried if a file does not compile.
    pub other_versions: &'static [OtherVersion],
    /// Whether a solution is a free function, where the language could have a method of `Solution`.
    pub wants_function: bool,
    /// Whether the site brings in the standard library for the solution.
    pub has_prelude: bool,
    /// Whether the site runs it under sanitizers.
    pub is_sanitized: bool,
    /// Whether the site's compiler is Clang.
    pub prefers_clang: bool,
    /// Whether the site's Java has its preview features turned on.
    pub has_previews: bool,
    /// Whether the site's C has GLib.
    pub has_glib: bool,
    /// Whether the site's GCC refuses to optimise by a pragma or an attribute.
    pub forbids_optimize: bool,
    /// Whether the site is known to have no packages but the standard library.
    pub lacks_packages: bool,
    /// Whether Java's main class may have another name than `Main`.
    pub takes_any_class: bool,
}

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Version {
    Unknown,
    /// It can add a note, and never fails a file: we cannot confirm it, or cannot hold a file to it.
    Noted(&'static str),
    /// A file that needs more than this fails.
    Held(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum OtherVersion {
    Cpp17,
    Cpp14,
    Cpp11,
    Java15,
    Rust2024,
    Rust2018,
    Rust2015,
}

impl Options {
    /// No flags, and no habits.
    pub const PLAIN: Options = Options {
        flags: &[],
        variables: &[],
        version: Version::Unknown,
        other_versions: &[],
        wants_function: false,
        has_prelude: false,
        is_sanitized: false,
        prefers_clang: false,
        has_previews: false,
        has_glib: false,
        forbids_optimize: false,
        lacks_packages: false,
        takes_any_class: false,
    };

    pub fn offers(&self, version: OtherVersion) -> bool {
        self.other_versions.contains(&version)
    }

    /// The newest version that a user of the site can pick, as far as we know.
    pub fn newest_version(&self) -> Option<&'static str> {
        if self.offers(OtherVersion::Java15) {
            Some("15")
        } else if self.offers(OtherVersion::Rust2024) {
            Some(FIRST_WITH_RUST_2024)
        } else {
            self.version.number()
        }
    }

    /// Without what only holds a file to the tools of the site.
    pub fn lenient(self) -> Options {
        Options {
            version: Version::Unknown,
            forbids_optimize: false,
            lacks_packages: false,
            takes_any_class: true,
            ..self
        }
    }
}

impl Version {
    pub fn number(self) -> Option<&'static str> {
        match self {
            Version::Unknown => None,
            Version::Noted(number) | Version::Held(number) => Some(number),
        }
    }
}
