"""generate.py SEED: a random board, as people write the generator of a stress test."""
import random
import sys

random.seed(int(sys.argv[1]))
rows, columns = random.randint(4, 10), random.randint(4, 10)
inner = [(r, c) for r in range(1, rows - 1) for c in range(1, columns - 1)]
cells = {cell: random.choice("...#") for cell in inner}
cells.update(zip(random.sample(inner, 3), "RBO"))
print(rows, columns)
for row in range(rows):
    print("".join(cells.get((row, column), "#") for column in range(columns)))
