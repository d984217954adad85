//! Joins the folder of simd into one program.

use std::sync::OnceLock;

macro_rules! modules {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../simd/", $name, ".rs")))),*] };
}

/// The root file, with each `mod NAME;` replaced by that module.
pub fn simd() -> &'static str {
    static JOINED: OnceLock<String> = OnceLock::new();
    JOINED.get_or_init(|| {
        let mut program = include_str!("../simd.rs").to_owned();
        for (name, text) in modules![
            "lines", "cells", "quarters", "vector", "tables", "dense", "tree", "sieve", "worker",
            "portable", "avx2", "avx512", "cost", "share"
        ] {
            let declaration = format!("#[path = \"simd/{name}.rs\"]\nmod {name};\n");
            program = program.replace(&declaration, &format!("mod {name} {{\n{text}}}\n\n"));
        }
        program
    })
}
