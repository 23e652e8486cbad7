"""Lists the mutants of a source file."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from .tokens import Token, find_outside_brackets, tokenize

_BINARY = {
    "<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==", "&&": "||", "||": "&&",
    "+": "-", "-": "+", "*": "+", "/": "*", "%": "/", "+=": "-=", "-=": "+=", "*=": "+=",
    "&": "|", "|": "&", "^": "&", "<<": ">>", ">>": "<<", "&=": "|=", "|=": "&=", "^=": "&=",
}
_UNARY = {"++": "--", "--": "++", "!": "", "~": "", "-": ""}
_BOOLEANS = {"true": "false", "false": "true"}
_INTEGER = re.compile(r"(0[xb][\da-fA-F']+|[\d']+)([uUlL]*)")
_FORCED_CONDITIONS = {"if": ("true", "false"), "while": ("false",)}
_KEYWORD = re.compile(r"(if|else|for|while|do|switch|case|return|throw|using|const|static)\b")
_DECLARATION = re.compile(r"[\w:]+(<.*>)?[&*]* [\w\[]")


@dataclass(frozen=True)
class Edit:
    kind: str
    start: int
    end: int
    replacement: str

    def applied_to(self, source: str) -> str:
        return source[:self.start] + self.replacement + source[self.end:]


@dataclass(frozen=True)
class Mutant:
    path: str
    line: int
    edit: Edit
    change: str
    id: str

    def __str__(self) -> str:
        return f"{self.id} {self.path}:{self.line}: {self.change}"


def _operators(source: str, token: Token) -> Iterator[Edit]:
    # clang-format sets blanks round a binary operator, and never round a template's bracket.
    is_binary = source[token.start - 1].isspace() and source[token.end].isspace()
    replacement = (_BINARY if is_binary else _UNARY).get(token.text)
    if replacement is not None:
        yield Edit("operator", token.start, token.end, replacement)


def _other_constants(text: str) -> list[str]:
    if integer := _INTEGER.fullmatch(text):
        value = int(integer[1].replace("'", ""), 0)
        base = "#x" if text.startswith("0x") else "d"
        return [f"{other:{base}}{integer[2]}" for other in (value + 1, value - 1) if other >= 0]
    if text.startswith("'"):
        return [f"char({text} + 1)"]
    return [_BOOLEANS[text]] if text in _BOOLEANS else []


def _conditions(tokens: list[Token], index: int) -> Iterator[Edit]:
    for forced in _FORCED_CONDITIONS.get(tokens[index].text, ()):
        if tokens[index + 1].text == "(":
            closing = tokens[find_outside_brackets(tokens, index + 2, ")")]
            yield Edit("condition", tokens[index + 2].start, closing.start, forced)


def _statement_starts(tokens: list[Token]) -> Iterator[int]:
    """Not the lone statement of an `if`: a false condition drops that one already."""
    header_end = 0
    for index, token in enumerate(tokens):
        if token.text == "for":
            header_end = find_outside_brackets(tokens, index + 2, ")")
            yield header_end + 1
        elif token.text in (";", "{", "}") and token.in_function and index > header_end:
            yield index + 1


def _dropped_statements(source: str, tokens: list[Token]) -> Iterator[Edit]:
    for index in _statement_starts(tokens):
        if index == len(tokens) or not tokens[index].in_function:
            continue
        first, last = tokens[index], tokens[find_outside_brackets(tokens, index, ";")]
        text = source[first.start:last.start]
        if last.text != ";" or not re.match(r"[\w*]|\+\+|--", text):
            continue
        if not _KEYWORD.match(text) and not _DECLARATION.match(text):
            yield Edit("statement", first.start, last.start, "(void)0")


def _edits(source: str, only_in_functions: bool) -> Iterator[Edit]:
    tokens = tokenize(source)
    for index, token in enumerate(tokens):
        if token.in_function or not only_in_functions:
            yield from _operators(source, token)
            yield from _conditions(tokens, index)
            for other in _other_constants(token.text):
                yield Edit("constant", token.start, token.end, other)
    yield from _dropped_statements(source, tokens)


def _digest(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode()).hexdigest()[:8]


def mutants_of(path: str, source: str, only_in_functions: bool = False) -> list[Mutant]:
    """An id comes from the text of the changed lines, so it outlasts edits to other lines."""
    mutants = []
    repeats: Counter[str] = Counter()
    for edit in sorted(_edits(source, only_in_functions), key=lambda each: each.start):
        before = source[source.rfind("\n", 0, edit.start) + 1:edit.start]
        after = source[edit.end:].partition("\n")[0].partition(" //")[0]
        marked = f"{before}«{source[edit.start:edit.end]} → {edit.replacement}»{after}"
        change = " ".join(marked.split())
        repeats[change] += 1
        line = source.count("\n", 0, edit.start) + 1
        mutants.append(Mutant(path, line, edit, change, _digest(path, change, repeats[change])))
    return mutants


def shuffled(mutants: list[Mutant], seed: int) -> list[Mutant]:
    """Two mutants keep their order when others come or go."""
    return sorted(mutants, key=lambda mutant: _digest(seed, mutant.id))
