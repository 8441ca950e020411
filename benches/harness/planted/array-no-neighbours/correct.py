input()
taken = skipped = 0
for value in map(int, input().split()):
    taken, skipped = skipped + value, max(taken, skipped)
print(max(taken, skipped))
