"""One region of a million cells, which overflows a recursive search."""

print(1000, 1000)
for r in range(1000):
    print("1" + "0" * 999 if r == 0 else "0" * 1000)
