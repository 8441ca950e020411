"""Takes the second largest of the different values."""

for _ in range(int(input())):
    input()
    print(sorted(set(map(int, input().split())))[-2:][0])
