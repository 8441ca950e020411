import random
import sys

random.seed(int(sys.argv[1]))
print("".join(random.choice("abcd") for _ in range(random.randint(1, 5000))))
