import random
import sys

random.seed(int(sys.argv[1]))
tests = random.randint(1, 20)
print(tests)
for _ in range(tests):
    n = random.randint(1, 1000)
    print(n)
    print(*(random.randint(1, 10**6) for _ in range(n)))
