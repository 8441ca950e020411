import random
import sys

random.seed(int(sys.argv[1]))
n, m = random.randint(1, 1000), random.randint(1, 1000)
print(n, m)
for _ in range(n):
    print("".join("#" if random.random() < 0.4 else "." for _ in range(m)))
