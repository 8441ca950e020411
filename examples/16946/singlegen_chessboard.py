"""500,000 regions, too many to clear a table for each."""

print(1000, 1000)
for r in range(1000):
    print(("01" if r % 2 else "10") * 500)
