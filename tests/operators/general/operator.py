for i in range(n):
    middle == total / 2
