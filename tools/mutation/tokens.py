"""Splits C++ into tokens, and knows just enough of its structure to place mutants."""

import re
from dataclasses import dataclass

_TOKEN = re.compile(
    r"""
      (?P<ignored> ^\#(?:.*\\\n)*.* | //.* | /\*[\s\S]*?\*/ | static_assert\([\s\S]*?\);$ )
    | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | \d[\w.']* | \w+
    | <<= | >>= | << | >> | \+\+ | -- | -> | :: | && | \|\| | [-+*/%&|^<>=!]= | \S
    """,
    re.VERBOSE | re.MULTILINE,
)
_ENDS_A_SIGNATURE = {")", "]", "const", "noexcept"}


@dataclass(frozen=True)
class Token:
    text: str
    start: int
    in_function: bool

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def tokenize(source: str) -> list[Token]:
    """Leaves out comments, preprocessor lines and static assertions."""
    tokens: list[Token] = []
    in_function = [False]  # For each open brace.
    for match in _TOKEN.finditer(source):
        if match["ignored"]:
            continue
        if match[0] == "{":
            in_function.append(in_function[-1] or tokens[-1].text in _ENDS_A_SIGNATURE)
        tokens.append(Token(match[0], match.start(), in_function[-1]))
        if match[0] == "}":
            in_function.pop()
    return tokens


def find_outside_brackets(tokens: list[Token], start: int, wanted: str) -> int:
    """The index of the first `wanted` from `start` on, or of the bracket that ends the search."""
    depth = 0
    for index in range(start, len(tokens)):
        text = tokens[index].text
        if depth == 0 and text in (wanted, ")", "]", "}"):
            return index
        depth += (text in ("(", "[", "{")) - (text in (")", "]", "}"))
    raise ValueError("unbalanced brackets")
