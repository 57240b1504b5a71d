def choose(depth):
    for i in range(4):
        used[i] = True
        path.append(i)
        choose(depth + 1)
