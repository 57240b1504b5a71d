def bounce(x, d, n):
    ahead = x + d
    if ahead >= n:
        d = -d
    return ahead
