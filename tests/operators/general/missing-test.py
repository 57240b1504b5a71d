def spread(x, seen, wall):
    if not seen[x]:
        seen[x] = True
    if wall[x] == 0:
        wall[x] = 2
