"""Misses occurrences that overlap."""

print(input().count("abca"))
