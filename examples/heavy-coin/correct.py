first, count = 1, int(input())
while count > 1:
    third = (count + 2) // 3
    print("?", first, first + third, third, flush=True)
    heavier = input()
    if heavier == "equal":
        first, count = first + 2 * third, count - 2 * third
    else:
        first, count = first + third * (heavier == "right"), third
print("!", first, flush=True)
