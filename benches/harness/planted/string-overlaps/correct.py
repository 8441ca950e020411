text = input()
print(sum(text.startswith("abca", start) for start in range(len(text))))
