//! Calls the submitted method on the n from stdin, and writes its answer as JSON to the file named
//! by the argument. That leaves stdout to the solution's debug prints.

#[allow(dead_code)]
struct Solution;

#[allow(dead_code, unused_imports)]
mod submitted {
    // A glob import gives way, should the file declare a `Solution` of its own.
    use super::*;

    include!("Solution.rs");

    pub fn queens_driver_call(n: i32) -> QUEENS_ANSWER {
        QUEENS_CALL
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = String::new();
    std::io::stdin().read_line(&mut input)?;
    let answer = submitted::queens_driver_call(input.trim().parse()?);
    let path = std::env::args_os().nth(1).ok_or("no file for the answer")?;
    // For numbers, and for lists of legal rows, Rust's debug form is JSON.
    Ok(std::fs::write(path, format!("{answer:?}"))?)
}
