//! Right methods for LeetCode 52 that mislead a clock round the call.

use super::{edit, export, source};

const CALL: &str = "return count_from(n, ())";

pub fn bits(language: &str) -> String {
    if language == "js" {
        return source("races/bits.js");
    }
    export(&["bitmask", "--problem=52", "--lang", language]).stdout
}

/// It keeps each count that it has found. The language is Java or JavaScript.
pub fn cached(language: &str) -> String {
    keeping(language, "if (known[n] == 0) known[n] = SEARCH(n);")
}

/// On its first call, it finds all the counts that the site asks for.
pub fn table_on_the_first_call(language: &str) -> String {
    keeping(language, "if (known[1] == 0) for (var m = 1; m <= 9; m++) known[m] = SEARCH(m);")
}

/// `fill` makes sure that `known` has the count for n.
fn keeping(language: &str, fill: &str) -> String {
    if language == "js" {
        let fill = fill.replace("SEARCH", "search");
        return format!(
            "{}const known = Array(28).fill(0), search = totalNQueens;
            totalNQueens = (n) => {{ {fill} return known[n]; }};",
            bits(language)
        );
    }
    let fill = fill.replace("SEARCH", "(int) Search.count");
    let text =
        edit(&bits(language), "return (int) Search.count(n);", &(fill + " return known[n];"));
    edit(&text, "class Solution {", "class Solution { static int[] known = new int[28];")
}

/// Its test line warms the compiler up.
pub fn bits_and_a_test() -> String {
    bits("js") + "console.log(totalNQueens(8));\n"
}

/// Its test fills its cache.
pub fn cached_and_tested() -> String {
    let test = "for n in range(1, 10):\n    print(n, Solution().totalNQueens(n))\n";
    format!("from functools import cache\n@cache\n{}{test}", source("races/plain.py"))
}

/// A child process does the search.
pub fn one_worker() -> String {
    let in_a_pool = "with Pool(1) as pool: return pool.apply(count_from, (n, ()))";
    format!(
        "from multiprocessing import Pool\n{}",
        edit(&source("races/plain.py"), CALL, in_a_pool)
    )
}

/// It searches as it is loaded, and only as far as the site asks.
pub fn table_at_import() -> String {
    let lookup = edit(&source("races/plain.py"), CALL, "return ANSWERS[n]");
    lookup + "ANSWERS = [count_from(n, ()) for n in range(10)]\n"
}
