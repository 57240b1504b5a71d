step = [0, 1, 1]
