"""Breadth first with a set. Both marbles advance one cell a tick."""
import sys
from collections import deque

LINES = sys.stdin.read().split()[2:]
GRID = {complex(c, r): cell for r, line in enumerate(LINES) for c, cell in enumerate(line)}
WHERE = {cell: at for at, cell in GRID.items()}
HOLE = WHERE["O"]


def advance(at: complex, way: complex, other: complex) -> complex:
    blocked = GRID[at + way] == "#" or at + way == other != HOLE
    return at if at == HOLE or blocked else at + way


def tilt(red: complex, blue: complex, way: complex) -> tuple[complex, complex]:
    while True:
        before = red, blue
        red = advance(red, way, blue)
        blue = advance(blue, way, red)
        if (red, blue) == before:
            return red, blue


def search() -> int:
    queue = deque([(WHERE["R"], WHERE["B"], 0)])
    seen: set[object] = set()
    while queue:
        red, blue, tilts = queue.popleft()
        if red == HOLE:
            return tilts
        for way in (1j, -1j, 1, -1):
            r, b = tilt(red, blue, way)
            key = r, b
            if tilts < 10 and b != HOLE and key not in seen:
                seen.add(key)
                queue.append((r, b, tilts + 1))
    return -1


print(search())
