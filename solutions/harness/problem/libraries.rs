//! What a site has and this machine may lack, and how the error of a tool here shows that.

use crate::language::{
    code::only_code, outline::delimiters, words::contains_any, LanguageId::Python, GLIB_ERRORS,
};

pub struct Library {
    pub name: &'static str,
    sign: Sign,
}

enum Sign {
    /// One of these stands in the error.
    Words(&'static [&'static str]),
    /// It takes the error and the source.
    Test(fn(&str, &str) -> bool),
}

pub const UTHASH: Library =
    Library { name: "uthash", sign: Sign::Words(&["UT_hash_handle", "uthash.h"]) };
pub const GLIB: Library = Library { name: "GLib", sign: Sign::Words(GLIB_ERRORS) };
pub const FORMAT_HEADER: Library = Library {
    name: "<format>",
    sign: Sign::Words(&["'format' file not found", " format: No such"]),
};
pub const PRINT_HEADER: Library =
    Library { name: "<print>", sign: Sign::Words(&["'print' file not found", " print: No such"]) };
pub const LODASH: Library =
    Library { name: "lodash", sign: Sign::Words(&[": _ is not defined", "module 'lodash'"]) };
pub const DATA_STRUCTURES: Library = Library {
    name: "datastructures-js",
    sign: Sign::Test(|error, _| misses_data_structure(error)),
};
pub const SORTED_CONTAINERS: Library = Library {
    name: "sortedcontainers",
    sign: Sign::Words(&[
        "No module named 'sortedcontainers'",
        "name 'sortedcontainers' is not",
        "name 'SortedList' is not",
        "name 'SortedKeyList' is not",
        "name 'SortedDict' is not",
        "name 'SortedSet' is not",
    ]),
};
pub const NUMPY: Library =
    Library { name: "NumPy", sign: Sign::Words(&["No module named 'numpy'"]) };
pub const PYTHON_2: Library = Library { name: "Python 2", sign: Sign::Test(needs_python_2) };
pub const GODS: Library =
    Library { name: "emirpasic/gods", sign: Sign::Words(&["github.com/emirpasic/gods"]) };
pub const RAND: Library =
    Library { name: "the crate rand", sign: Sign::Test(|error, _| misses_crate(error, &["rand"])) };
pub const LEETCODE_CRATES: Library = Library {
    name: "the crates rand, regex and itertools",
    sign: Sign::Test(|error, _| misses_crate(error, &["rand", "regex", "itertools"])),
};

/// The classes of datastructures-js that LeetCode loads. Its trees, tries and graphs need `require`.
const LOADED_CLASSES: &str =
    "Queue Deque Stack Heap MinHeap MaxHeap PriorityQueue MinPriorityQueue \
    MaxPriorityQueue LinkedList LinkedListNode DoublyLinkedList DoublyLinkedListNode EnhancedSet";
const PACKAGES: &str =
    "queue deque stack heap priority-queue linked-list set binary-search-tree trie graph";

/// What Python 3 says of Python 2.
pub const PYTHON_2_ERRORS: &[&str] = &[
    "name 'xrange' is not",
    "name 'raw_input' is not",
    "Missing parentheses in call to 'print'",
    "no attribute 'has_key'",
    "no attribute 'iteritems'",
    "no attribute 'itervalues'",
    "no attribute 'maxint'",
];

/// Python 2's `/` gives an int, and its `range` and `map` give lists. A learner of Python 3 gets
/// these errors too, so they count only in a file that began as LeetCode's starter for Python 2.
const MAYBE_PYTHON_2: &[&str] = &[
    "'float' object cannot be interpreted as an integer",
    "not float",
    "'range' object",
    "'range' and",
    "'map' object",
    "'filter' object",
    "name 'long' is not",
    "name 'unicode' is not",
];

impl Library {
    /// Whether the first line of an error shows that this machine lacks it.
    pub fn is_missed(&self, error: &str, source: &str) -> bool {
        match self.sign {
            Sign::Words(words) => contains_any(error, words),
            Sign::Test(test) => test(error, source),
        }
    }
}

fn misses_data_structure(error: &str) -> bool {
    let misses_class = |name| error.contains(&format!(": {name} is not defined"));
    let misses_package = |name| error.contains(&format!("module '@datastructures-js/{name}'"));
    LOADED_CLASSES.split(' ').any(misses_class) || PACKAGES.split(' ').any(misses_package)
}

fn misses_crate(error: &str, names: &[&str]) -> bool {
    // A variable or a function of the user's may have the name of a crate.
    let is_users = contains_any(error, &["cannot find value", "function `"]);
    !is_users && names.iter().any(|name| error.contains(&format!(" `{name}`")))
}

fn needs_python_2(error: &str, source: &str) -> bool {
    let is_starter = source.contains("class Solution(object)");
    let is_old =
        contains_any(error, PYTHON_2_ERRORS) || (is_starter && contains_any(error, MAYBE_PYTHON_2));
    // Python 2 has no `->`, so a file with one fails on the site too.
    is_old && !only_code(source, delimiters(Some(Python))).contains("->")
}
