"""13459: whole boards as strings, turned a quarter at a time so that only one tilt is coded."""
import sys


def turn(board: str) -> str:
    return "\n".join("".join(column) for column in zip(*reversed(board.split())))


def tilt_left(board: str) -> str:
    before = ""
    while board != before:
        before = board
        board = board.replace(".R", "R.").replace(".B", "B.")
        board = board.replace("OR", "O.").replace("OB", "O.")
    return board


def wins(start: str) -> bool:
    # A turned board is as hard as the original, so it need not be turned back.
    level = [start]
    seen: set[object] = set()
    for _ in range(10):
        following = []
        for board in level:
            for _ in range(4):
                board = turn(board)
                after = tilt_left(board)
                if "B" not in after or after in seen:
                    continue
                if "R" not in after:
                    return True
                seen.add(after)
                following.append(after)
        level = following
    return False


print(int(wins("\n".join(sys.stdin.read().split()[2:]))))
