import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(2, 1500)
labels = random.sample(range(1, n + 1), n)
print(n)
for vertex in range(1, n):
    print(labels[random.randrange(vertex)], labels[vertex])
