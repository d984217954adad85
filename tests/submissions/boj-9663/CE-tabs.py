# Mixes tabs and spaces.
if True:
        n = int(input())
	print(n)
