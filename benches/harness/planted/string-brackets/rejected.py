"""Lets any bracket close any other."""

opened: list[str] = []
pairs = 0
for bracket in input():
    if bracket in "([":
        opened.append(bracket)
    elif opened:
        opened.pop()
        pairs += 1
print(pairs)
