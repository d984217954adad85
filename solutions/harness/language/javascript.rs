//! JavaScript, run by node.

use super::order::tool;
use super::{Language, Order, Recipe, Returned, Returns, Shape, Traces};
use crate::error::Result;
use crate::hint::{site_may_accept, Evidence};

pub static LANGUAGE: Language = Language {
    name: "javascript",
    aliases: &["js", "node", "nodejs", "node.js"],
    extensions: &["js", "cjs"],
    delimiters: &[("//", "\n"), ("/*", "*/"), ("\"", "\""), ("'", "'"), ("`", "`")],
    counter: COUNTER,
    reader: READER,
    method: METHOD,
    function: FUNCTION,
    returns: &[
        Returned { kind: Returns::Count, spelling: "number", nothing: "return 0;" },
        Returned { kind: Returns::Boards, spelling: "string[][]", nothing: "return [];" },
        Returned { kind: Returns::Positions, spelling: "number[][]", nothing: "return [];" },
    ],
    traces: Traces {
        openings: &["Main.js:", "Solution.js:"],
        noise: &["node:internal", "(node:", "Node.js v"],
    },
    clashes: &[],
    recipe,
    hint,
    when_slow: None,
};

const READER: &str = r#"const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
// Your search goes here.
console.log("0");
"#;

const COUNTER: &str = r#"function count(n) {
    // Your search goes here.
    return 0;
}

const n = Number(require("fs").readFileSync(0, "utf8"));
console.log(String(count(n)));
"#;

const METHOD: Shape = Shape {
    declaration: "\
class Solution {
    /** @return {ANSWER} */
    METHOD(n) {
        BODY
    }
}",
    call: "new Solution().METHOD(n)",
};

const FUNCTION: Shape = Shape {
    declaration: "\
/** @return {ANSWER} */
var METHOD = function(n) {
    BODY
};",
    call: "METHOD(n)",
};

fn recipe(order: &Order) -> Result<Recipe> {
    let (node, file) = (tool(&["node", "nodejs"])?, order.file("js"));
    let driver = ("queens_driver.js", include_str!("drivers/queens_driver.js"));
    let main = order.write_files(&file, &order.source.text, driver)?;
    // Or a package in some folder above would decide what kind of file this is.
    order.write("package.json", "{}")?;
    let mut run = order.invoke(node.clone(), &[order.flags, &[&main]]);
    // It would make `console.log` paint numbers.
    run.environment.push(("FORCE_COLOR", "0"));
    Ok(Recipe { compile: order.invoke(node, &[&["--check", &file]]), run, ..Recipe::default() })
}

fn hint(evidence: &Evidence) -> Option<String> {
    if evidence.problem.site.has_extras && evidence.says(&[": _ is not defined"]).is_some() {
        return Some(site_may_accept("it loads lodash as `_`, and we do not"));
    }
    evidence.says(&[".toSorted is not a", ".toReversed is not a", ".toSpliced is not a"])?;
    Some(site_may_accept("this node is older than version 20"))
}
