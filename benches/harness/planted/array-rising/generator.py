import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 2000)
print(n)
print(*(random.randint(1, 100_000) for _ in range(n)))
