//! Python 3, run by PyPy.

use super::python::{recipe, PYTHON};
use super::Language;

pub static LANGUAGE: Language = Language {
    name: "pypy",
    aliases: &["pypy3"],
    recipe: |order| recipe(order, &["pypy3", "pypy"]),
    when_slow: None,
    ..PYTHON
};
