import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, random.choice([30, 2187]))
print(n, random.randint(1, n))
