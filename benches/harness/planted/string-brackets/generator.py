import random
import sys

random.seed(int(sys.argv[1]))
brackets = list("()" * random.randint(1, 1000) + "[]" * random.randint(0, 1000))
random.shuffle(brackets)
print("".join(brackets))
