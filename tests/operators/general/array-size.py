count = [0] * n
