"""The most numbers, all even, and an odd sum."""

print(100_000, 200_001)
print(*range(2, 200_001, 2))
