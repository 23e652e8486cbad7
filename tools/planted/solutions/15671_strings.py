"""Reads each ray from the move as a string, and matches a pattern against it."""
import re
from collections import Counter

board = [list(row) for row in ["......", "......", "..WB..", "..BW..", "......", "......"]]
for turn in range(int(input())):
    row, column = (int(word) - 1 for word in input().split())
    own, other = "BW"[turn % 2], "WB"[turn % 2]
    board[row][column] = own
    for down, right in (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1):
        ray = [(row + i * down, column + i * right) for i in range(1, 6)]
        ray = [(r, c) for r, c in ray if 0 <= r < 6 and 0 <= c < 6]
        line = re.match(f"{other}+{own}", "".join(board[r][c] for r, c in ray))
        for r, c in ray[:line.end() if line else 0]:
            board[r][c] = own
text = "\n".join("".join(cells) for cells in board)
discs = Counter(text)
print(text)
print("Black" if discs["B"] > discs["W"] else "White")
