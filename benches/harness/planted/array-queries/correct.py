_, queries = map(int, input().split())
values = list(map(int, input().split()))
for _ in range(queries):
    left, right = map(int, input().split())
    print(min(values[left - 1 : right]))
