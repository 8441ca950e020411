for _ in range(int(input())):
    input()
    seen: set[str] = set()
    seen.update(input().split())
    print(len(seen))
