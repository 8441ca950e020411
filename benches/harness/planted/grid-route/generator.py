import random
import sys

random.seed(int(sys.argv[1]))
n, m = random.randint(2, 100), random.randint(2, 100)
rows = [["#" if random.random() < 0.3 else "." for _ in range(m)] for _ in range(n)]
rows[0][0] = rows[-1][-1] = "."
print(n, m)
for row in rows:
    print("".join(row))
