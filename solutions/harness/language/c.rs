//! C.

use super::c_family::{self, Dialect, STRICT_GCC};
use super::newer::is_older;
use super::words::contains_any;
use super::{
    BuildRequest, Checked, Fallback, Language, LanguageId, Purpose, Recipe, Returns, Role, Shape,
};
use crate::error::Result;
use crate::process::find_program;

pub const C: Language = Language {
    id: LanguageId::C,
    name: "c",
    aliases: &[],
    extensions: &["c"],
    comment: "//",
    count_starter: COUNT_STARTER,
    general_starter: GENERAL_STARTER,
    method: FUNCTION,
    function: FUNCTION,
    returns: &[
        (Returns::Count, "int METHOD(int n)", "return 0;"),
        (Returns::Boards, "char*** METHOD(int n, int* returnSize, int** returnColumnSizes)", "// The boards and *returnColumnSizes must come from malloc.\n*returnSize = 0;\n*returnColumnSizes = NULL;\nreturn NULL;"),
    ],
    traces: c_family::TRACES,
    recipe,
};

const DIALECT: Dialect = Dialect {
    extension: "c",
    compilers: &["gcc", "cc", "clang"],
    standards: &["-std=gnu11"],
    for_clang: &[
        "-Wno-error=implicit-function-declaration",
        "-Wno-error=implicit-int",
        "-Wno-error=int-conversion",
        "-Wno-error=incompatible-pointer-types",
        "-Wno-error=return-type",
        "-Wno-return-mismatch",
    ],
    for_a_strict_gcc: &["-fpermissive"],
    trial: "int main(void) { return 0; }\n",
};

const ERRORS_OF_A_STRICT_GCC: [&str; 6] = [
    "[-Wdeclaration-missing-parameter-type]",
    "[-Wreturn-mismatch]",
    "[-Wimplicit-function-declaration]",
    "[-Wimplicit-int]",
    "[-Wint-conversion]",
    "[-Wincompatible-pointer-types]",
];

const GENERAL_STARTER: &str = r#"#include <stdio.h>

int main(void) {
    char words[64][16];
    int count = 0;
    while (count < 64 && scanf("%15s", words[count]) == 1) count++;
    // Your search goes here.
    printf("0\n");
    return 0;
}
"#;

const COUNT_STARTER: &str = r#"#include <stdio.h>

long long count(int n) {
    // Your search goes here.
    return 0;
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    printf("%lld\n", count(n));
    return 0;
}
"#;

/// C returns a list through more parameters, so its `ANSWER` is the whole heading.
const FUNCTION: Shape = Shape { declaration: "ANSWER {\n    BODY\n}", call: "METHOD" };

/// A newer compiler's own standard has more than the sites'.
const WITH_OWN_STANDARD: Fallback = Fallback {
    recipe: |request| build(request, &Dialect { standards: &[], ..DIALECT }),
    note: "",
    applies: |_| true,
    role: Role::Builds,
};

/// What a compiler says of a file that needs GLib, with or without its header.
pub const GLIB_ERRORS: &[&str] = &[
    "glib.h",
    "type name 'GArray'",
    "type name 'GHashTable'",
    "type name 'GList'",
    "type name 'GPtrArray'",
    "type name 'GQueue'",
    "type name 'GSList'",
    "type name 'GString'",
    "type name 'GTree'",
];

const WITH_GLIB: Fallback = Fallback {
    recipe: with_glib,
    note: "built with GLib, which the site has",
    applies: |said| contains_any(said, GLIB_ERRORS),
    role: Role::BuildsOrExplains,
};

fn recipe(request: &BuildRequest) -> Result<Recipe> {
    let mut recipe = build(request, &DIALECT)?;
    if request.options.has_glib {
        recipe.fallbacks.push(WITH_GLIB);
    }
    if request.purpose == Purpose::Running {
        recipe.fallbacks.push(WITH_OWN_STANDARD);
    }
    Ok(recipe)
}

/// Only pkg-config knows where GLib is. If it does not, the build fails as before.
fn with_glib(request: &BuildRequest) -> Result<Recipe> {
    let mut recipe = build(request, &DIALECT)?;
    let Some(pkg_config) = find_program("pkg-config") else { return Ok(recipe) };
    let question = request.invoke(pkg_config, &[&["--cflags", "--libs", "glib-2.0"]]);
    let flags = request.trial(&question, request.time)?.stdout.start();
    recipe.compile.arguments.extend(flags.split_whitespace().map(Into::into));
    recipe.compile.arguments.extend(["-include", "glib.h"].map(Into::into));
    Ok(recipe)
}

fn build(request: &BuildRequest, dialect: &Dialect) -> Result<Recipe> {
    let is_list =
        request.signature.as_ref().is_some_and(|method| method.returns == Returns::Boards);
    let driver = include_str!("drivers/queens_driver.c")
        .replace("QUEENS_RETURNS_LIST", if is_list { "1" } else { "0" });
    let main = request.write_files(
        &request.file(dialect.extension),
        c_family::text(request),
        ("queens_driver.c", &driver),
    )?;
    let (compiler, is_clang) = c_family::gcc(request, dialect)?;
    let mut recipe = c_family::recipe(request, dialect, compiler, &main)?;
    if is_clang {
        recipe.compiler_note = Some(c_family::CLANG_FOR_GCC.into());
    }
    let is_strict = request.options.version.number().is_some_and(|gcc| !is_older(gcc, STRICT_GCC));
    if is_strict && recipe.site_check.is_none() {
        recipe.site_check = Some(Box::new(|request, said| {
            Ok(error_of_a_strict_gcc(&request.file("c:"), said)
                .map_or(Checked::Passes, Checked::Noted))
        }));
    }
    Ok(recipe)
}

/// No source says whether a site turns these errors off, so they never fail a file here.
fn error_of_a_strict_gcc(file: &str, said: &str) -> Option<String> {
    for warning in said.lines().filter(|line| contains_any(line, &ERRORS_OF_A_STRICT_GCC)) {
        let Some((place, message)) = warning.split_once(": warning: ") else { continue };
        let Some((_, line_and_column)) = place.split_once(file) else { continue };
        let line = line_and_column.split(':').next()?;
        return Some(format!(
            "the site's version of GCC may refuse line {line}, since from {STRICT_GCC} on this is \
             an error: {message}"
        ));
    }
    None
}
