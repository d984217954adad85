//! JavaScript, run by node.

use super::request::tool;
use super::{BuildRequest, Language, LanguageId, Recipe, Returns, Shape, Traces, Version};
use crate::error::Result;

pub const JAVASCRIPT: Language = Language {
    id: LanguageId::JavaScript,
    name: "javascript",
    aliases: &["js", "node", "nodejs", "node.js"],
    extensions: &["js", "cjs"],
    comment: "//",
    count_starter: COUNT_STARTER,
    general_starter: GENERAL_STARTER,
    method: METHOD,
    function: FUNCTION,
    returns: &[
        (Returns::Count, "number", "return 0;"),
        (Returns::Boards, "string[][]", "return [];"),
        (Returns::Positions, "number[][]", "return [];"),
    ],
    traces: Traces {
        openings: &["Main.js:", "Solution.js:"],
        noise: &["node:internal", "(node:", "Node.js v"],
    },
    recipe,
};

const GENERAL_STARTER: &str = r#"const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
// Your search goes here.
console.log("0");
"#;

const COUNT_STARTER: &str = r#"function count(n) {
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

const STREAMS: &str = "queens_driver_streams.js";
const AS_OLDER_NODE: &str = "queens_driver_older_node.js";

fn recipe(request: &BuildRequest) -> Result<Recipe> {
    let node = tool(&["node", "nodejs"])?;
    let file = request.file("js");
    let driver = ("queens_driver.js", include_str!("drivers/queens_driver.js"));
    let main = request.write_files(&file, &request.source.text, driver)?;
    // Or a newer node than the sites' would take a file with `import` for a module.
    request.write("package.json", r#"{"type": "commonjs"}"#)?;
    request.write(STREAMS, include_str!("drivers/queens_driver_streams.js"))?;
    let streams = ["--require", &request.path_of(STREAMS)];
    let mut run = request.invoke(node.clone(), &[request.options.flags, &streams]);
    let mut compiler_note = None;
    if let Version::Held(version) = request.options.version {
        let script = include_str!("drivers/queens_driver_older_node.js");
        request.write(AS_OLDER_NODE, script.replace("QUEENS_VERSION", version))?;
        run.arguments.extend(["--require", &request.path_of(AS_OLDER_NODE)].map(Into::into));
        compiler_note =
            Some(format!("the site has node {version}, so newer functions are taken away here"));
    }
    if let Some(script) = request.script_to_run(&request.source.text)? {
        run.arguments.push(script.into());
        // node reports a syntax error as it starts.
        let compile = request.invoke(node, &[&["--version"]]);
        return Ok(Recipe { compile, run, ..Recipe::default() });
    }
    run.arguments.push(request.path_of(&main).into());
    // With its own small stack, node says that it is full.
    let strict_run = Some(request.invoke(node.clone(), &[&streams, &[&main]]));
    Ok(Recipe {
        compile: request.invoke(node, &[&["--check", &file]]),
        run,
        strict_run,
        compiler_note,
        ..Recipe::default()
    })
}
