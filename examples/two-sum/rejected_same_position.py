"""Takes one number twice when it is half of the sum."""

_, total = map(int, input().split())
positions = {int(number): position for position, number in enumerate(input().split(), 1)}
for number, position in positions.items():
    if total - number in positions:
        print(position, positions[total - number])
        break
else:
    print(-1)
