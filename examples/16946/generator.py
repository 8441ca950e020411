"""A random map. A second argument sets the longest side."""

import random
import sys

random.seed(int(sys.argv[1]))
side = int(sys.argv[2]) if len(sys.argv) > 2 else 30
n, m = random.randint(1, side), random.randint(1, side)
density = random.random()
print(n, m)
for _ in range(n):
    print("".join("1" if random.random() < density else "0" for _ in range(m)))
