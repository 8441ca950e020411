"""Takes all the even places or all the odd ones."""

input()
values = list(map(int, input().split()))
print(max(sum(values[::2]), sum(values[1::2])))
