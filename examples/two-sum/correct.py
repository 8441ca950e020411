_, total = map(int, input().split())
earlier: dict[int, int] = {}
for position, number in enumerate(map(int, input().split()), 1):
    if total - number in earlier:
        print(earlier[total - number], position)
        break
    earlier[number] = position
else:
    print(-1)
