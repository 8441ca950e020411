"""250,000 walls, each with the same huge region on every side."""

print(1000, 1000)
for r in range(1000):
    print("01" * 500 if r % 2 else "0" * 1000)
