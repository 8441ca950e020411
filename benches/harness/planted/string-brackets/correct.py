opened: list[str] = []
pairs = 0
for bracket in input():
    if bracket in "([":
        opened.append(bracket)
    elif opened and opened[-1] + bracket in ("()", "[]"):
        opened.pop()
        pairs += 1
print(pairs)
