"""One corridor that winds through the whole map."""

print(1000, 1000)
for r in range(1000):
    print(["0" * 1000, "1" * 999 + "0", "0" * 1000, "0" + "1" * 999][r % 4])
