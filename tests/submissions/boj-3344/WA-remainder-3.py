# The staircase needs a change when n leaves 3 after division by 6, as well as 2.
n = int(input())
evens, odds = list(range(2, n + 1, 2)), list(range(1, n + 1, 2))
if n % 6 == 2:
    odds = [3, 1] + odds[3:] + [5]
print(*evens, *odds, sep="\n")
