import random
import sys

random.seed(int(sys.argv[1]))
tests = random.randint(1, 50)
print(tests)
for _ in range(tests):
    n = random.randint(2, 2000)
    print(n)
    print(*(random.randint(-(10**5), 10**5) for _ in range(n)))
