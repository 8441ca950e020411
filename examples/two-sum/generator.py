import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(2, 1000)
largest = random.choice([10, 1000, 10**9])
print(n, random.randint(2, 2 * largest))
print(*(random.randint(1, largest) for _ in range(n)))
