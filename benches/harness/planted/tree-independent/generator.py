import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(2, 2000)
labels = list(range(1, n + 1))
random.shuffle(labels)
print(n)
print(*(random.randint(1, 1000) for _ in range(n)))
for vertex in range(1, n):
    print(labels[random.randrange(vertex)], labels[vertex])
