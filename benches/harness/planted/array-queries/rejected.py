"""Covers a range with two blocks that are half as long as they must be."""

_, queries = map(int, input().split())
values = list(map(int, input().split()))
for _ in range(queries):
    left, right = map(int, input().split())
    block = max(1, (1 << (right - left + 1).bit_length()) // 4)
    print(min(values[left - 1 : left - 1 + block] + values[right - block : right]))
