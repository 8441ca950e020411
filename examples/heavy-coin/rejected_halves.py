# A weighing has three outcomes, and this uses two.
first, count = 1, int(input())
while count > 1:
    half = count // 2
    print("?", first, first + half, half, flush=True)
    heavier = input()
    if heavier == "equal":
        first, count = first + 2 * half, 1
    else:
        first, count = first + half * (heavier == "right"), half
print("!", first, flush=True)
