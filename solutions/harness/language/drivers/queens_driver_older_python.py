"""Prints the first line of a file that an older Python refuses, if there is one.

If that is for a name in a type hint, the name follows. The arguments are the file, which this Python
compiles, and the older version, such as 3.11.
"""

from __future__ import annotations

import ast
import builtins
import sys
import tokenize
from collections.abc import Iterator
from importlib import import_module

# Before this version, an f-string ended at its next quote, like any other string.
FREE_F_STRINGS: tuple[int, int] = (3, 12)
# Before this one, a type hint was evaluated where it stands.
LAZY_HINTS: tuple[int, int] = (3, 14)


def newer_grammar(path: str, version: tuple[int, int]) -> int | None:
    with open(path, "rb") as source:
        try:
            ast.parse(source.read(), feature_version=version)
        except SyntaxError as error:
            return error.lineno
    return None


def breaks_out(token: tokenize.TokenInfo, quote: str) -> bool:
    """Whether an older Python refuses this token inside the braces of an f-string."""
    if token.type == tokenize.COMMENT or quote in token.string or "\\" in token.string:
        return True
    return len(quote) == 1 and "\n" in token.string


def newer_f_string(path: str) -> int | None:
    """The parser takes these whatever version it is told to play."""
    quotes: list[str] = []
    with open(path, "rb") as source:
        for token in tokenize.tokenize(source.readline):
            kind = tokenize.tok_name[token.type]
            is_own_text = kind in ("FSTRING_MIDDLE", "FSTRING_END")
            enclosing = quotes[:-1] if is_own_text else quotes
            if any(breaks_out(token, quote) for quote in enclosing):
                return token.start[0]
            if kind == "FSTRING_START":
                quotes.append(token.string.lstrip("fFrR"))
            elif kind == "FSTRING_END":
                quotes.pop()
    return None


def known_names(tree: ast.Module) -> set[str] | None:
    """All that the file gives a meaning anywhere. `None` if we cannot tell."""
    names = set(dir(builtins))
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.split(".")[0])
        elif isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            try:
                names.update(dir(import_module(node.module or "")))
            except (ImportError, ValueError):
                return None
    return names


def evaluated_hints(node: ast.AST, is_in_function: bool) -> Iterator[ast.expr]:
    """No version evaluates the hint of a function's own variable."""
    if isinstance(node, ast.arg) and node.annotation:
        yield node.annotation
    elif isinstance(node, ast.AnnAssign) and not is_in_function:
        yield node.annotation
    elif isinstance(node, ast.FunctionDef):
        is_in_function = True
        if node.returns:
            yield node.returns
    for child in ast.iter_child_nodes(node):
        yield from evaluated_hints(child, is_in_function)


def unknown_name_in_a_hint(path: str) -> ast.Name | None:
    with open(path, "rb") as source:
        tree = ast.parse(source.read())
    known = known_names(tree)
    # The second comes from `from __future__ import annotations`.
    if known is None or "annotations" in known:
        return None
    for hint in evaluated_hints(tree, False):
        for node in ast.walk(hint):
            if isinstance(node, ast.Name) and node.id not in known:
                return node
    return None


def main() -> None:
    path = sys.argv[1]
    major, minor = map(int, sys.argv[2].split("."))
    line = newer_grammar(path, (major, minor))
    if line is None and (major, minor) < FREE_F_STRINGS:
        line = newer_f_string(path)
    if line is not None:
        print(line)
    elif (major, minor) < LAZY_HINTS <= sys.version_info[:2]:
        name = unknown_name_in_a_hint(path)
        if name:
            print(name.lineno, name.id)


if __name__ == "__main__":
    main()
