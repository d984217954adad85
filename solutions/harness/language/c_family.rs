//! What C and C++ share: the compiler's command line.

use super::order::tool;
use super::{Order, Recipe};
use crate::error::Result;

pub struct Dialect {
    pub extension: &'static str,
    pub compilers: &'static [&'static str],
    pub standard: &'static str,
}

/// `main` is the file to compile, which has been written.
pub fn recipe(order: &Order, dialect: &Dialect, main: &str) -> Result<Recipe> {
    let flags = [&[dialect.standard, "-lm"], order.flags].concat();
    Ok(order.native(tool(dialect.compilers)?, &[main], &flags))
}
